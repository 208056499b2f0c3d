#include "verify/repeatability.h"

#include "base/interrupt.h"

namespace pathproof::inline verify {

std::string Change::reason() const {
  return std::string("the same query got another answer when it was asked again") +
         (is_from_a_fresh_process ? " in a fresh process" : "") +
         (other.breakdown ? ": " + other.breakdown->reason : "");
}

std::optional<Change> find_change(Port& port, const SharedMap& map, const Query& query, const Answer& first,
                                  Repeats repeats) {
  const std::uint64_t fingerprint = first.fingerprint();
  for (int i = 0; i < repeats.in_this_process + repeats.fresh_processes; ++i) {
    throw_if_interrupted();
    const bool is_fresh = i >= repeats.in_this_process;
    if (is_fresh) port.restart();
    if (is_fresh || i == 0) port.load(map);
    Answer again = port.solve_query(query);
    if (again.breakdown || again.fingerprint() != fingerprint) return Change{std::move(again), is_fresh};
  }
  return std::nullopt;
}

}  // namespace pathproof::verify
