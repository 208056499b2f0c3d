#include "input/godot_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/text.h"
#include "input/files.h"
#include "input/other_formats.h"
#include "input/values.h"

namespace pathproof::inline input {
namespace {

constexpr std::string_view kSaveAgain = "restore the file, or save it again in Godot";

/// Removes one value from the start of `rest`. It ends at the first of `stops` that is in no brackets or quotes.
std::string_view take_value(const Source& source, std::string_view& rest, std::string_view stops) {
  rest = without_leading(rest);
  std::size_t depth = 0;
  bool is_quoted = false;
  std::size_t end = 0;
  for (; end < rest.size(); ++end) {
    const char letter = rest[end];
    if (is_quoted) {
      end += letter == '\\' ? 1 : 0;
      is_quoted = letter != '"';
    } else if (depth == 0 && stops.find(letter) != std::string_view::npos) {
      break;
    } else if (letter == '"') {
      is_quoted = true;
    } else if (letter == '(' || letter == '[' || letter == '{') {
      ++depth;
    } else if ((letter == ')' || letter == ']' || letter == '}') && depth-- == 0) {
      throw source.error(rest.substr(end), "this bracket closes nothing", kSaveAgain);
    }
  }
  if (is_quoted || depth > 0) throw source.error(rest, "this value is never closed", kSaveAgain);
  const std::string_view value = without_trailing(rest.substr(0, end));
  rest.remove_prefix(end);
  return value;
}

/// Removes "key = value" from the start of `rest`.
void take_pair(const Source& source, std::string_view& rest, std::string_view stops, GodotSection::Values& values) {
  const GodotValue key(source, take_value(source, rest, "=\n"));
  if (!rest.starts_with('=')) throw key.error({"this is no property of the form key = value", std::string(kSaveAgain)});
  rest.remove_prefix(1);
  values.insert_or_assign(key.text(), GodotValue(source, take_value(source, rest, stops)));
}

GodotSection take_heading(const Source& source, std::string_view& rest) {
  const std::string_view heading = take_value(source, rest, ";\n");
  if (!heading.ends_with(']')) throw source.error(heading, "this heading does not end in ]", kSaveAgain);
  std::string_view inside = heading.substr(1, heading.size() - 2);
  GodotSection section{.kind = take_value(source, inside, " \n")};
  while (!without_leading(inside).empty()) take_pair(source, inside, " \n", section.attributes);
  return section;
}

/// A "res://" path starts at the project's folder: the nearest with a project.godot, or else that has the file.
std::filesystem::path locate(const std::filesystem::path& owner, const std::string& reference) {
  constexpr std::string_view kProject = "res://";
  if (!reference.starts_with(kProject) || owner == "-") return companion_of(owner, reference, "resource");
  const std::string inside = reference.substr(kProject.size());
  for (const std::string& sign : {std::string("project.godot"), inside}) {
    if (const auto folder = folder_above_with(sign, owner))
      return companion_of(*folder / "project.godot", inside, "resource");
  }
  return companion_of(owner, inside, "resource");
}

}  // namespace

std::optional<std::filesystem::path> folder_above_with(const std::string& name, const std::filesystem::path& file) {
  std::error_code ignored;
  for (auto folder = std::filesystem::absolute(file, ignored).lexically_normal(); folder.has_relative_path();) {
    folder = folder.parent_path();
    if (std::filesystem::exists(folder / name, ignored)) return folder;
  }
  return std::nullopt;
}

std::string GodotValue::text() const {
  const std::string_view quoted = without_leading(text_, "&^");
  if (quoted.size() < 2 || !quoted.starts_with('"') || !quoted.ends_with('"')) return std::string(text_);
  std::string plain;
  for (std::size_t i = 1; i + 1 < quoted.size(); ++i) plain += quoted[quoted[i] == '\\' ? ++i : i];
  return plain;
}

double GodotValue::number() const {
  if (const std::optional<double> value = to_number(text_)) return *value;
  throw error({in_quotes(text_) + " is not a number", std::string(kSaveAgain)});
}

std::vector<GodotValue> GodotValue::items() const {
  // A typed array is written as Array[int]([1, 2]).
  const std::size_t type_end = is_a("Array[") && text_.ends_with(')') ? text_.find("]([") : std::string_view::npos;
  if (type_end != std::string_view::npos)
    return GodotValue(*source_, text_.substr(type_end + 2, text_.size() - type_end - 3)).items();
  const std::size_t open = text_.find_first_of("([{");
  if (open == std::string_view::npos || open + 1 == text_.size())
    throw error({"this is not a list", std::string(kSaveAgain)});
  std::vector<GodotValue> found;
  for (std::string_view rest = text_.substr(open + 1, text_.size() - open - 2); !without_leading(rest).empty();) {
    found.emplace_back(*source_, take_value(*source_, rest, ",:"));
    rest.remove_prefix(rest.empty() ? 0 : 1);
  }
  return found;
}

std::vector<double> GodotValue::numbers(std::size_t group) const {
  std::vector<double> found;
  for (const GodotValue& item : items()) found.push_back(item.number());
  if (found.size() % group == 0) return found;
  throw error(
      {fmt::format("this holds {} numbers, which is no multiple of {}", found.size(), group), std::string(kSaveAgain)});
}

std::vector<double> GodotValue::exactly(std::size_t count) const {
  std::vector<double> found = numbers();
  if (found.size() == count) return found;
  throw error({fmt::format("this should hold {} numbers", count), std::string(kSaveAgain)});
}

std::optional<GodotValue> GodotValue::find(std::string_view key) const {
  const std::vector<GodotValue> parts = items();
  for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
    if (parts[i].text() == key) return parts[i + 1];
  }
  return std::nullopt;
}

