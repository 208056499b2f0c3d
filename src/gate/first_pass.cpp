#include "gate/first_pass.h"

#include <fmt/format.h>

#include "base/stopwatch.h"
#include "base/text.h"
#include "gate/effort.h"

namespace pathproof::inline gate {
namespace {

constexpr std::size_t kMostObservations = 120'000;
constexpr Calls kCallsForFailures = 30'000;
/// With this many failures, a sample of the remaining maps is evidence enough.
constexpr std::size_t kPlentyOfFailures = 200;
constexpr std::size_t kSampleStride = 7;
/// A port that is too slow for a far larger map may have faults that show on these.
constexpr std::size_t kLargestAfterATimeOut = 400;

class FirstPassRunner {
 public:
  FirstPassRunner(Port& port, const GateOptions& options, GateResult& result)
      : port_(port), options_(options), result_(result) {}

  FirstPass run(const std::function<void(double)>& on_progress) {
    const GateSpace& space = *options_.space;
    const std::size_t cases = space.fixed_cases() + options_.seeded_cases;
    const Stopwatch watch;
    std::size_t index = 0;
    for (; index < cases && !has_enough(); ++index) {
      const double time_used = options_.seconds ? watch.seconds() / *options_.seconds : 0;
      if (time_used >= 1 && !is_trap(index)) {
        result_.cut_short = index <= space.fixed_cases();
        break;
      }
      on_progress(std::max(time_used, static_cast<double>(index) / static_cast<double>(cases)));
      const bool is_wanted = !port_.is_live() || failures_ < kPlentyOfFailures || index % kSampleStride == 0;
      if (!is_wanted || !examine(options_.case_at(index))) leave_out(index);
    }
    // Among the seeded maps, --time is the planned end.
    if (index < cases && (has_enough() || result_.cut_short)) leave_out(index);
    if (first_left_out_) mark_unfinished_groups(*first_left_out_);
    if (first_missed_line_) note_missed_lines(*first_missed_line_);
    return std::move(first_pass_);
  }

 private:
  bool has_enough() const {
    return port_.is_live() && (failing_calls_ > kCallsForFailures || timed_out_ || failures_ > kMostObservations / 10);
  }

  bool is_trap(std::size_t index) const {
    return index < options_.space->fixed_cases() && options_.space->case_at(index).group == kTrapsGroup;
  }

  void leave_out(std::size_t index) { first_left_out_ = first_left_out_.value_or(index); }

  /// The seeded groups take turns, so a gap leaves them all unfinished.
  void mark_unfinished_groups(std::size_t gap) {
    for (Coverage& row : result_.coverage) {
      row.is_finished = (row.group == kTrapsGroup && !is_trap(gap)) ||
                        (row.group == kExhaustiveGroup && gap >= options_.space->fixed_cases());
    }
  }

  /// False if it stopped before the last query.
  bool examine(Case one) {
    const auto scenario = std::make_shared<const Scenario>(std::move(one.scenario));
    const auto is_too_large = [&] { return keeps_to_small_maps_ && scenario->map->places() > kLargestAfterATimeOut; };
    if (is_too_large()) return false;
    auto row = std::ranges::find(result_.coverage, one.group, &Coverage::group);
    Coverage& coverage =
        row != result_.coverage.end() ? *row : result_.coverage.emplace_back(Coverage{std::string(one.group)});
    if (!scenario->queries.empty()) ++coverage.maps;
    if (!coverage.largest || scenario->map->places() > coverage.largest->places()) coverage.largest = scenario->map;
    Standard standard = options_.standard;
    standard.notes_missed_lines = true;
    Observer observer(port_, scenario, standard);
    for (const Query& query : scenario->queries) {
      if (has_enough() || is_too_large()) return false;
      Observation seen = observer.ask(query);
      seen.group = one.group;
      ++result_.queries;
      ++coverage.queries;
      if (!seen.reference.cost) ++coverage.unreachable;
      coverage.longest_search = std::max(coverage.longest_search, seen.reference.expanded);
      if (seen.judgement.cost && seen.reference.cost) measure_path(seen);
      first_pass_.work.add(seen);
      record(std::move(seen));
    }
    return true;
  }

  void measure_path(const Observation& seen) {
    const double cost = *seen.judgement.cost;
    const double optimum = *seen.reference.cost;
    if (optimum > 0) result_.worst_ratio = std::max(result_.worst_ratio.value_or(0), cost / optimum);
    result_.quality.add(*seen.map, seen.judgement.verdict, cost, optimum, seen.judgement.shortest);
    result_.quality.add(seen.judgement.caveats);
    if (seen.judgement.tests_straight_line) ++result_.straight_line_tests.value();
    if (seen.judgement.missed_line && missed_lines_++ == 0) first_missed_line_ = seen;
  }

  void note_missed_lines(const Observation& first) {
    const std::string evidence = fmt::format(
        "{} across open, even ground did not take the straight line; from {} to {} the path costs {:.3f}, and the line "
        "{:.3f}",
        counted(missed_lines_, "path", "paths"), first.map->name_of(first.start), first.map->name_of(first.goal),
        *first.judgement.cost, *first.judgement.missed_line);
    result_.notes.push_back({"not_straight", evidence, "--straight-lines"});
  }

  void record(Observation seen) {
    std::vector<Observation>& all = first_pass_.observations;
    if (!seen.passed()) {
      ++failures_;
      const bool is_late = seen.judgement.verdict == Verdict::timeout;
      if (is_late && port_.is_live() && seen.places() > 4 * kLargestAfterATimeOut) {
        keeps_to_small_maps_ = true;
      } else {
        failing_calls_ += calls_for(seen.answer, seen.places());
        timed_out_ = is_late;
      }
      const bool known =
          std::ranges::any_of(first_pass_.kinds, [&](const auto& kind) { return kind.first == seen.kind(); });
      if (!known) first_pass_.kinds.emplace_back(seen.kind(), port_.log_tail());
    }
    if (all.size() >= kMostObservations + failures_) {
      const auto middle = all.end() - kMostObservations / 2;
      all.erase(std::remove_if(all.begin(), middle, [](const Observation& old) { return old.passed(); }), middle);
    }
    all.push_back(std::move(seen));
  }

  Port& port_;
  const GateOptions& options_;
  GateResult& result_;
  FirstPass first_pass_{.work = WorkMeter(options_)};
  /// How many paths that passed did not take the straight line across open ground, and the first of them.
  std::size_t missed_lines_ = 0;
  std::optional<Observation> first_missed_line_;
  std::optional<std::size_t> first_left_out_;
  std::size_t failures_ = 0;
  Calls failing_calls_ = 0;
  bool timed_out_ = false;
  bool keeps_to_small_maps_ = false;
};

}  // namespace

void FirstPass::add_late_failure(Observation failure, Port& port) {
  if (failure.group.empty()) failure.group = kTrapsGroup;
  kinds.emplace_back(failure.kind(), port.log_tail());
  observations.push_back(std::move(failure));
}

FirstPass run_first_pass(Port& port, const GateOptions& options, GateResult& result,
                         const std::function<void(double)>& on_progress) {
  return FirstPassRunner(port, options, result).run(on_progress);
}

}  // namespace pathproof::gate
