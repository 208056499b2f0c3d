#include "spaces/mesh/commands/read_flags.h"

#include <fmt/format.h>

#include "base/text.h"
#include "command/output/log.h"
#include "input/files.h"
#include "spaces/mesh/conform.h"
#include "spaces/mesh/scale.h"

namespace pathproof::mesh {
namespace {

/// What the pathproof.json files say. The innermost has the last word.
ReadFlags flags_in(const FolderConfig& config) {
  ReadFlags given;
  Flags flags{given.flags(), rule_flags(given.rules)};
  for (const auto& file : config.files) {
    const JsonValue root = file->document.root();
    for (const std::string_view key : {"up", "weld", "precision"}) {
      if (const auto value = root.find(key))
        value->parse_here([&] { flags.find(flag_of(key))->set(value->scalar_text()); });
    }
    if (const auto value = root.find("allow_slack"))
      given.rules.allows_slack = value->parse_here([&] { return parse_switch(value->scalar_text(), "allow_slack"); });
    if (const auto value = root.find("object")) {
      given.typed.objects.clear();
      for (const JsonValue& name : value->is_array() ? value->items() : std::vector{*value})
        given.typed.objects.push_back(name.string());
    }
  }
  return given;
}

/// A flag comes before the file's own rule, and that before a pathproof.json.
void apply_rules(const Rules& typed, const Rules& defaults, MeshScenario& scenario) {
  Rules& rules = scenario.mesh.rules;
  if (typed.precision || !rules.precision) rules.precision = typed.precision ? typed.precision : defaults.precision;
  rules.allows_slack = rules.allows_slack || typed.allows_slack || defaults.allows_slack;
  for (MeshScenario& earlier : scenario.before) apply_rules(typed, defaults, earlier);
}

void report_what_was_left_out(const Conformed& conformed, const std::string& name) {
  const auto which = [](const std::vector<Index>& numbers, std::string_view one, std::string_view many) {
    return fmt::format("{} ({}number {})", counted(numbers.size(), one, many),
                       numbers.size() > 1 ? "the first is " : "", numbers.front());
  };
  if (!conformed.without_area.empty()) {
    log_notice(fmt::format("{}: left out {} with no area in plan, and joined the polygons on either side", name,
                           which(conformed.without_area, "polygon", "polygons")));
  }
  if (!conformed.repeated.empty())
    log_warning(
        fmt::format("{}: left out {}", name, which(conformed.repeated, "repeated polygon", "repeated polygons")));
  if (!conformed.dead_links.empty()) {
    log_warning(fmt::format("{}: left out {} with an end that is off the mesh", name,
                            which(conformed.dead_links, "link", "links")));
  }
}

void conform_or_refuse(MeshScenario& scenario, std::optional<double> weld, const std::string& name) {
  const Mesh naming{scenario.mesh.vertices, {}, {}, {}, scenario.mesh.up};
  Conformed conformed = conform(std::move(scenario.mesh), weld);
  if (!conformed.flaws.empty()) {
    throw file_error(name, describe(conformed.flaws.front(), naming) + ", and engines differ on what that means",
                     "fix the mesh; 'pathproof lint' lists and draws every such place");
  }
  if (conformed.mesh.polygons.empty())
    throw file_error(name, "no polygon has an area as seen from above", advice_on_up(naming.up));
  report_what_was_left_out(conformed, name);
  scenario.mesh = std::move(conformed.mesh);
  const Scale scale = scale_of(scenario.mesh);
  if (hides_whole_polygons(scale)) {
    throw file_error(
        name,
        fmt::format("a precision of {:.3g} would pass nearly any path, since a typical side is {:.3g} long",
                    scale.precision, scale.typical_side),
        "lower --precision; for a path that keeps off walls, pass --allow-slack");
  }
  if (weld > scale.precision) {
    log_notice(
        fmt::format("{}: --weld may move a vertex by more than the precision, so a path that was found on the file as "
                    "it is may need --precision {}",
                    name, *weld));
  }
  if (scale.is_too_far_out && !scenario.mesh.rules.precision) {
    log_warning(
        fmt::format("{}: the mesh is too far from the origin for single precision, so such an engine may fail; a "
                    "path may stray by {:.2g}, and --precision changes that",
                    name, scale.precision));
  }
  for (MeshScenario& earlier : scenario.before) conform_or_refuse(earlier, weld, name);
}

}  // namespace

std::string_view advice_on_up(Up up) {
  return up == Up::y ? "if z is up in this file, pass --up z"
                     : "if y is up in this file, as in any that convert wrote, pass --up y";
}

Flags rule_flags(Rules& rules) {
  return {
      "Judging",
      {{"--precision", "D", "How far a path on a mesh may stray (default: what single precision needs at its scale)",
        set_number(rules.precision, "the precision", 0, kMaxCoordinate)},
       switch_flag("--allow-slack", "A path on a mesh need not be taut: for ports that smooth, or keep off walls",
                   rules.allows_slack)}};
}

Flags ReadFlags::flags() {
  return {"Map",
          {choice_flag("--up", "AXIS", "Which axis of a mesh's file is the height (default y)", up, "axis", kUpNames),
           {"--weld", "D", "Vertices of a mesh within D are one (default: what single precision rounds by)",
            set_number(weld, "the distance", 0, kMaxCoordinate)},
           {"--object", "NAME", "Read only this object, node or resource of a mesh's file; may be repeated",
            append_to(typed.objects)},
           choice_flag("--input-format", "FORMAT", "Read the map as", typed.format, "format", kMeshFormatNames)}};
}

ReadFlags::Result ReadFlags::read_as_it_is(MapInput& input, bool wants_queries) const {
  const ReadFlags defaults = flags_in(input.config());
  const ReadOptions options{typed.format, up.value_or(defaults.up.value_or(Up::y)),
                            typed.objects.empty() ? defaults.typed.objects : typed.objects, wants_queries};
  MeshFile file = read_mesh(input.take_bytes(), input.path(), options);
  for (const std::string& note : file.notes) log_notice(note);
  for (const std::string& warning : file.warnings) log_warning(warning);
  apply_rules(rules, defaults.rules, file.scenario);
  return {std::move(file.scenario), weld ? weld : defaults.weld, std::move(file.unattached_links)};
}

MeshScenario ReadFlags::read(MapInput& input, bool wants_queries) const {
  Result result = read_as_it_is(input, wants_queries);
  conform_or_refuse(result.scenario, result.weld, input.name());
  return std::move(result.scenario);
}

}  // namespace pathproof::mesh
