#include "report/picture.h"

#include <fmt/format.h>

#include "base/markup.h"
#include "report/text/claims.h"
#include "report/text/table.h"

namespace pathproof::inline report {
namespace {

constexpr std::string_view kExpanded = "#4aa3f0";
constexpr double kExpandedOpacity = 0.35;
constexpr std::string_view kPassed = "#1552c9";
constexpr std::string_view kFailed = "#d41f2c";
constexpr std::string_view kOptimal = "#1a9850";
constexpr std::string_view kMesh = "#e07b00";

/// All the paths, and what the first solver expanded. A flow field would always need the whole map.
Path focus_of(const QueryResult& query) {
  Path focus{query.query.start, query.query.goal};
  const auto add = [&](const Path& places) { focus.insert(focus.end(), places.begin(), places.end()); };
  add(query.query.goals);
  add(query.reference.path);
  for (const SolverResult& result : query.results) add(result.path);
  if (!query.results.empty()) add(query.results[0].expanded_places);
  return focus;
}

std::string figures_of(const SolverResult& result) {
  if (result.skipped()) return result.reason;
  std::string text =
      result.cost ? "cost " + format_cost(result.cost) : std::string(result.path.empty() ? "no path" : "no cost");
  if (result.ratio() && format_cost(result.ratio()) != "1.000")
    text += fmt::format(" ({}x)", format_cost(result.ratio()));
  if (result.shortest_ratio()) text += fmt::format(", {}x shortest", format_cost(result.shortest_ratio()));
  return result.expanded ? text + fmt::format(", {} expanded", *result.expanded) : text;
}

Key with_paths(Key key, const QueryResult& query) {
  using enum KeyEntry::Sample;
  if (std::ranges::any_of(query.results, [](const SolverResult& result) { return !result.polygons.empty(); }))
    key.push_back({stroke, std::string(kMesh), "mesh"});
  key.insert(key.end(), {{block, std::string(kExpanded), "expanded", kExpandedOpacity},
                         {stroke, std::string(kPassed), "path"},
                         {stroke, std::string(kFailed), "failed path"},
                         {stroke, std::string(kOptimal), "optimal"},
                         {ring, std::string(kFailed), "first bad step"}});
  return key;
}

}  // namespace

std::string Picture::view_box() const {
  return fmt::format("{} {} {} {}", view.x, view.y, view.width, view.height);
}

Picture draw_query(const Map& map, const std::vector<SolverRun>& solvers, const QueryResult& query,
                   const std::string& id) {
  const std::unique_ptr<Sketch> sketch = map.sketch(focus_of(query));
  Picture picture{.view = sketch->view(),
                  .definitions = fmt::format(R"(<g id="{}">{}</g>)", id, sketch->ground()),
                  .key = with_paths(sketch->key(), query)};
  const ReferenceResult& reference = query.reference;
  const std::string ground = fmt::format(R"(<use href="#{}"/>)", id);
  std::string ends;
  for (const Place goal : query.query.all_goals()) ends += sketch->sign(goal, "G");
  ends += sketch->sign(query.query.start, "S");
  for (std::size_t i = 0; i < solvers.size(); ++i) {
    const SolverResult& result = query.results[i];
    std::string shapes = ground;
    if (!result.expanded_places.empty())
      shapes +=
          fmt::format(R"(<g opacity="{}">{}</g>)", kExpandedOpacity, sketch->areas(result.expanded_places, kExpanded));
    shapes += sketch->outlines(result.polygons, kMesh);
    // Beside a path that is just as cheap, another optimal one would only distract.
    if (result.verdict != Verdict::optimal && !result.skipped())
      shapes += sketch->line(result.witness.empty() ? reference.path : result.witness, kOptimal, 2.2, 0.55);
    shapes += sketch->line(result.path, result.passed() ? kPassed : kFailed, 1, 1) + ends;
    if (result.mark) shapes += sketch->ring(*result.mark, kFailed, 1);
    picture.panels.push_back({fmt::format("{}: {}", solvers[i].name, outcome_text(solvers[i], result)),
                              figures_of(result), result.passed(), shapes, result.skipped()});
  }
  picture.panels.push_back(
      {"reference",
       reference.cost ? "cost " + format_cost(reference.cost) : std::string(kStatusNames[reference.status]),
       query.reference_fault().empty(), ground + sketch->line(reference.path, kOptimal, 1.4, 1) + ends});
  return picture;
}

std::string sign_at(double x, double y, double radius, std::string_view letter) {
  return fmt::format(
      R"svg(<g transform="translate({} {}) scale({:.3g})"><circle r="10" fill="#111" stroke="#fff" stroke-width="1.5"/>)svg"
      R"(<text y="4.5" font-size="13" font-family="sans-serif" font-weight="bold" text-anchor="middle" fill="#fff">{}</text></g>)",
      x, y, radius / 10, escaped(letter));
}

std::string ring_at(double x, double y, double radius, std::string_view colour) {
  return fmt::format(R"(<circle cx="{}" cy="{}" r="{:.3g}" fill="none" stroke="{}" stroke-width="{:.3g}"/>)", x, y,
                     radius, colour, radius / 4);
}

}  // namespace pathproof::report
