#include "suite/known_failures.h"

#include <fmt/format.h>

#include <utility>

#include "base/text.h"
#include "input/values.h"

namespace pathproof::inline suite {
namespace {

constexpr std::string_view kHeading = "# pathproof known failures: FILE [query=N] [solver=NAME] [verdict=VERDICT]";

std::string checked_verdict(std::string_view word) {
  std::vector<std::string_view> known = kVerdictNames.list();
  known.insert(known.end(), {kRegression, kUnmet, kEarlierMap});
  if (std::find(known.begin(), known.end(), word) == known.end()) throw unknown_word(word, "verdict", known);
  return std::string(word);
}

}  // namespace

KnownFailures::Conditions KnownFailures::take_conditions(const Source& source, std::string_view& line) {
  Conditions entry;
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

KnownFailures::KnownFailures(const std::string& path, bool may_be_new) : path_(path), names_(path) {
  if (may_be_new && !std::filesystem::exists(path)) return;
  const Source source = Source::read(path);
  for (std::string_view rest = source.text(); !rest.empty();) {
    std::string_view line = trimmed(take_line(rest));
    if (line.starts_with('#') && line != kHeading) last_comments_.append(line) += '\n';
    if (line.empty() || line.starts_with('#')) continue;
    // A file's own name may hold what otherwise begins a comment.
    const std::string whole_name(line.substr(0, line.find(" query=")));
    const std::size_t comment = line.find(" # ", names_.exists(whole_name) ? whole_name.size() : 0);
    const std::string_view after = line.substr(std::min(comment, line.size()));
    line = trimmed(line.substr(0, line.size() - after.size()));
    Line entry{take_conditions(source, line), std::exchange(last_comments_, ""), std::string(after)};
    std::string name(line);
    if (!names_.exists(name)) name = with_forward_slashes(name);
    name = std::filesystem::path(name).lexically_normal().generic_string();
    // A path copied from the report is from the working directory.
    std::error_code ignored;
    if ((!names_.exists(name) || std::filesystem::path(name).is_absolute()) && std::filesystem::exists(name, ignored))
      name = names_.name_of(name);
    files_[name].add(std::move(entry), {});
  }
  const auto names_a_file = [&](const auto& file) {
    return names_.exists(file.first) && std::filesystem::path(file.first).has_extension();
  };
  const bool is_list =
      source.text().starts_with(kHeading) || source.text().empty() || std::ranges::any_of(files_, names_a_file);
  if (may_be_new && !is_list) {
    throw source.error(source.text(), "this names no fixture, so it may be some other file, and is not rewritten",
                       "name another file, or delete this one");
  }
}

void KnownFailures::Entries::add(Line line, Outcome outcome) {
  outcomes.emplace(line.conditions, outcome);
  lines.push_back(std::move(line));
}

bool KnownFailures::Matcher::excuses(std::size_t query, const std::string& solver, bool passed,
                                     std::string_view verdict) {
  bool known = false;
  for (const Conditions& scope : {Conditions{}, {{}, solver}, {query}, {query, solver}}) {
    // Entries of one scope differ only in their verdicts, and lie together.
    for (auto entry = entries.outcomes.lower_bound(scope); entry != entries.outcomes.end(); ++entry) {
      auto& [conditions, outcome] = *entry;
      if (conditions.query != scope.query || conditions.solver != scope.solver) break;
      // An entry for any solver is settled by any, but not by the reference alone.
      outcome.ran = outcome.ran || ((whole || scope.query) && (solver != "reference" || !scope.solver.empty()));
      // A failure on an earlier map is not the query's own, though it is reported there.
      const bool covers_all = conditions.verdict.empty() && (verdict != kEarlierMap || !scope.query);
      if (!passed && (covers_all || conditions.verdict == verdict)) outcome.failed = known = true;
    }
  }
  if (!passed && !known && learn)
    entries.add({{query, solver, std::string(verdict)}}, {.ran = true, .failed = true, .is_new = true});
  return passed || known || learn;
}

void KnownFailures::Matcher::mark(QueryResult& query, const std::vector<SolverRun>& solvers) {
  const auto is_ours = [](const SolverResult& result) { return result.verdict == Verdict::reference_error; };
  if (!query.reference.error.empty() || std::ranges::any_of(query.results, is_ours)) return;
  const std::size_t number = query.query.number;
  const bool meets_expectation = excuses(number, "reference", query.unmet.empty(), kUnmet);
  bool excused = excuses(number, "reference", query.regression.empty(), kRegression) && meets_expectation;
  query.reference_fault_known = excused && !query.reference_fault().empty();
  for (std::size_t i = 0; i < query.results.size(); ++i) {
    SolverResult& result = query.results[i];
    if (result.skipped() && result.passed()) continue;
    bool fine = result.asked && excuses(number, solvers[i].name, passes(result.verdict), kVerdictNames[result.verdict]);
    for (const std::string_view word : result.other_failures)
      fine = result.asked && excuses(number, solvers[i].name, false, word) && fine;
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

std::string KnownFailures::Conditions::text() const {
  return (query ? fmt::format(" query={}", *query) : "") + (solver.empty() ? "" : " solver=" + solver) +
         (verdict.empty() ? "" : " verdict=" + verdict);
}

bool KnownFailures::is_stale(const std::string& file, const Outcome& outcome) const {
  return !outcome.failed && (outcome.ran || !names_.exists(file));
}

void KnownFailures::note_stale(std::vector<std::string>& notes) const {
  for (const auto& [file, entries] : files_) {
    for (const Line& line : entries.lines) {
      const Outcome& outcome = entries.outcomes.at(line.conditions);
      if (!is_stale(file, outcome)) continue;
      const std::string_view change = !outcome.ran                      ? "names no file"
                                      : line.conditions.verdict.empty() ? "now passes"
                                                                        : "now passes, or fails otherwise";
      notes.push_back(fmt::format("a known failure {}: {}", change, printable(file + line.conditions.text())));
    }
  }
}

bool KnownFailures::is_dropped(const std::string& file, const Conditions& conditions) const {
  const auto entries = files_.find(file);
  if (entries == files_.end() || !entries->second.outcomes.contains(conditions)) return false;
  const Outcome& outcome = entries->second.outcomes.at(conditions);
  return is_stale(file, outcome) && (!conditions.solver.empty() || !outcome.ran);
}

void KnownFailures::write_updated(std::ostream& out) const {
  KnownFailures current(path_, true);
  for (const auto& [file, entries] : files_) {
    Entries& theirs = current.files_[file];
    for (const Line& line : entries.lines) {
      if (entries.outcomes.at(line.conditions).is_new && !theirs.outcomes.contains(line.conditions))
        theirs.add(line, {});
    }
  }
  out << kHeading << '\n';
  for (const auto& [file, entries] : current.files_) {
    for (const Line& line : entries.lines) {
      if (is_dropped(file, line.conditions)) continue;
      out << line.above << (file.find_first_of("# ") == 0 ? "./" : "") << file << line.conditions.text() << line.after
          << '\n';
    }
  }
  out << current.last_comments_;
}

}  // namespace pathproof::suite
