#pragma once

#include <cstdint>
#include <memory>
#include <ostream>
#include <string_view>
#include <unordered_set>

#include "model/planner.h"
#include "model/scenario.h"

// For engines that cannot use a pipe: requests go to one file, and answers come from another.

namespace pathproof::inline port {

/// Ids below 2^31, made from the query, its place, its map and its rules, so that no other run's answer fits.
class RequestIds {
 public:
  void load(const Map& map);
  std::int64_t next(const Space& space, const Query& query);

 private:
  std::uint64_t map_hash_ = 0;
  std::unordered_set<std::int64_t> used_;
};

class RequestWriter {
 public:
  explicit RequestWriter(std::ostream& out) : out_(out) {}

  /// With the maps that come before it.
  void write(const Scenario& scenario);
  std::size_t queries() const { return queries_; }

 private:
  std::ostream& out_;
  RequestIds ids_;
  std::size_t queries_ = 0;
};

/// Answers from the text of a file. Throws InputError, then or later, for one that is missing, repeated or not asked
/// for.
std::unique_ptr<Port> recorded_port(const std::string& name, std::string_view text);

}  // namespace pathproof::port
