#pragma once

#include <cstddef>

#include "check/stopwatch.h"
#include "port/terminal.h"

namespace pathproof {

/// A bar on standard error, when that is a terminal and the work is slow. It is gone again afterwards.
class Progress {
 public:
  explicit Progress(std::size_t total) : total_(total) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance();

 private:
  std::size_t total_;
  std::size_t done_ = 0;
  bool on_terminal_ = terminal_of(Stream::err).has_value();
  bool shown_ = false;
  Stopwatch watch_;
  double next_update_ = 0.5;
};

}  // namespace pathproof
