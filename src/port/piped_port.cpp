#include "port/piped_port.h"

#include <fmt/format.h>

#include <utility>

#include "base/input_error.h"
#include "base/os/process.h"
#include "base/os/shell.h"
#include "base/text.h"
#include "port/lines.h"
#include "port/protocol.h"

namespace pathproof::inline port {
namespace {

using Clock = Process::Clock;

constexpr std::size_t kLargeMapPlaces = 10'000;

Clock::time_point in_seconds(double seconds) {
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

class PipedPort final : public Port {
 public:
  PipedPort(std::vector<std::string> command, Timeouts timeouts) : command_(std::move(command)), timeouts_(timeouts) {
    start();
  }

  bool is_live() const override { return true; }
  void hurry(std::optional<double> seconds) override { hurried_ = seconds; }

  void load(SharedMap map) override {
    const Space& space = map->space();
    if (!space.is_known_to_every_port && !supports(space.name)) {
      throw InputError(fmt::format(
          "pathproof: error: the port does not take a {0}: its hello does not list \"{0}\" under \"supports\"\n"
          "  fix: start from the adapter that this prints: pathproof adapter LANG --space {0}",
          space.name));
    }
    map_ = std::move(map);
    edits_.clear();
    map_sent_ = false;
  }

  void edit(std::span<const Edit> edits) override {
    edits_.insert(edits_.end(), edits.begin(), edits.end());
    map_sent_ = map_sent_ && supports("edit");
    unsent_edits_ += edit_request(map_->space(), {edits.begin(), edits.end()});
  }

  void restart() override {
    if (last_id_ > 0) process_.reset();
  }

  bool gives_traces() const override { return supports("trace"); }

  Answer solve_query(const Query& asked) override {
    require_support(asked.task());
    task_ = asked.task();
    wants_trace_ = asked.wants_trace && asked.is_for_a_path() && gives_traces() && map_->space().has_states;
    try {
      if (!process_) start();
    } catch (const PortError& error) {
      const std::string_view message = error.what();
      return break_down(Verdict::crash,
                        "the port would not start again: " + std::string(message.substr(0, message.find('\n'))));
    }
    const bool may_prepare = (!map_sent_ || !unsent_edits_.empty()) && map_->places() >= kLargeMapPlaces;
    const double usual = may_prepare ? std::max(timeouts_.startup, timeouts_.query) : timeouts_.query;
    const double seconds = std::min(usual, hurried_.value_or(usual));
    const std::string query = query_request(map_->space(), ++last_id_, asked, wants_trace_);
    if (!map_sent_) map_ = with_edits(map_, std::exchange(edits_, {}));
    process_->send((std::exchange(map_sent_, true) ? unsent_edits_ : map_request(*map_)) + query);
    unsent_edits_.clear();

    const Clock::time_point deadline = in_seconds(seconds);
    path_in_log_ = false;
    Reply reply;
    while (next_reply(deadline, reply)) {
      if (reply.kind == Reply::Kind::hello) continue;
      if (reply.number.value_or(last_id_) == last_id_) return std::move(reply.answer);
      return break_down(Verdict::protocol,
                        fmt::format("the port answered id {}, but was asked id {}", *reply.number, last_id_));
    }
    if (state_ == Process::State::ended) return break_down(Verdict::crash, "the port " + process_->describe_end());
    if (path_in_log_ || output_.unfinished().find("\"path\"") != std::string_view::npos) {
      return break_down(
          Verdict::timeout,
          fmt::format(
              "no answer within {} s; its output mentions a path, but an answer is a whole line of JSON with an \"id\"",
              seconds));
    }
    const std::string_view detail = process_->has_unsent() ? ", and has not read its input" : "";
    return break_down(Verdict::timeout, fmt::format("no answer within {} s{} ({} allows more)", seconds, detail,
                                                    may_prepare ? "--startup-timeout" : "--timeout"));
  }

  std::vector<std::string> log_tail() override {
    LogTail tail = log_;
    tail.add(errors_.unfinished());
    for (const std::string_view line : split(output_.unfinished().substr(0, 4096), '\n')) tail.add(line);
    return tail.lines();
  }

  /// End of input means exit. A moment's grace lets the port write its coverage or profile.
  void finish() override {
    if (!process_) return;
    process_->close_input();
    const Clock::time_point deadline = in_seconds(1);
    for (Reply ignored; next_reply(deadline, ignored);) {
    }
    process_.reset();
  }

 private:
  bool supports(std::string_view word) const { return std::ranges::count(supported_, word) > 0; }

  void require_support(Task task) const {
    if (task == Task::path || supports(kTaskNames[task])) return;
    throw InputError(fmt::format(
        "pathproof: error: the port's hello does not list \"{0}\" under \"supports\", so it cannot be asked for that\n"
        "  fix: {1}start from the adapter that this prints: pathproof adapter LANG{2} --task {0}",
        kTaskNames[task], task == Task::nearest ? "ask for one goal at a time, or " : "",
        map_->space().is_known_to_every_port ? "" : fmt::format(" --space {}", map_->space().name)));
  }

  /// Room for a path through every place, or a field or a trace, in a generous notation.
  std::size_t longest_line() const {
    constexpr std::size_t kAtLeast = std::size_t{1} << 20;
    if (!map_) return kAtLeast;
    // On a mesh, a smoothed path may have many points in each polygon.
    const std::size_t bytes_a_place = wants_trace_ || !map_->space().has_states ? 1024
                                      : task_ == Task::field                    ? 128
                                                                                : 48;
    return kAtLeast + bytes_a_place * map_->places();
  }

  void start() {
    output_ = {};
    errors_ = {};
    log_ = {};
    last_id_ = 0;
    map_sent_ = false;
    try {
      process_.emplace(command_);
    } catch (const BadValue& error) {
      blame_script();
      throw not_started(std::string("cannot be started: ") + error.what(), error.fix);
    }
    process_->send(hello_request());
    const Clock::time_point deadline = in_seconds(timeouts_.startup);
    for (Reply reply; next_reply(deadline, reply);) {
      if (reply.kind != Reply::Kind::hello) continue;
      supported_ = std::move(reply.supports);
      if (reply.number == 1) return;
      throw not_started("does not speak protocol 1", R"(answer with {"type":"hello","protocol":1})");
    }
    if (state_ == Process::State::ended) blame_script();
    throw not_started(state_ == Process::State::ended ? process_->describe_end() + " before it said hello"
                                                      : fmt::format("did not say hello within {} s", timeouts_.startup),
                      "it must answer the first line with {\"type\":\"hello\",\"protocol\":1} and flush its output; "
                      "'pathproof adapter LANG' prints a starter");
  }

  /// Throws if the port is a script that the system cannot run.
  void blame_script() {
    if (const std::optional<BadValue> fault = fault_in_script(command_.front()))
      throw not_started(std::string("cannot be started: ") + fault->what(), fault->fix);
  }

  PortError not_started(std::string_view problem, std::string_view fix) {
    process_.reset();
    std::string message = fmt::format("the port {} {}\n", in_quotes(command_.front()), problem);
    for (const std::string& line : log_tail()) message += "  | " + line + '\n';
    return PortError(fmt::format("{}  fix: {}", message, fix));
  }

  Answer break_down(Verdict verdict, std::string reason) {
    process_.reset();
    return {.breakdown = Breakdown{verdict, std::move(reason), true}};
  }

  /// The next line that is not for the log. False when the time is up or the output over; see state_.
  bool next_reply(Clock::time_point deadline, Reply& reply) {
    const std::size_t longest = longest_line();
    for (state_ = Process::State::running;; state_ = process_->pump(deadline, output_.buffer(), errors_.buffer())) {
      if (state_ == Process::State::ended) output_.buffer() += '\n';
      while (const auto line = errors_.next(LogTail::kLongestLine)) log_.add(line->text);
      while (const auto line = output_.next(longest)) {
        reply =
            parse_reply(line->text, map_ ? std::optional(Asked{&map_->space(), task_}) : std::nullopt, line->complete);
        if (reply.kind != Reply::Kind::log && (reply.kind != Reply::Kind::stray || reply.number == last_id_))
          return true;
        log_.add(line->text);
        path_in_log_ = path_in_log_ || line->text.find("\"path\"") != std::string_view::npos ||
                       line->text.find("'path'") != std::string_view::npos;
      }
      if (state_ != Process::State::running) return false;
    }
  }

  std::vector<std::string> command_;
  Timeouts timeouts_;
  std::optional<double> hurried_;
  std::optional<Process> process_;
  Process::State state_ = Process::State::running;
  LineReader output_;
  LineReader errors_;
  LogTail log_;
  SharedMap map_;
  /// Those that `map_` lacks, for a process that has to be sent the map whole.
  std::vector<Edit> edits_;
  std::string unsent_edits_;
  std::vector<std::string> supported_;
  bool map_sent_ = false;
  /// Of the last query.
  Task task_ = Task::path;
  bool wants_trace_ = false;
  bool path_in_log_ = false;
  std::int64_t last_id_ = 0;
};

}  // namespace

std::unique_ptr<Port> start_port(std::vector<std::string> command, Timeouts timeouts) {
  return std::make_unique<PipedPort>(std::move(command), timeouts);
}

}  // namespace pathproof::port