std::string GodotSection::attribute(std::string_view name) const {
  const auto found = attributes.find(name);
  return found == attributes.end() ? "" : found->second.text();
}

std::optional<GodotValue> GodotSection::find(std::string_view key) const {
  const auto found = properties.find(key);
  return found == properties.end() || found->second.is_a("null") ? std::nullopt : std::optional(found->second);
}

double GodotSection::number(std::string_view key, double fallback) const {
  const std::optional<GodotValue> value = find(key);
  return value ? value->number() : fallback;
}

bool GodotSection::is_on(std::string_view key, bool fallback) const {
  const std::optional<GodotValue> value = find(key);
  return value ? value->is_a("true") : fallback;
}

std::vector<std::pair<std::string_view, GodotValue>> GodotSection::under(std::string_view prefix) const {
  std::vector<std::pair<std::string_view, GodotValue>> found;
  for (auto entry = properties.lower_bound(prefix); entry != properties.end() && entry->first.starts_with(prefix);
       ++entry)
    found.emplace_back(std::string_view(entry->first).substr(prefix.size()), entry->second);
  return found;
}

std::string GodotSection::type() const {
  return (kind == "resource" ? file->sections().front() : *this).attribute("type");
}

std::array<double, 6> GodotSection::transform_2d() const {
  if (const std::optional<GodotValue> whole = find("transform"); whole && whole->is_a("Transform2D")) {
    const std::vector<double> parts = whole->exactly(6);
    return {parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]};
  }
  // A 3D node has properties of the same names.
  const auto pair = [&](std::string_view key, double fallback) {
    const std::optional<GodotValue> value = find(key);
    return value && value->is_a("Vector2") ? value->exactly(2) : std::vector{fallback, fallback};
  };
  const auto angle = [&](std::string_view key) {
    const std::optional<GodotValue> value = find(key);
    return value && !value->is_a("Vector3") ? value->number() : 0;
  };
  const double turn = find("rotation") ? angle("rotation") : angle("rotation_degrees") * std::numbers::pi / 180;
  const double skewed = turn + number("skew", 0);
  const std::vector<double> scale = pair("scale", 1);
  const std::vector<double> position = pair("position", 0);
  return {std::cos(turn) * scale[0],
          std::sin(turn) * scale[0],
          -std::sin(skewed) * scale[1],
          std::cos(skewed) * scale[1],
          position[0],
          position[1]};
}

GodotFile::GodotFile(Source source, std::filesystem::path path, Decoder decode)
    : source_(std::move(source)), path_(std::move(path)), decode_(decode) {
  for (std::string_view rest = without_leading(source_.text()); !rest.empty(); rest = without_leading(rest)) {
    if (rest.starts_with(';')) {
      take_line(rest);
    } else if (rest.starts_with("[gd_") || (rest.starts_with('[') && !sections_.empty())) {
      sections_.emplace_back(take_heading(source_, rest)).file = this;
    } else if (sections_.empty()) {
      break;
    } else {
      take_pair(source_, rest, ";\n", sections_.back().properties);
    }
  }
  const double format = sections_.empty() ? 0 : to_number(sections_.front().attribute("format")).value_or(0);
  if (format < 2 || format > 4)
    throw source_.error(source_.text(), "this is no text scene or resource of Godot 3 or 4",
                        "save it as .tscn or .tres in one of those");
  is_from_godot_4_ = format > 2;
  for (const GodotSection& section : sections_) resources_[{section.kind, section.attribute("id")}] = &section;
}

const GodotSection& GodotFile::section_for(const GodotValue& reference) const {
  const bool is_external = reference.is_a("ExtResource");
  const auto ids = is_external || reference.is_a("SubResource") ? reference.items() : std::vector<GodotValue>();
  const auto found = resources_.find({is_external ? "ext_resource" : "sub_resource", ids.empty() ? "" : ids[0].text()});
  if (ids.empty() || found == resources_.end())
    throw reference.error({"the file has no such resource", std::string(kSaveAgain)});
  return *found->second;
}

std::optional<std::filesystem::path> GodotFile::find_file(const GodotValue& reference) const {
  try {
    return locate(path_, section_for(reference).attribute("path"));
  } catch (const BadValue&) {
    return std::nullopt;
  }
}

const GodotSection& GodotFile::resource(const GodotValue& reference) {
  const GodotSection& section = section_for(reference);
  if (section.kind == "sub_resource") return section;
  const GodotFile& other = open(section, reference);
  const auto own = other.resources_.find({"resource", ""});
  if (own == other.resources_.end()) throw file_error(other.source_.name(), "the file has no [resource]", kSaveAgain);
  return *own->second;
}

GodotFile& GodotFile::open(const GodotSection& external, const GodotValue& reference) {
  std::unique_ptr<GodotFile>& file = opened_[&external];
  if (file) return *file;
  const std::filesystem::path path = locating_faults([&] { return locate(path_, external.attribute("path")); },
                                                     [&](const BadValue& bad) { return reference.error(bad); });
  std::string bytes = read_bytes(path);
  if (decode_ == nullptr && bytes.find("[gd_resource") == std::string::npos) refuse_other_format(path, bytes);
  file = std::make_unique<GodotFile>(
      decode_ != nullptr ? decode_(std::move(bytes), path) : Source(name_of(path), std::move(bytes)), path, decode_);
  return *file;
}

}  // namespace pathproof::input
