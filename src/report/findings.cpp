#include "report/findings.h"

#include <fmt/format.h>
#include <map>

#include "base/text.h"
#include "report/svg_page.h"
#include "report/text/text_parts.h"

namespace pathproof::inline report {
namespace {

constexpr std::size_t kMostOfAKind = 10;
constexpr Names<Severity, 3> kSeverityColours{{"#2f8fe0", "#f2a516", "#e0202e"}};
constexpr double kFindingOpacity = 0.6;
/// More letters than this would hide the map, so the findings get rings.
constexpr std::size_t kMostLettered = 30;
constexpr std::size_t kMostRinged = 5000;

/// Each in the colour of its most severe finding.
std::string marked_places(const Sketch& sketch, const Findings& findings) {
  std::string shapes;
  for (const Severity severity : {Severity::note, Severity::warning, Severity::error}) {
    Path places;
    for (const Finding& finding : findings.list) {
      if (finding.kind.severity == severity) places.insert(places.end(), finding.places.begin(), finding.places.end());
    }
    if (!places.empty()) shapes += sketch.areas(places, kSeverityColours[severity]);
  }
  return fmt::format(R"(<g opacity="{}">{}</g>)", kFindingOpacity, shapes);
}

std::string more_of(std::string_view kind, std::size_t count) {
  return fmt::format("... and {} more of {}; --format json lists all\n", count - kMostOfAKind, kind);
}

/// One that passes with findings under --fail-on has them as its message.
TestCase test_case_of_check(const FindingCheck& check, const Map& map, const Findings& findings) {
  const std::string kind(check.kind.name);
  TestCase test{.name = printable(findings.file) + ": " + kind, .type = kind, .file = findings.file};
  std::size_t count = 0;
  for (const Finding& finding : findings.list) {
    if (finding.kind.name != kind || ++count > kMostOfAKind) continue;
    test.body += fmt::format("{}: {} at {}: {}\n", kSeverityNames[check.kind.severity], kind,
                             map.name_of(finding.places.front()), finding.message);
  }
  if (count > kMostOfAKind) test.body += more_of(kind, count);
  if (count > 0 && check.kind.severity >= findings.fail_on) {
    test.outcome = TestCase::Outcome::failure;
    test.message = test.body.substr(0, test.body.find('\n'));
    if (count > 1) test.message += fmt::format(" (and {} more)", count - 1);
  } else if (count == 0 && !check.ran) {
    test.outcome = TestCase::Outcome::skipped;
    test.message = fmt::format("not run: {}", check.why_not);
  } else {
    test.message = test.body;
  }
  return test;
}

}  // namespace

Ink ink_of(Severity severity) {
  constexpr std::array kInks{Ink::expanded, Ink::warning, Ink::bad};
  return kInks.at(static_cast<std::size_t>(severity));
}

std::string closing_line(const Findings& findings) {
  if (findings.list.empty()) return fmt::format("OK: {}; {}", findings.all_clear, findings.compared);
  std::string counts;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    const std::string name(kSeverityNames[severity]);
    if (findings.count(severity) > 0)
      counts += (counts.empty() ? "" : ", ") + counted(findings.count(severity), name, name + 's');
  }
  return findings.passed() ? fmt::format("OK: {}; {}", counts, findings.compared) : "FAIL: " + counts;
}

void write_findings_text(std::ostream& out, const Map& map, const Findings& findings, const Screen& screen) {
  std::map<std::string_view, std::size_t> counts;
  for (const Finding& finding : findings.list) {
    const FindingKind& kind = finding.kind;
    if (++counts[kind.name] > kMostOfAKind) continue;
    out << screen.paint(fmt::format("{} {}: {}", kind.letter, kSeverityNames[kind.severity], kind.name),
                        ink_of(kind.severity))
        << fmt::format(" at {}: {}\n", map.name_of(finding.places.front()), finding.message);
  }
  for (const auto& [name, count] : counts) {
    if (count > kMostOfAKind) out << more_of(name, count);
  }
  if (!findings.hint.empty()) out << screen.paint("hint:", Ink::warning) << ' ' << findings.hint << '\n';
  out << (findings.list.empty() ? "" : "\n")
      << screen.paint(closing_line(findings), findings.passed() ? Ink::good : Ink::bad) << '\n';
}

Digest digest_of(const std::string& name, const Map& map, const Findings& findings) {
  std::vector<FindingCheck> checks = findings.checks;
  // A kind that its space forgot to list must not hide a failure.
  for (const Finding& finding : findings.list) {
    if (std::ranges::none_of(checks, [&](const FindingCheck& check) { return check.kind.name == finding.kind.name; }))
      checks.push_back({finding.kind});
  }
  Digest digest{name, findings.passed(), closing_line(findings), name + ' ' + title_of(findings.file, map)};
  if (!findings.hint.empty()) digest.figures = "hint: " + findings.hint + '\n';
  for (const FindingCheck& check : checks) {
    const TestCase& test = digest.cases.emplace_back(test_case_of_check(check, map, findings));
    if (!test.is_red()) digest.figures += test.body;
  }
  return digest;
}

JsonWriter& write_map_members(JsonWriter& json, const std::string& file, const Map& map) {
  map.write_facts(json.member("format", 1).member("file", file).member("space", map.space().name));
  return json.new_line();
}

void write_findings_json(std::ostream& out, const Map& map, const Findings& findings) {
  const Space& space = map.space();
  write_json_object(out, [&](JsonWriter& json) {
    write_map_members(json, findings.file, map).objects("findings", findings.list, [&](const Finding& finding) {
      json.member("kind", finding.kind.name).member("severity", kSeverityNames[finding.kind.severity]);
      json.member("at", space.json(finding.places.front())).member("message", finding.message);
      if (finding.numbers) {
        json.key(space.places_noun).list(*finding.numbers, [&](std::uint32_t number) { json.plain(number); });
      } else {
        json.member(space.places_noun, space.json(finding.places));
      }
    });
    if (!findings.hint.empty()) json.new_line().member("hint", findings.hint);
    json.new_line().key("summary").open_object().member("errors", findings.count(Severity::error));
    json.member("warnings", findings.count(Severity::warning)).member("notes", findings.count(Severity::note)).close();
    json.member("pass", findings.passed());
  });
}

void write_findings_svg(std::ostream& out, const Map& map, const Findings& findings, const std::string& subtitle,
                        const std::string& more_shapes, std::span<const Place> focus) {
  const std::unique_ptr<Sketch> sketch = map.sketch(focus);
  std::string shapes = sketch->ground() + marked_places(*sketch, findings) + more_shapes;
  Key key = sketch->key();
  std::string marks;
  for (std::size_t i = 0; i < findings.list.size(); ++i) {
    const FindingKind& kind = findings.list[i].kind;
    const std::string colour(kSeverityColours[kind.severity]);
    const std::string words = fmt::format("{}: {}", kind.letter, kind.name);
    if (std::ranges::count(key, words, &KeyEntry::words) == 0)
      key.push_back({KeyEntry::Sample::block, colour, words, kFindingOpacity});
    const Place place = findings.list[i].places.front();
    if (findings.list.size() <= kMostLettered) {
      // The most severe comes first, and must be on top.
      marks.insert(0, sketch->sign(place, {&kind.letter, 1}));
    } else if (i < kMostRinged) {
      marks += sketch->ring(place, colour, 0.25);
    }
  }
  write_svg_page(out, title_of(findings.file, map), subtitle,
                 {sketch->view(), "", {{closing_line(findings), "", findings.passed(), shapes + marks}}, key});
}

}  // namespace pathproof::report
