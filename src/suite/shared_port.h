#pragma once

#include <atomic>
#include <memory>

#include "verify/check.h"

namespace pathproof::inline suite {

/// What the ports of one run have cost it, so that a broken port cannot keep a large suite going for hours.
struct BreakdownCount {
  std::atomic<int> hangs = 0;
  std::atomic<int> deaths = 0;
};

/// One worker's port, which serves fixture after fixture.
class SharedPort final : public Port {
 public:
  SharedPort(std::unique_ptr<Port> port, BreakdownCount& breakdowns)
      : port_(std::move(port)), breakdowns_(breakdowns) {}

  /// A failure is confirmed in a fresh process. If it needed an earlier fixture, the result names them.
  MapResult check(const std::string& file, const Scenario& scenario, CheckOptions options);

  void load(SharedMap map) override { port_->load(std::move(map)); }
  void edit(std::span<const Edit> edits) override { port_->edit(edits); }
  Answer solve_query(const Query& query) override;
  bool is_live() const override { return port_->is_live() && !is_given_up(); }
  void restart() override {
    port_->restart();
    seen_.clear();
  }
  std::vector<std::string> log_tail() override { return port_->log_tail(); }
  void finish() override { port_->finish(); }

 private:
  bool is_given_up() const;

  std::unique_ptr<Port> port_;
  BreakdownCount& breakdowns_;
  /// The last fixtures since the last restart.
  std::vector<std::string> seen_;
};

}  // namespace pathproof::suite
