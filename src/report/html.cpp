#include <fmt/format.h>

#include <sstream>

#include "base/markup.h"
#include "base/text.h"
#include "report/gate/gate.h"
#include "report/reporter.h"
#include "report/svg_page.h"
#include "report/test_cases.h"
#include "report/text/claims.h"
#include "report/text/table.h"
#include "report/text/text_parts.h"

namespace pathproof::inline report {
namespace {

constexpr std::string_view kStyle =
#include "embedded/page.css.inc"
    ;

/// For the failures, and again for the passes. Past these, a map gets no picture, and then no entry.
constexpr std::size_t kMostBytesDrawn = std::size_t{6} << 20;
constexpr std::size_t kMostMapsListed = 1000;
constexpr std::size_t kMostMapsOpen = 12;
constexpr std::size_t kMostTableRows = 200;

std::string preformatted(const std::string& text, std::string_view kind = "text") {
  return text.empty() ? "" : fmt::format("<pre class=\"{}\">{}</pre>\n", kind, escaped(text));
}

std::string tally_of(const Tally& tally) {
  std::ostringstream text;
  write_tally(text, tally, {});
  return preformatted(text.str(), "table");
}

/// The failed queries first.
std::string query_list(const MapResult& map) {
  TextTable table("rlrl", {"query", "route", "optimum", "result"});
  std::size_t rows = 0;
  for (const bool passed : {false, true}) {
    for (const QueryResult& query : map.queries) {
      if (query.passed() != passed || ++rows > kMostTableRows) continue;
      table.add(
          {query.query.number, describe(query.query, *map.map), format_cost(query.reference.cost), query.outcome()});
    }
  }
  std::ostringstream text;
  table.print(text, {});
  const std::string share = rows > kMostTableRows ? fmt::format("{} of ", kMostTableRows) : "";
  return fmt::format("<details><summary>{}{} queries</summary>{}</details>\n", share, rows,
                     preformatted(text.str(), "table"));
}

/// One self-contained page, with no script but that of a replay.
class Html final : public Reporter {
 public:
  explicit Html(std::ostream& out) : out_(out) {}

  void add(const MapResult& map) override {
    const bool passed = map.error.empty() && map.failed_queries() == 0;
    const std::size_t skipped = map.skipped_queries();
    Section& section = !passed ? failures_ : skipped == map.queries.size() ? skips_ : passes_;
    if (++section.maps > kMostMapsListed) return;
    const bool in_full = section.maps <= kMostMapsDrawn && section.html.size() < kMostBytesDrawn;
    std::string body;
    for (const TestCase& test : test_cases_of(map)) {
      if (test.outcome == TestCase::Outcome::passed || test.outcome == TestCase::Outcome::skipped) continue;
      const std::string text = in_full ? test.body : test.message;
      body += preformatted(fmt::format("{}{}\n{}", test.name, test.is_red() ? "" : " (known failure)", text));
    }
    for (const QueryResult& query : map.queries) {
      if (!in_full || !query.illustrated) continue;
      body += "<h3>" + escaped(heading_of(query, map)) + "</h3>\n" + panels(*map.map_for(query), map.solvers, query);
    }
    if (in_full && map.queries.size() > 1) body += tally_of(Tally(map)) + query_list(map);
    const std::string facts = map.error.empty()
                                  ? fmt::format("{}; {} of {} failed", map.map->description(), map.failed_queries(),
                                                counted(map.queries.size(), "query", "queries"))
                                  : "cannot be read";
    append(section, printable(map.file), facts + (skipped == 0 ? "" : fmt::format(", {} skipped", skipped)), body);
  }

  void finish(const RunSummary& summary) override {
    std::string notes;
    for (const std::string& note : summary.notes) notes += note + '\n';
    write_page(summary.is_pass(), closing_line(summary), describe(summary),
               preformatted(summary.problem) + preformatted(notes) +
                   (summary.fixtures > summary.errors ? tally_of(summary.tally) : ""));
  }

