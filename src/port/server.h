#pragma once

#include <functional>
#include <istream>
#include <ostream>

#include "grid/grid.h"
#include "grid/rules.h"
#include "grid/solver.h"

namespace pathproof {

/// Prepares for a map, and returns what answers its queries. The grid does not outlive the call.
using Preparer = std::function<std::function<Answer(Cell start, Cell goal)>(const Grid&, const Rules&)>;

/// The port's side of the protocol, until the input ends. A bad request is reported in the answers that it spoils.
void serve(std::istream& in, std::ostream& out, const Preparer& prepare);

}  // namespace pathproof
