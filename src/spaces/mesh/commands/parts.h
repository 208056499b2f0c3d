#pragma once

#include "command/front_end.h"

// The parts of the mesh's front end.

namespace pathproof::mesh {

std::unique_ptr<FixtureReader> make_reader();
std::unique_ptr<CaseMaker> make_case_maker();
std::string_view starter(Language language);

std::unique_ptr<Command> make_convert_command(MapInput& input);
std::unique_ptr<Command> make_lint_command(MapInput& input);

}  // namespace pathproof::mesh