  void report_gate(const GateResult& result) override {
    for (const GateFailure& failure : result.failures) {
      std::ostringstream text;
      write_gate_failure(text, failure, {.overlay = false});
      const QueryResult query = failure.failing_query();
      ++failures_.maps;
      append(failures_, std::string(failure.result.outcome()), headline_cause(failure),
             preformatted(text.str().substr(0, text.str().size() - 2)) +
                 panels(*failure.fixture.map_for(query.query), {{"port"}}, query));
    }
    std::ostringstream coverage;
    write_coverage(coverage, result, {});
    for (const GateNote& note : result.notes) coverage << describe(note) << '\n';
    write_page(result.failures.empty(), closing_line(result), describe(result), preformatted(coverage.str(), "table"));
  }

  void report_digest(const Digest& digest) override {
    open_page(digest.passed, digest.closing_line, digest.description, true);
    digest.write_html(out_);
    out_ << "</body></html>\n";
  }

 private:
  struct Section {
    std::string html;
    std::size_t maps = 0;
  };

  std::string panels(const Map& map, const std::vector<SolverRun>& solvers, const QueryResult& query) {
    const Picture picture = draw_query(map, solvers, query, fmt::format("ground{}", ++pictures_));
    for (const KeyEntry& entry : picture.key) {
      if (std::ranges::count(key_, entry.words, &KeyEntry::words) == 0) key_.push_back(entry);
    }
    std::string html = fmt::format(
        R"(<svg class="definitions" width="0" height="0" aria-hidden="true"><defs>{}</defs></svg><div class="panels">)",
        picture.definitions);
    for (const Picture::Panel& panel : picture.panels) {
      html += fmt::format(
          R"(<figure tabindex="0"><figcaption><b class="{0}">{1}</b><br><span class="faint">{2}</span></figcaption>)"
          R"(<svg role="img" aria-label="{1}" viewBox="{3}" preserveAspectRatio="xMinYMin"><svg x="{4}" y="{5}" width="{6}" height="{7}" viewBox="{3}">{8}</svg></svg></figure>)",
          panel.skipped  ? "faint"
          : panel.passed ? "good"
                         : "bad",
          escaped(panel.title), escaped(panel.figures), picture.view_box(), picture.view.x, picture.view.y,
          picture.view.width, picture.view.height, panel.shapes);
    }
    return html + "</div>\n";
  }

  void append(Section& section, const std::string& title, const std::string& facts, const std::string& body) {
    const bool open = section.maps <= (&section == &failures_ ? kMostMapsOpen : 1);
    section.html += fmt::format("<details{}><summary>{} <span class=\"faint\">{}</span></summary>\n{}</details>\n",
                                open ? " open" : "", escaped(title), escaped(facts), body);
  }

  void write_section(std::string_view heading, const Section& section) {
    if (section.maps == 0) return;
    out_ << fmt::format("<h2>{} ({})</h2>\n", heading, section.maps) << section.html;
    if (section.maps > kMostMapsListed)
      out_ << fmt::format("<p>... and {} more, which the JSON and JUnit reports list.</p>\n",
                          section.maps - kMostMapsListed);
  }

  void open_page(bool passed, const std::string& closing, std::string facts, bool has_script) {
    const std::string headline = headline_of(closing);
    if (headline != closing) facts += closing.substr(headline.size());
    out_ << "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" "
            "content=\"width=device-width\">\n"
         << "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; "
            "img-src data:"
         << (has_script ? "; script-src 'unsafe-inline'" : "") << "\">\n"
         << "<title>pathproof: " << escaped(headline) << "</title>\n<style>\n"
         << kStyle << "</style></head><body>\n"
         << fmt::format("<h1 class=\"{}\">{}</h1>\n<p class=\"faint\">{}</p>\n", passed ? "good" : "bad",
                        escaped(headline), escaped(facts));
  }

  void write_page(bool passed, const std::string& headline, const std::string& facts, const std::string& figures) {
    open_page(passed, headline, facts, false);
    if (pictures_ > 0) out_ << key_element(key_) << "<p class=\"faint\">Click a picture to enlarge it.</p>\n";
    write_section("Failures", failures_);
    out_ << "<h2>Summary</h2>\n" << figures;
    write_section("Skipped", skips_);
    write_section("Passed", passes_);
    out_ << "</body></html>\n";
  }

  std::ostream& out_;
  Section failures_;
  Section skips_;
  Section passes_;
  std::size_t pictures_ = 0;
  Key key_;
};

}  // namespace

std::unique_ptr<Reporter> make_html_reporter(std::ostream& out) {
  return std::make_unique<Html>(out);
}

}  // namespace pathproof::report
