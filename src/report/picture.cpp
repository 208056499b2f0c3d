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
constexpr std::string_view kWrongExpansion = "#9b30d9";

/// All the paths, and what the first solver expanded. A flow field would always need the whole map.
Path focus_of(const QueryResult& query) {
  Path focus{query.query.start, query.query.goal};
  const auto add = [&](const Path& places) { focus.insert(focus.end(), places.begin(), places.end()); };
  add(query.query.goals);
  add(query.reference.path);
  for (const SolverResult& result : query.results) {
    for (const Path* places : {&result.path, &result.area, &result.right_area}) add(*places);
  }
  if (!query.results.empty()) add(query.results[0].expanded_places);
  return focus;
}

std::string figures_of(const Space& space, const SolverResult& result) {
  if (result.skipped()) return result.reason;
  if (result.places) return space.count_of(*result.places);
  std::string text =
      result.cost ? "cost " + format_cost(result.cost) : std::string(result.path.empty() ? "no path" : "no cost");
  if (result.ratio() && format_cost(result.ratio()) != "1.000")
    text += fmt::format(" ({}x)", format_cost(result.ratio()));
  if (result.shortest_ratio() && space.expects_optimum)
    text += fmt::format(", {}x shortest", format_cost(result.shortest_ratio()));
  return result.expanded ? text + fmt::format(", {} expanded", *result.expanded) : text;
}

std::string shading(const Sketch& sketch, const Path& places) {
  return places.empty() ? ""
                        : fmt::format(R"(<g opacity="{}">{}</g>)", kExpandedOpacity, sketch.areas(places, kExpanded));
}

/// The last panel of a picture. The right answer goes between the ground and the ends.
Picture::Panel reference_panel(const Sketch& sketch, const Space& space, const QueryResult& query,
                               const std::string& ground, const std::string& ends) {
  const ReferenceResult& reference = query.reference;
  std::string figures =
      reference.cost ? "cost " + format_cost(reference.cost) : std::string(kStatusNames[reference.status]);
  std::string right = sketch.line(reference.path, kOptimal, 1.4, 1);
  if (reference.places) figures = space.count_of(*reference.places);
  if (const SolverResult* first = query.leading_result(); first != nullptr && reference.places)
    right = shading(sketch, passes(first->verdict) ? first->area : first->right_area);
  return {"reference", figures, query.reference_fault().empty(), ground + right + ends};
}

Key with_paths(Key key, const QueryResult& query) {
  using enum KeyEntry::Sample;
  if (!query.query.is_for_a_path()) {
    key.push_back(
        {block, std::string(kExpanded), query.query.budget ? "in the range" : "has a route", kExpandedOpacity});
    if (query.query.is_for_a_field)
      key.insert(key.end(),
                 {{stroke, std::string(kFailed), "route by the field"}, {stroke, std::string(kOptimal), "optimal"}});
    key.push_back({ring, std::string(kFailed), "wrong here"});
    return key;
  }
  if (std::ranges::any_of(query.results, [](const SolverResult& result) { return !result.polygons.empty(); }))
    key.push_back({stroke, std::string(kMesh), "mesh"});
  key.insert(key.end(), {{block, std::string(kExpanded), "expanded", kExpandedOpacity},
                         {stroke, std::string(kPassed), "path"},
                         {stroke, std::string(kFailed), "failed path"},
                         {stroke, std::string(kOptimal), "optimal"},
                         {ring, std::string(kFailed), "first bad step"}});
  if (std::ranges::any_of(query.results, [](const SolverResult& result) { return result.wrong_expansion.has_value(); }))
    key.push_back({ring, std::string(kWrongExpansion), "wrong expansion"});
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
  if (query.query.has_start()) ends += sketch->sign(query.query.start, "S");
  for (std::size_t i = 0; i < solvers.size(); ++i) {
    const SolverResult& result = query.results[i];
    std::string shapes = ground + shading(*sketch, result.places ? result.area : result.expanded_places);
    shapes += sketch->outlines(result.polygons, kMesh);
    // Beside a path that is just as cheap, another optimal one would only distract.
    if (result.verdict != Verdict::optimal && !result.skipped())
      shapes += sketch->line(result.witness.empty() ? reference.path : result.witness, kOptimal, 2.2, 0.55);
    shapes += sketch->line(result.path, result.passed() ? kPassed : kFailed, 1, 1) + ends;
    if (result.mark) shapes += sketch->ring(*result.mark, kFailed, 1);
    if (result.wrong_expansion) shapes += sketch->ring(*result.wrong_expansion, kWrongExpansion, 1.35);
    picture.panels.push_back({fmt::format("{}: {}", solvers[i].name, outcome_text(solvers[i], result)),
                              figures_of(map.space(), result), result.passed(), shapes, result.skipped()});
  }
  picture.panels.push_back(reference_panel(*sketch, map.space(), query, ground, ends));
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
