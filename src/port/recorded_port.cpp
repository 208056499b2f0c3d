#include "port/recorded_port.h"

#include <fmt/format.h>

#include <map>

#include "base/hash.h"
#include "base/input_error.h"
#include "base/text.h"
#include "port/protocol.h"

namespace pathproof::inline port {
namespace {

constexpr std::string_view kSameRun = "answer every request, and judge with the same seed and flags that wrote them";

class RecordedPort final : public Port {
 public:
  RecordedPort(std::string name, std::string_view text) : name_(std::move(name)) {
    std::size_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
      ++number;
      Reply reply = parse_reply(line, std::nullopt);
      if (reply.kind == Reply::Kind::log || reply.kind == Reply::Kind::hello) continue;
      if (!reply.number) throw error(number, reply.answer.breakdown->reason, "write each answer as one line of JSON");
      const bool stray = reply.kind == Reply::Kind::stray;
      const auto known = answers_.find(*reply.number);
      if (known != answers_.end() && stray) continue;
      if (known != answers_.end() && !known->second.stray) {
        throw error(number, fmt::format("id {} was answered on line {} too", *reply.number, known->second.line),
                    "start from an empty file");
      }
      answers_[*reply.number] = {std::string(line), number, stray};
    }
  }

  void load(SharedMap map) override {
    map_ = std::move(map);
    ids_.load(*map_);
  }

  void edit(std::span<const Edit> edits) override { load(map_->edited(edits)); }

  Answer solve_query(const Query& query) override {
    const std::int64_t id = ids_.next(map_->space(), query);
    ++asked_;
    auto entry = answers_.extract(id);
    if (entry) return parse_reply(entry.mapped().text, Asked{&map_->space(), query.task()}).answer;
    throw InputError(
        fmt::format("{}: error: the answer to query {} (id {}) is missing\n  fix: {}", name_, asked_, id, kSameRun));
  }

  void finish() override {
    for (const auto& [id, entry] : answers_) {
      if (!entry.stray) throw error(entry.line, fmt::format("id {} answers no request of this run", id), kSameRun);
    }
  }

 private:
  struct Entry {
    /// It can be read only once the space of its query is known.
    std::string text;
    std::size_t line = 0;
    bool stray = false;
  };

  InputError error(std::size_t line, std::string_view problem, std::string_view fix) const {
    return InputError(fmt::format("{}:{}:1: error: {}\n  fix: {}", name_, line, problem, fix));
  }

  std::string name_;
  std::map<std::int64_t, Entry> answers_;
  SharedMap map_;
  RequestIds ids_;
  std::size_t asked_ = 0;
};

}  // namespace

void RequestIds::load(const Map& map) {
  map_hash_ = hash_of(map_identity(map));
}

std::int64_t RequestIds::next(const Space& space, const Query& query) {
  const std::uint64_t hash = hash_of(query_request(space, static_cast<std::int64_t>(used_.size()), query), map_hash_);
  constexpr std::int64_t kLargest = (std::int64_t{1} << 31) - 1;
  auto id = static_cast<std::int64_t>((hash ^ hash >> 32) % kLargest) + 1;
  while (!used_.insert(id).second) id = id % kLargest + 1;
  return id;
}

void RequestWriter::write(const Scenario& scenario) {
  for (const Scenario& earlier : scenario.before) write(earlier);
  // A file has no hello in which to offer edits, so each changed map is written whole.
  SharedMap map = scenario.map;
  const Space& space = map->space();
  for (const Query& query : scenario.queries) {
    if (&query == scenario.queries.data() || !query.edits.empty()) {
      map = with_edits(map, query.edits);
      ids_.load(*map);
      out_ << map_request(*map);
    }
    out_ << query_request(space, ids_.next(space, query), query);
  }
  queries_ += scenario.queries.size();
}

std::unique_ptr<Port> recorded_port(const std::string& name, std::string_view text) {
  return std::make_unique<RecordedPort>(name, text);
}

}  // namespace pathproof::port
