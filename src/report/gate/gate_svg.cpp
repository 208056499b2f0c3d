#include <fmt/format.h>

#include "report/gate/gate.h"
#include "report/svg_page.h"
#include "report/text/claims.h"
#include "report/text/text_parts.h"

namespace pathproof::inline report {
namespace {

/// What the picture of the last query cannot show.
std::string_view caveat_of(const GateFailure& failure) {
  if (!failure.reproduced) return ", not reproduced";
  if (!failure.fixture.before.empty()) return ", after an earlier map";
  return failure.fixture.queries.size() > 1 ? ", after an earlier query" : "";
}

}  // namespace

void write_gate_svg(std::ostream& out, const GateResult& result) {
  const std::string closing = closing_line(result);
  const std::string headline = headline_of(closing);
  std::vector<SvgPage> pages{{headline, describe(result) + closing.substr(headline.size())}};
  for (const GateFailure& failure : result.failures) {
    const std::size_t number = pages.size();
    const Query& query = failure.fixture.queries.back();
    const SharedMap map = failure.fixture.map_for(query);
    pages.push_back({fmt::format("failure {} of {}: {}{}{}", number, result.failures.size(), describe(query, *map),
                                 caveat_of(failure), failure.hints.empty() ? "" : "; " + headline_cause(failure)),
                     failure.result.reason,
                     draw_query(*map, {{"port"}}, failure.failing_query(), fmt::format("ground{}", number))});
  }
  write_svg_pages(out, pages);
}

}  // namespace pathproof::report
