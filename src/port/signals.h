#pragma once

namespace pathproof {

/// Makes a write to a closed pipe, or past a limit on file size, fail instead of ending the process.
void survive_failed_writes();

/// From now on Ctrl-C, SIGTERM and SIGHUP set stop_signal. A second one ends the process at once.
void stop_gently_on_signals();

/// Ends the process by the signal that stopped the run, if one did, so that a calling shell stops too.
void die_of_stop_signal();

}  // namespace pathproof
