#include "input/printed_points.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "input/values.h"

namespace pathproof::inline input {
namespace {

constexpr std::string_view kNameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.";

/// The length of the `(`, `[` or `name(` that the text starts with, or 0.
std::size_t opening_length(std::string_view text) {
  if (text.starts_with('[')) return 1;
  const std::size_t name = std::min(text.find_first_not_of(kNameLetters), text.size());
  return text.substr(name).starts_with('(') && !to_number(text.substr(0, name)) ? name + 1 : 0;
}

/// C# and C++ write 1.5f.
std::string_view without_float_suffix(std::string_view word) {
  return word.substr(0, word.size() - (word.ends_with('f') ? 1 : 0));
}

class PrintedPointsReader {
 public:
  PrintedPointsReader(const Source& source, std::string_view text, std::size_t most_numbers, const PointVisitor& visit)
      : source_(source), rest_(text), most_numbers_(most_numbers), visit_(visit) {}

  void read() {
    open_.push_back({.opening = rest_});
    while (skip_separators()) {
      if (rest_.starts_with(')') || rest_.starts_with(']')) {
        close();
      } else if (const std::size_t length = opening_length(rest_); length > 0) {
        open(length);
      } else {
        read_word();
      }
    }
    if (open_.size() > 1)
      throw source_.error(open_.back().opening, "this bracket is never closed", "the file may have been cut short");
    check_list(open_.back());
  }

 private:
  /// What is inside a pair of brackets, so far.
  struct Group {
    std::string_view opening;
    std::vector<double> numbers;
    /// One letter for each `x=`, `y=` or `z=`.
    std::string axes;
    std::size_t points = 0;
    std::size_t lists = 0;
  };

  InputError fault(std::string_view at, std::string_view problem) const {
    return source_.error(at, problem, "print only the path, as in [(0, 0), (1, 0)], or None if there is none");
  }

  /// Returns whether anything is left.
  bool skip_separators() {
    while (true) {
      rest_ = without_leading(rest_, " \t\n,;\"");
      if (rest_.starts_with('#') || rest_.starts_with("```")) {
        take_line(rest_);
      } else if (rest_.starts_with("->") || rest_.starts_with("new ")) {
        rest_.remove_prefix(rest_.starts_with("->") ? 2 : 4);
      } else {
        return !rest_.empty();
      }
    }
  }

  void open(std::size_t length) {
    if (open_.size() > kMaxNesting)
      throw fault(rest_, fmt::format("the path is over the nesting limit of {}", kMaxNesting));
    open_.push_back({.opening = rest_.substr(0, length)});
    rest_.remove_prefix(length);
  }

  void read_word() {
    const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\n,;\"()[]=", 1));
    rest_.remove_prefix(word.size());
    if (rest_.starts_with('=') && (word == "x" || word == "y" || (word == "z" && most_numbers_ == 3))) {
      open_.back().axes += word;
      rest_.remove_prefix(1);
    } else if (rest_.starts_with('=') && word == "dtype") {
      rest_.remove_prefix(std::min(rest_.find_first_of(",)\n"), rest_.size()));
    } else if (const std::optional<double> number = to_number(without_float_suffix(word))) {
      add_number(*number);
    } else {
      throw fault(word, in_quotes(word) + " is not a coordinate");
    }
  }

  void add_number(double number) {
    Group& group = open_.back();
    if (group.numbers.size() == most_numbers_) {
      throw fault(group.opening, most_numbers_ == 2
                                     ? "this has more than two numbers, so it does not show which are x and y"
                                     : "this has more than three numbers, so it is not a point");
    }
    group.numbers.push_back(number);
  }

  void check_list(const Group& group) const {
    if (!group.numbers.empty()) throw fault(group.opening, "this holds a number that is in no point");
    if (group.lists > 1 || (group.lists == 1 && group.points > 0))
      throw fault(group.opening, "this holds more than one path");
  }

  void close() {
    if (open_.size() == 1 || open_.back().opening.ends_with('(') != rest_.starts_with(')'))
      throw fault(rest_, "this bracket closes nothing");
    rest_.remove_prefix(1);
    const Group group = std::move(open_.back());
    open_.pop_back();
    if (group.numbers.empty() || group.points + group.lists > 0) {
      check_list(group);
      // Each line may have its one point in a list.
      const bool is_lone_point = open_.size() == 1 && group.points == 1;
      ++(is_lone_point ? open_.back().points : open_.back().lists);
    } else if (group.numbers.size() == 1 && group.opening.size() > 1) {
      // A number with its type, as in np.int64(3).
      add_number(group.numbers[0]);
    } else {
      visit_({group.opening, in_order_of_axes(group), !group.axes.empty()});
      ++open_.back().points;
    }
  }

  std::vector<double> in_order_of_axes(const Group& group) const {
    const std::string_view axes = std::string_view("xyz").substr(0, group.numbers.size());
    if (axes.size() < 2 || (!group.axes.empty() && !std::ranges::is_permutation(group.axes, axes)))
      throw fault(group.opening, "this is not a point");
    std::vector<double> numbers = group.numbers;
    for (std::size_t i = 0; i < group.axes.size(); ++i) numbers[axes.find(group.axes[i])] = group.numbers[i];
    return numbers;
  }

  const Source& source_;
  std::string_view rest_;
  std::size_t most_numbers_;
  const PointVisitor& visit_;
  /// The first stands for the whole file.
  std::vector<Group> open_;
};

}  // namespace

bool opens_printed_points(std::string_view line) {
  return opening_length(line.substr(line.starts_with("new ") ? 4 : 0)) > 0;
}

void read_printed_points(const Source& source, std::string_view text, std::size_t most_numbers,
                         const PointVisitor& visit) {
  PrintedPointsReader(source, text, most_numbers, visit).read();
}

}  // namespace pathproof::input
