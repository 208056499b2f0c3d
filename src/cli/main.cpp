#include <iostream>
#include <new>

#include "cli/command.h"
#include "formats/input_error.h"
#include "grid/text.h"
#include "port/terminal.h"

int main(int argc, char** argv) {
  using pathproof::Exit;
  pathproof::survive_closed_pipes();
  Exit exit = Exit::bad_input;
  try {
    exit = pathproof::run_command_line({argv + std::min(argc, 1), argv + argc});
  } catch (const pathproof::InputError& error) {
    std::cerr << error.what() << '\n';
  } catch (const std::bad_alloc&) {
    std::cerr << "pathproof: error: out of memory\n  mend: try a smaller map, or fewer solvers with --solver\n";
  } catch (const std::exception& error) {
    std::cerr << "pathproof: error: " << pathproof::printable(error.what()) << '\n';
  }
  if (!std::cout.flush()) {
    std::cerr << "pathproof: error: could not write to standard output\n";
    exit = std::max(exit, Exit::bad_input);
  }
  return static_cast<int>(exit);
}
