#include "verify/port_run.h"

#include <fmt/format.h>
#include <tuple>

#include "verify/examiner.h"
#include "verify/repeatability.h"

namespace pathproof::inline verify {
namespace {

/// On one map. Each can cost a whole time-out.
constexpr int kMostRestarts = 3;
constexpr int kMostConfirmations = 3;

/// How a port fared on the maps that a fixture puts it through first.
struct EarlierMaps {
  /// The state that the maps should have built up is then lost.
  std::optional<Breakdown> breakdown;
  /// Describes the first wrong answer.
  std::string first_failure;
};

EarlierMaps play_earlier_maps(Port& port, const Scenario& scenario, const Standard& standard) {
  EarlierMaps outcome;
  for (const Scenario& earlier : scenario.before) {
    const std::unique_ptr<Oracle> oracle = earlier.map->make_oracle(standard.style, has_edits(earlier.queries));
    Examiner examiner(port, *oracle, standard);
    port.load(earlier.map);
    for (const Query& query : earlier.queries) {
      examiner.edit(query.edits);
      Trial trial = examiner.ask(query, oracle->ask_query(query, true));
      if (trial.answer.ended_process()) {
        trial.answer.breakdown->reason.insert(0, "on an earlier map, ");
        trial.answer.breakdown->asked = false;
        return {trial.answer.breakdown};
      }
      if (passes(trial.judgement.verdict) || !outcome.first_failure.empty()) continue;
      outcome.first_failure = fmt::format(
          "on an earlier map, the answer {} is {}: {}",
          query.is_for_a_path()
              ? fmt::format("from {} to {}", earlier.map->name_of(query.start), earlier.map->name_of(query.goal))
              : fmt::format("for the {} at {}", kTaskNames[query.task()], earlier.map->name_of(query.start)),
          kVerdictNames[trial.judgement.verdict], trial.judgement.reason);
    }
  }
  return outcome;
}

Judgement ask_in_a_fresh_process(Port& port, const Scenario& scenario, const Query& query, const Standard& standard,
                                 Oracle& unedited, const ReferenceResult& reference) {
  const SharedMap map = scenario.map_for(query);
  const std::unique_ptr<Oracle> edited =
      has_edits(scenario.queries) ? map->make_oracle(standard.style, false) : nullptr;
  port.restart();
  port.load(map);
  Examiner examiner(port, edited ? *edited : unedited, standard);
  return examiner.ask(query, reference).judgement;
}

/// Fails each right answer that does not come again. Only the first few get all the fresh processes that it takes to
/// be sure, and the others share one.
void check_repeatability(Port& port, const Scenario& scenario, const std::vector<Answer>& first_answers,
                         const Standard& standard, MapResult& map) {
  constexpr std::size_t kThoroughQueries = 3;
  const auto ask = [&](std::size_t i, Repeats repeats) {
    SolverResult& result = map.queries[i].results.front();
    if (!result.passed()) return;
    const Query& query = scenario.queries[i];
    const std::optional<Change> change = find_change(port, scenario.map_for(query), query, first_answers[i], repeats);
    if (!change) return;
    std::tie(result.verdict, result.reason) = std::tuple(Verdict::unrepeatable, change->reason());
    std::tie(result.path, result.witness) = std::tuple(first_answers[i].path, change->other.path);
    // A known failure for the change must not excuse a wrong answer.
    const SharedMap edited = scenario.map_for(query);
    const Judgement second =
        judge_again(change->other, query.bare(), *edited->make_oracle(standard.style, false), standard);
    if (!passes(second.verdict))
      result.add_failure(kVerdictNames[second.verdict], "that answer is wrong: " + second.reason);
  };
  // From the last, whose failure in a saved fixture needs what the process has been through.
  const std::size_t count = first_answers.size();
  for (std::size_t i = count; i-- > count - std::min(count, kThoroughQueries);) ask(i, kThoroughRepeats);
  for (std::size_t i = count - std::min(count, kThoroughQueries); i-- > 0;) ask(i, {.in_this_process = 1});
}

void confirm_failures(Port& port, const Scenario& scenario, const Standard& standard, Oracle& oracle,
                      ReferenceAnswers& references, MapResult& map) {
  int confirmed = 0;
  for (std::size_t i = 0; i < scenario.queries.size() && port.is_live() && confirmed < kMostConfirmations; ++i) {
    SolverResult& result = map.queries[i].results.front();
    if (result.passed() || result.verdict == Verdict::timeout || result.verdict == Verdict::unrepeatable) continue;
    const Judgement alone =
        ask_in_a_fresh_process(port, scenario, scenario.queries[i], standard, oracle, references.answers()[i]);
    result.fails_alone = !passes(alone.verdict);
    if (!passes(alone.verdict) && alone.verdict != result.verdict)
      result.add_failure(kVerdictNames[alone.verdict], "asked alone, " + alone.reason);
    ++confirmed;
  }
}

}  // namespace

void run_port(const Scenario& scenario, const CheckOptions& options, ReferenceAnswers& references, MapResult& map) {
  Port& port = *options.port;
  Oracle& oracle = references.oracle_at_start(0);
  const Standard standard = options.port_standard();
  map.solvers.push_back(
      {.name = options.port_name, .bound = standard.bound, .style = standard.style, .is_users = true});
  const EarlierMaps earlier = play_earlier_maps(port, scenario, standard);
  // Answers in the port's stead.
  std::optional<RecordedAnswer> given_up;
  if (earlier.breakdown) given_up.emplace(Answer{.breakdown = earlier.breakdown});
  port.load(scenario.map);

  int restarts = 0;
  std::vector<Answer> first_answers;
  for (std::size_t i = 0; i < scenario.queries.size(); ++i) {
    Query query = scenario.queries[i];
    query.wants_trace = options.keep_expanded_places && i < options.detailed_queries;
    Examiner examiner(given_up ? *given_up : port, oracle, standard);
    const double micros = examiner.edit(query.edits);
    Trial trial = examiner.ask(query, references.answers()[i]);
    trial.micros += micros;
    if (standard.is_deterministic) first_answers.push_back(trial.as_given);
    if (!given_up && trial.answer.ended_process() && ++restarts > kMostRestarts) {
      const std::string reason = fmt::format("the port had broken down {} times on this map", restarts);
      given_up.emplace(Answer{.breakdown = Breakdown::not_asked(trial.answer.breakdown->verdict, reason)});
    }
    SolverResult& result = map.queries[i].results.front();
    result = examiner.result_of(std::move(trial), *scenario.map);
    if (!result.passed()) result.log = port.log_tail();
    if (result.passed() && i >= options.detailed_queries && !options.keep_paths && !options.keep_port_paths)
      result.drop_places();
    if (options.on_search) options.on_search();
  }

  if (standard.is_deterministic && port.is_live() && !given_up)
    check_repeatability(port, scenario, first_answers, standard, map);
  // Afterwards, so that the restarts do not hide what the queries do to each other.
  confirm_failures(port, scenario, standard, oracle, references, map);
  // Earlier maps have no results of their own, so the first query reports a wrong answer there.
  if (!earlier.first_failure.empty())
    map.queries.front().results.front().add_failure(kEarlierMap, earlier.first_failure);
}

}  // namespace pathproof::verify
