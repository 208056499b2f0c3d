#include "spaces/mesh/formats/gltf/accessors.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

#include "base/text.h"
#include "input/base64.h"
#include "input/fixture_parts.h"
#include "input/values.h"

namespace pathproof::mesh {
namespace {

struct ComponentType {
  enum class Kind { unsigned_whole, signed_whole, real };

  std::size_t code;
  std::size_t bytes;
  Kind kind;

  /// A normalized whole number stands for a share of its largest value.
  double number_in(std::string_view data, bool is_normalized) const {
    const std::uint32_t bits = little_endian_in(data.substr(0, bytes));
    if (kind == Kind::real) return std::bit_cast<float>(bits);
    const auto range = static_cast<double>(std::uint64_t{1} << (8 * bytes));
    const double limit = kind == Kind::signed_whole ? range / 2 : range;
    const double number = bits < limit ? bits : bits - range;
    return is_normalized ? std::max(number / (limit - 1), -1.0) : number;
  }
};

ComponentType component_type_of(const JsonValue& owner) {
  using enum ComponentType::Kind;
  constexpr auto kTypes = std::to_array<ComponentType>({{5120, 1, signed_whole},
                                                        {5121, 1, unsigned_whole},
                                                        {5122, 2, signed_whole},
                                                        {5123, 2, unsigned_whole},
                                                        {5125, 4, unsigned_whole},
                                                        {5126, 4, real}});
  const auto type = std::ranges::find(kTypes, whole_member(owner, "componentType"), &ComponentType::code);
  owner.at("componentType").require(type != kTypes.end(), "a component type of glTF, such as 5126");
  return *type;
}

bool is_normalized(const JsonValue& owner) {
  const std::optional<JsonValue> flag = owner.find_filled("normalized");
  return flag && read_switch(*flag);
}

void require_index_type(const JsonValue& owner) {
  owner.at("componentType")
      .require(component_type_of(owner).kind == ComponentType::Kind::unsigned_whole && !is_normalized(owner),
               "a type for indices: 5121, 5123 or 5125, not normalized");
}

BadValue damaged_gltf(const std::string& problem) {
  return {problem, "the file or its buffer is damaged or cut short: export it again"};
}

std::string percent_decoded(std::string_view uri) {
  std::string text;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    const std::string_view digits = uri.substr(at + 1, 2);
    const char* const end = digits.data() + digits.size();
    unsigned char byte = 0;
    const bool is_escape =
        uri[at] == '%' && digits.size() == 2 && std::from_chars(digits.data(), end, byte, 16).ptr == end && byte != 0;
    text += is_escape ? static_cast<char>(byte) : uri[at];
    if (is_escape) at += 2;
  }
  return text;
}

/// Throws BadValue.
std::string bytes_at_uri(std::string_view uri, const std::filesystem::path& owner) {
  if (uri.starts_with("data:")) {
    constexpr std::string_view kMark = ";base64,";
    const std::size_t mark = uri.find(kMark);
    if (mark == std::string_view::npos) throw BadValue("this data is not in base64", "export the file as GLB");
    const std::vector<unsigned char> bytes = decode_base64(uri.substr(mark + kMark.size()));
    return {bytes.begin(), bytes.end()};
  }
  if (uri.find("://") != std::string_view::npos)
    throw BadValue("this buffer is at a URL, and pathproof fetches nothing",
                   "put it beside the file, and give its name");
  // Some programs do not encode a name, which may then have a percent sign of its own.
  const std::string decoded = percent_decoded(uri);
  const bool is_plain = !is_file(owner.parent_path() / decoded) && is_file(owner.parent_path() / uri);
  return read_bytes(companion_of(owner, is_plain ? std::string(uri) : decoded, "buffer"));
}

}  // namespace

std::uint32_t little_endian_in(std::string_view bytes) {
  std::uint32_t number = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i)
    number |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
  return number;
}

std::size_t whole_member(const JsonValue& owner, std::string_view key) {
  const std::optional<JsonValue> value = owner.find_filled(key);
  if (!value) return 0;
  return static_cast<std::size_t>(
      value->parse_here([&] { return parse_whole(value->scalar_text(), key, 0, kMaxFileBytes); }));
}

std::size_t GltfList::index_in(const JsonValue& reference) const {
  reference.require(reference.is_number(), "a number");
  const double index = reference.number();
  if (index < 0 || index >= static_cast<double>(items_.size()) || index != std::floor(index)) {
    throw reference.error(damaged_gltf(
        fmt::format("there is no number {} among the {} \"{}\"", reference.scalar_text(), items_.size(), key_)));
  }
  return static_cast<std::size_t>(index);
}

Accessors::Accessors(const JsonValue& root, std::filesystem::path path, std::optional<std::string_view> binary_chunk)
    : accessors_(root, "accessors"),
      views_(root, "bufferViews"),
      buffers_(root, "buffers"),
      path_(std::move(path)),
      binary_chunk_(binary_chunk) {}

