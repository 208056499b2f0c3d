#include <fmt/format.h>

#include "base/os/shell.h"
#include "base/text.h"
#include "report/text/table.h"
#include "report/text/text_parts.h"
#include "spaces/grid/gate/probe/probe.h"

namespace pathproof::grid {

void write_probe_text(std::ostream& out, const ProbeResult& result, const Screen& screen) {
  TextTable table("lll", {"rule", "found", "evidence"});
  for (const ProbeResult::Finding& finding : result.findings)
    table.add({finding.topic, finding.value, {finding.evidence, Ink::faint}});
  if (!result.findings.empty()) {
    table.print(out, screen);
    out << '\n';
  }
  if (result.error.empty()) {
    out << "flags: " << (result.flags.empty() ? "(none: the defaults fit)" : shell_words(result.flags)) << '\n';
    return;
  }
  write_log(out, result.log, screen);
  out << screen.paint("FAIL: " + result.error, Ink::bad) << '\n';
}

void write_probe_json(std::ostream& out, const ProbeResult& result) {
  write_json_object(out, [&](JsonWriter& json) {
    json.member("format", 1).member("flags", result.error.empty() ? std::optional(result.flags) : std::nullopt);
    json.member("queries", result.queries).member("unexplained", result.unexplained);
    if (!result.error.empty()) json.member("error", result.error);
    json.objects("findings", result.findings, [&](const ProbeResult::Finding& finding) {
      json.member("rule", finding.topic).member("found", finding.value).member("evidence", finding.evidence);
    });
  });
}

}  // namespace pathproof::grid
