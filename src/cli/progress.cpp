#include "cli/progress.h"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

namespace pathproof {

Progress::~Progress() {
  if (shown_) std::cerr << "\r\x1b[K";
}

void Progress::advance() {
  ++done_;
  if (!on_terminal_ || watch_.seconds() < next_update_) return;
  next_update_ = watch_.seconds() + 0.1;
  shown_ = true;
  const std::size_t percent = 100 * done_ / std::max(total_, done_);
  std::cerr << fmt::format("\r[{:<25}] {}%\x1b[K", std::string(percent / 4, '='), percent);
}

}  // namespace pathproof
