#include <fmt/format.h>

#include <sstream>

#include "base/markup.h"
#include "report/svg_page.h"
#include "spaces/grid/crowd/report/crowd.h"
#include "spaces/grid/draw/svg_map.h"
#include "spaces/grid/level/report/level.h"

namespace pathproof::grid {
namespace {

constexpr std::string_view kReplayScript =
#include "embedded/replay.js.inc"
    ;

constexpr std::array<std::uint32_t, 5> kJam{0, 0xfed976, 0xfd8d3c, 0xe31a1c, 0x800026};
constexpr int kJamBands = kJam.size() - 1;
constexpr double kJamOpacity = 0.8;
constexpr std::string_view kFindingRing = "#7a00c2";
constexpr std::size_t kMostPlacesShown = 200;

/// On a large map a cell would be too small to see, so jams are drawn wider.
std::string draw_jams(const Grid& grid, const CrowdResult& result) {
  const double worst = worst_jam(result);
  std::vector<std::uint8_t> bands(grid.costs().size());
  for (const auto& [cell, seconds] : result.jams) {
    const auto band = static_cast<std::uint8_t>(1 + band_of(seconds, worst, kJamBands));
    for_each_cell(Rect{cell, 1, 1}.widened(std::max(grid.width(), grid.height()) / 256).within(grid.area()),
                  [&](Cell near) { bands[grid.index(near)] = std::max(bands[grid.index(near)], band); });
  }
  return fmt::format(R"(<g opacity="{}">{}</g>)", kJamOpacity, cell_layer({}, grid.area(), bands, kJam));
}

/// It has one panel.
Picture picture_of(const GridMap& map, const CrowdResult& result) {
  const Grid& grid = map.grid;
  const std::unique_ptr<Sketch> sketch = map.sketch({});
  std::string shapes = sketch->ground() + R"(<g id="marks">)" + draw_jams(grid, result);
  Key key = sketch->key();
  for (int band = 1; band <= kJamBands && !result.jams.empty(); ++band)
    key.push_back(
        key_block(kJam.at(band), kJamOpacity, fmt::format("jam to {:.3g} s", worst_jam(result) * band / kJamBands)));
  std::map<Check, std::size_t> places;
  const double radius = Pen(grid.area()).radius;
  for (const Hotspot& spot : hotspots_of(result.findings)) {
    const Episode& first = spot.first();
    if (!first.pos || ++places[first.kind] > kMostPlacesShown) continue;
    if (places[first.kind] == 1)
      key.push_back({KeyEntry::Sample::ring, std::string(kFindingRing),
                     fmt::format("{}: {}", letter_of(first.kind), kCheckNames[first.kind])});
    const Cell cell = cell_to_mark(*first.pos, grid);
    shapes +=
        ring_at(cell.x + 0.5, cell.y + 0.5, radius, kFindingRing) +
        fmt::format(
            R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.3g}" font-family="sans-serif" font-weight="bold" fill="{}" stroke="#fff" stroke-width="{:.3g}" paint-order="stroke">{}</text>)",
            cell.x + 0.5 + radius, cell.y + 0.5 - 0.5 * radius, 1.5 * radius, kFindingRing, 0.2 * radius,
            letter_of(first.kind));
  }
  return {sketch->view(), "", {{closing_line(result), "", result.passed(), shapes + "</g>"}}, key};
}

void write_places(std::ostream& out, const CrowdResult& result) {
  std::map<Check, std::size_t> places;
  if (!result.passed()) out << "<h2>Findings</h2>\n";
  for (const Hotspot& spot : hotspots_of(result.findings)) {
    const Episode& first = spot.first();
    if (++places[first.kind] > kMostPlacesShown) continue;
    const std::vector<std::string>& agents = result.replay.agents;
    const auto agent = std::ranges::find(agents, first.agent);
    out << fmt::format(R"(<p><button data-t="{}" data-agent="{}">Show</button> <b class="bad">{}</b></p><pre>{}</pre>)",
                       first.t, agent == agents.end() ? 0 : agent - agents.begin(), escaped(headline_of(spot)),
                       escaped(examples_of(spot)))
        << '\n';
  }
  for (const auto& [kind, count] : places) {
    if (count > kMostPlacesShown)
      out << fmt::format("<p>... and {} more of {}, which the JSON report lists.</p>\n", count - kMostPlacesShown,
                         kCheckNames[kind]);
  }
}

/// What goes inside the body of the HTML page, under its heading.
void write_crowd_html(std::ostream& out, const GridMap& map, const CrowdResult& result, const std::string& figures) {
  const Picture picture = picture_of(map, result);
  for (const std::string& warning : result.warnings) out << "<p>warning: " << escaped(warning) << "</p>\n";
  out << R"(<div class="controls"><button id="play">Play</button><input id="time" type="range" step="any" aria-label="time">)"
         R"(<select id="rate" aria-label="speed"><option value="1">1x<option value="4">4x<option value="16">16x</select>)"
         R"(<select id="agent" aria-label="agent"></select><label><input id="zoom" type="checkbox"> close up</label></div>)"
         R"(<p id="status" class="faint"></p>)"
      << fmt::format(
             R"(<svg id="stage" role="img" aria-label="replay" viewBox="0 0 {} {}">{}<g id="moving" transform="translate(.5 .5{}"></g></svg>)",
             map.grid.width(), map.grid.height(), picture.panels.front().shapes, ')')
      << '\n'
      << key_element(picture.key)
      << "<p class=\"faint\">Click an agent to see its state, its goal and route in green, and its last ten seconds in "
         "orange.</p>\n";
  out << "<h2>Summary</h2>\n<pre class=\"table\">" << escaped(figures) << "</pre>\n";
  write_places(out, result);
  out << R"(<script id="replay" type="application/json">)" << replay_data(result.replay) << "</script>\n<script>\n"
      << kReplayScript << "</script>\n";
}

}  // namespace

Digest digest_of(const GridMap& map, const CrowdResult& result) {
  std::ostringstream figures;
  write_crowd_figures(figures, result, {});
  return {.name = result.soak ? "soak" : "audit",
          .passed = result.passed(),
          .closing_line = closing_line(result),
          .description = title_of(result.map_file, map) + "; " + describe(result),
          .figures = figures.str(),
          .cases = test_cases_of(result),
          .write_html = [&, text = figures.str()](std::ostream& out) { write_crowd_html(out, map, result, text); },
          .write_svg =
              [&](std::ostream& out) {
                write_svg_page(out, title_of(result.map_file, map), describe(result), picture_of(map, result));
              }};
}

}  // namespace pathproof::grid
