#include "suite/known_failures.h"

#include <fmt/core.h>

#include <utility>

#include "formats/values.h"
#include "grid/text.h"

namespace pathproof {
namespace {

constexpr std::string_view kHeading = "# pathproof known failures: FILE [query=N] [solver=NAME] [verdict=VERDICT]";

std::string checked_verdict(std::string_view word) {
  std::vector<std::string_view> known = kVerdictNames.list();
  known.insert(known.end(), {"regression", "unmet"});
  if (std::find(known.begin(), known.end(), word) == known.end()) throw unknown_word(word, "verdict", known);
  return std::string(word);
}

}  // namespace

KnownFailures::Entry KnownFailures::take_conditions(const Source& source, std::string_view& line) {
  Entry entry;
  for (std::size_t blank = line.find_last_of(" \t"); blank != std::string_view::npos;
       blank = line.find_last_of(" \t")) {
    const std::string_view word = line.substr(blank + 1);
    const std::size_t sign = word.find('=');
    if (sign == std::string_view::npos || word.find('.') != std::string_view::npos) break;
    source.parse_at(word, [&] {
      const std::string_view key = word.substr(0, sign);
      const std::string_view value = word.substr(sign + 1);
      if (value.empty()) throw BadValue(in_quotes(key) + " has no value", "give it one, or remove it");
      if (key == "query") {
        entry.query = parse_whole(value, "the query", 1, 1'000'000'000);
      } else if (key == "solver") {
        entry.solver = value;
      } else if (key == "verdict") {
        entry.verdict = checked_verdict(value);
      } else {
        throw unknown_word(key, "key", {"query", "solver", "verdict"});
      }
    });
    line = trimmed(line.substr(0, blank));
  }
  return entry;
}

KnownFailures::KnownFailures(const std::string& path, bool may_be_new) : names_(path) {
  if (may_be_new && !std::filesystem::exists(path)) return;
  const Source source = Source::read(path);
  for (std::string_view rest = source.text(); !rest.empty();) {
    std::string_view line = trimmed(take_line(rest));
    if (line.starts_with('#') && line != kHeading) last_comments_.append(line) += '\n';
    if (line.empty() || line.starts_with('#')) continue;
    const std::string_view after = line.substr(std::min(line.find(" # "), line.size()));
    line = trimmed(line.substr(0, line.size() - after.size()));
    Entry entry = take_conditions(source, line);
    entry.above = std::exchange(last_comments_, "");
    entry.after = after;
    // A path copied from the report is from the working directory.
    std::string name = std::filesystem::path(line).lexically_normal().generic_string();
    std::error_code ignored;
    if ((!names_.exists(name) || name.starts_with('/')) && std::filesystem::exists(name, ignored))
      name = names_.name_of(name);
    files_[name].push_back(entry);
  }
  const auto names_a_file = [&](const auto& file) {
    return names_.exists(file.first) && std::filesystem::path(file.first).has_extension();
  };
  const bool is_list = source.text().starts_with(kHeading) || source.text().empty() ||
                       std::any_of(files_.begin(), files_.end(), names_a_file);
  if (may_be_new && !is_list) {
    throw source.error(source.text(), "this names no fixture, so it may be some other file, and is not rewritten",
                       "name another file, or delete this one");
  }
}

bool KnownFailures::Matcher::excuses(std::size_t query, const std::string& solver, bool passed,
                                     std::string_view verdict) {
  bool known = false;
  for (Entry& entry : entries) {
    if (entry.query.value_or(query) != query || (!entry.solver.empty() && entry.solver != solver)) continue;
    // An entry for any solver is settled by any, but not by the reference alone.
    entry.ran = entry.ran || ((whole || entry.query) && (solver != "reference" || !entry.solver.empty()));
    if (!passed && (entry.verdict.empty() || entry.verdict == verdict)) entry.failed = known = true;
  }
  if (!passed && !known && learn) entries.push_back({query, solver, std::string(verdict), true, true});
  return passed || known || learn;
}

void KnownFailures::Matcher::mark(QueryResult& query, const std::vector<SolverRun>& solvers) {
  const auto is_ours = [](const SolverResult& result) { return result.verdict == Verdict::reference_error; };
  if (!query.reference.error.empty() || std::any_of(query.results.begin(), query.results.end(), is_ours)) return;
  const std::size_t number = query.query.number;
  bool excused = excuses(number, "reference", query.unmet.empty(), query.regressed ? "regression" : "unmet");
  query.unmet_known = excused && !query.unmet.empty();
  for (std::size_t i = 0; i < query.results.size(); ++i) {
    SolverResult& result = query.results[i];
    if (result.skipped() && !result.regressed) continue;
    const bool fine = result.asked &&
                      excuses(number, solvers[i].name, passes(result.verdict), kVerdictNames[result.verdict]) &&
                      excuses(number, solvers[i].name, !result.regressed, "regression");
    result.known = fine && !result.passed();
    excused = excused && fine;
  }
  query.known = excused && !query.passed();
}

void KnownFailures::apply(MapResult& map, bool whole, bool learn) {
  if (!map.error.empty() || (files_.empty() && !learn)) return;
  const std::string name = printable(names_.name_of(map.file));
  if (!files_.contains(name) && (!learn || map.failed_queries() == 0)) return;
  Matcher matcher{files_[name], whole, learn};
  for (QueryResult& query : map.queries) matcher.mark(query, map.solvers);
}

std::string KnownFailures::Entry::conditions() const {
  return (query ? fmt::format(" query={}", *query) : "") + (solver.empty() ? "" : " solver=" + solver) +
         (verdict.empty() ? "" : " verdict=" + verdict);
}

bool KnownFailures::is_stale(const std::string& file, const Entry& entry) const {
  return !entry.failed && (entry.ran || !names_.exists(file));
}

std::vector<std::string> KnownFailures::stale() const {
  std::vector<std::string> lines;
  for (const auto& [file, entries] : files_) {
    for (const Entry& entry : entries) {
      if (!is_stale(file, entry)) continue;
      const std::string_view change = !entry.ran              ? "names no file"
                                      : entry.verdict.empty() ? "now passes"
                                                              : "now passes, or fails otherwise";
      lines.push_back(fmt::format("a known failure {}: {}", change, printable(file + entry.conditions())));
    }
  }
  return lines;
}

void KnownFailures::write(std::ostream& out) const {
  out << kHeading << '\n';
  for (const auto& [file, entries] : files_) {
    for (const Entry& entry : entries) {
      if (is_stale(file, entry) && (!entry.solver.empty() || !entry.ran)) continue;
      out << entry.above << (file.find_first_of("# ") == 0 ? "./" : "") << file << entry.conditions() << entry.after
          << '\n';
    }
  }
  out << last_comments_;
}

}  // namespace pathproof
