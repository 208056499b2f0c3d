#include <iostream>
#include <new>

#include "cli/command.h"
#include "grid/input_error.h"
#include "grid/interrupt.h"
#include "grid/port.h"
#include "grid/text.h"
#include "port/signals.h"

int main(int argc, char** argv) {
  using pathproof::Exit;
  pathproof::survive_closed_pipes();
  Exit exit = Exit::bad_input;
  try {
    exit = pathproof::run_command_line({argv + std::min(argc, 1), argv + argc});
  } catch (const pathproof::InputError& error) {
    std::cerr << error.what() << '\n';
  } catch (const pathproof::PortError& error) {
    std::cerr << "pathproof: error: " << error.what() << '\n';
    exit = Exit::no_port;
  } catch (const pathproof::Interrupted&) {
    std::cerr << "pathproof: interrupted\n";
  } catch (const std::bad_alloc&) {
    std::cerr << "pathproof: error: out of memory\n  mend: try a smaller map, or fewer solvers with --solver\n";
  } catch (const std::exception& error) {
    std::cerr << "pathproof: error: " << pathproof::printable(error.what()) << '\n';
  }
  if (!std::cout.flush()) {
    std::cerr << "pathproof: error: could not write to standard output\n";
    exit = std::max(exit, Exit::bad_input);
  }
  pathproof::die_of_stop_signal();
  return static_cast<int>(exit);
}