std::size_t Accessors::count(const JsonValue& reference) const {
  const JsonValue& accessor = accessors_.named_by(reference);
  const std::size_t count = whole_member(accessor, "count");
  accessor.at("count").require(count > 0, "a count of 1 or more");
  return count;
}

std::vector<double> Accessors::positions(const JsonValue& reference) {
  const JsonValue& accessor = accessors_.named_by(reference);
  accessor.at("type").require(accessor.at("type").string() == "VEC3", "\"VEC3\" for positions");
  return numbers_of(accessor, count(reference), 3);
}

std::vector<double> Accessors::indices(const JsonValue& reference) {
  const JsonValue& accessor = accessors_.named_by(reference);
  accessor.at("type").require(accessor.at("type").string() == "SCALAR", "\"SCALAR\" for indices");
  require_index_type(accessor);
  return numbers_of(accessor, count(reference), 1);
}

std::vector<double> Accessors::numbers_of(const JsonValue& accessor, std::size_t count, std::size_t numbers_each) {
  const Layout layout{count, numbers_each, accessor};
  const std::optional<JsonValue> sparse = accessor.find_filled("sparse");
  const bool has_view = accessor.find_filled("bufferView").has_value();
  if (!has_view && !sparse)
    throw accessor.error({"this accessor has no data, as in a compressed file", "export it without compression"});
  std::vector<double> numbers = has_view ? unpack(accessor, layout) : std::vector<double>(count * numbers_each);
  if (sparse) apply_sparse(*sparse, layout, numbers);
  return numbers;
}

/// A sparse accessor lists the elements that differ from its buffer view, or from zero.
void Accessors::apply_sparse(const JsonValue& sparse, const Layout& whole, std::vector<double>& numbers) {
  const std::size_t count = whole_member(sparse, "count");
  sparse.at("count").require(count > 0 && count <= whole.count, "a count from 1 to that of the accessor");
  const JsonValue indices = sparse.at("indices");
  require_index_type(indices);
  const std::vector<double> places = unpack(indices, {count, 1, indices});
  const std::vector<double> values = unpack(sparse.at("values"), {count, whole.numbers_each, whole.typed});
  for (std::size_t i = 0; i < count; ++i) {
    const auto place = static_cast<std::size_t>(places[i]);
    if (place >= whole.count) throw indices.error(damaged_gltf("a sparse index is past the end of its accessor"));
    std::copy_n(&values[i * whole.numbers_each], whole.numbers_each, &numbers[place * whole.numbers_each]);
  }
}

std::vector<double> Accessors::unpack(const JsonValue& owner, const Layout& layout) {
  const JsonValue& view = views_.named_by(owner.at("bufferView"));
  const std::string_view bytes = bytes_of_view(view);
  const ComponentType type = component_type_of(layout.typed);
  const std::size_t element = type.bytes * layout.numbers_each;
  const std::size_t stated_stride = whole_member(view, "byteStride");
  const std::size_t stride = stated_stride == 0 ? element : stated_stride;
  if (stride < element) throw view.error(damaged_gltf("this stride is shorter than an element"));
  const std::size_t offset = whole_member(owner, "byteOffset");
  if (offset + std::uint64_t{stride} * (layout.count - 1) + element > bytes.size())
    throw owner.error(damaged_gltf("this reaches past the end of its buffer view"));
  const bool normalizes = is_normalized(layout.typed);
  std::vector<double> numbers(layout.count * layout.numbers_each);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::size_t at = offset + i / layout.numbers_each * stride + i % layout.numbers_each * type.bytes;
    numbers[i] = type.number_in(bytes.substr(at), normalizes);
  }
  return numbers;
}

std::string_view Accessors::bytes_of_view(const JsonValue& view) {
  const std::string_view bytes = bytes_of_buffer(buffers_.index_in(view.at("buffer")));
  const std::size_t offset = whole_member(view, "byteOffset");
  const std::size_t length = whole_member(view, "byteLength");
  if (offset + length > bytes.size()) {
    throw view.error(damaged_gltf(
        fmt::format("this buffer view ends at byte {}, but its buffer has {}", offset + length, bytes.size())));
  }
  return bytes.substr(offset, length);
}

std::string_view Accessors::bytes_of_buffer(std::size_t index) {
  if (const auto known = loaded_.find(index); known != loaded_.end()) return known->second;
  const JsonValue& buffer = buffers_.items()[index];
  const std::optional<JsonValue> uri = buffer.find_filled("uri");
  if (!uri && index == 0 && binary_chunk_) return *binary_chunk_;
  if (!uri) throw buffer.error(damaged_gltf("this buffer has no data"));
  std::string bytes = uri->parse_here([&] { return bytes_at_uri(uri->string(), path_); });
  bytes_loaded_ += bytes.size();
  if (bytes_loaded_ > kMaxFileBytes)
    throw uri->error({"the buffers are over the size limit of 1 GiB", "export the navigation mesh alone"});
  return loaded_[index] = std::move(bytes);
}

}  // namespace pathproof::mesh
