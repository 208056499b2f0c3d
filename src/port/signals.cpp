#include "port/signals.h"

#include <csignal>

#include "grid/interrupt.h"

namespace pathproof {

void survive_failed_writes() {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  // A handler, since a port would inherit an order to ignore it.
  static_cast<void>(std::signal(SIGXFSZ, [](int) {}));
}

void stop_gently_on_signals() {
  struct sigaction action {};
  action.sa_handler = [](int signal) { stop_signal = signal; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    // nohup ignores SIGHUP on purpose.
    if (signal != SIGHUP || before.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
}

void die_of_stop_signal() {
  const int signal = stop_signal;
  if (signal == 0) return;
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

}  // namespace pathproof
