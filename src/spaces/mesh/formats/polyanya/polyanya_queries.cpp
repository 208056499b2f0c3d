#include <algorithm>

#include "input/scenario_file.h"
#include "input/values.h"
#include "spaces/mesh/formats/mesh_builder.h"
#include "spaces/mesh/formats/polyanya/polyanya.h"

namespace pathproof::mesh {
namespace {

/// How a length is written: 0.0125 has four decimals, and three significant digits.
struct Digits {
  int decimals = 0;
  int significant = 0;

  explicit Digits(std::string_view text) {
    constexpr double kMostExponent = 400;
    const std::size_t e = std::min(text.find_first_of("eE"), text.size());
    const double exponent = e < text.size() ? to_number(text.substr(e + 1)).value_or(0) : 0;
    const std::string_view mantissa = text.substr(0, e);
    const std::size_t point = mantissa.find('.');
    decimals = point == std::string_view::npos ? 0 : static_cast<int>(mantissa.size() - point - 1);
    decimals -= static_cast<int>(std::clamp(exponent, -kMostExponent, kMostExponent));
    const std::string_view digits = without_leading(mantissa, "+-0.");
    significant = static_cast<int>(std::ssize(digits) - std::ranges::count(digits, '.'));
  }
};

/// A little over half of the last decimal place.
double rounding_at(int decimals) {
  constexpr int kMostPlaces = 20;
  double rounding = 0.51;
  for (int place = 0; place < std::min(decimals, kMostPlaces); ++place) rounding /= 10;
  for (int place = 0; place > std::max(decimals, -kMostPlaces); --place) rounding *= 10;
  return rounding;
}

/// Each length may be off by the rounding of its last digit. Most programs drop zeros at the end, so unless all have as
/// many decimals, a short one such as 7.0 is as precise as the file's usual length.
void set_margins(std::vector<Query>& queries, const std::vector<Digits>& lengths) {
  /// Sums of square roots in double precision differ by this share with the order that they are made in.
  constexpr double kSumNoise = 1e-12;
  /// What C and C++ print by default. A whole number shows no rounding, so it is taken to have these.
  constexpr int kDefaultDigits = 6;
  std::vector<Digits> real;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (queries[i].expect.cost > 0) real.push_back(lengths[i]);
  }
  const bool is_fixed = std::ranges::all_of(real, [&](Digits length) { return length.decimals == real[0].decimals; });
  std::ranges::sort(real, {}, &Digits::significant);
  const int usual = is_fixed ? 0 : real[(real.size() - 1) / 2].significant;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const auto [decimals, significant] = lengths[i];
    const int dropped = std::max(0, std::max(usual, decimals <= 0 ? kDefaultDigits : 0) - significant);
    queries[i].expect.margin = std::max(rounding_at(decimals + dropped), kSumNoise * queries[i].expect.cost);
  }
}

}  // namespace

std::vector<Query> read_polyanya_queries(const Source& scenario, std::vector<std::string>& warnings) {
  std::vector<Query> queries;
  std::vector<Digits> lengths;
  ScenarioLines lines(scenario);
  while (const std::optional<ScenarioLine> line = lines.next()) {
    const auto coordinate = [&](ScenarioLine::Field field) {
      const std::string_view text = line->fields.at(field);
      return scenario.parse_at(text, [&] { return parse_coordinate(text); });
    };
    const std::string_view text = line->fields[ScenarioLine::length];
    queries.push_back(
        {.start = {coordinate(ScenarioLine::start_x), 0, coordinate(ScenarioLine::start_y)},
         .goal = {coordinate(ScenarioLine::goal_x), 0, coordinate(ScenarioLine::goal_y)},
         .expect = {.kind = Expectation::Kind::cost,
                    .cost = scenario.parse_at(text, [&] { return parse_number(text, "the length", -1, 1e18); })},
         .number = queries.size() + 1});
    lengths.emplace_back(text);
  }
  set_margins(queries, lengths);
  const bool gives_lengths = std::ranges::any_of(queries, [](const Query& query) { return query.expect.cost != 0; });
  if (!gives_lengths)
    warnings.push_back(scenario.name() + ": every length is 0, so none is given; each query only has to have a path");
  for (Query& query : queries) {
    // Polyanya prints -1 where there is no path, and MovingAI's files have 0.
    if (query.expect.cost < 0 || (query.expect.cost == 0 && query.start != query.goal))
      query.expect = {gives_lengths ? Expectation::Kind::unreachable : Expectation::Kind::unstated};
  }
  return queries;
}

}  // namespace pathproof::mesh
