#include "formats/ascii_settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "formats/settings.h"
#include "formats/values.h"
#include "grid/text.h"

namespace pathproof {
namespace {

const std::vector<std::string_view>& known_keys() {
  static const std::vector<std::string_view> keys = [] {
    std::vector<std::string_view> all = rule_keys();
    all.insert(all.end(), {"expect", "agent_size", "max_step", "max_drop"});
    return all;
  }();
  return keys;
}

/// Whether a lone word after a key is a value, rather than the rest of a sentence.
bool looks_like_value(std::string_view word) {
  return to_number(word) || word == "true" || word == "false" || kCornersNames.parse(word) ||
         kChargeNames.parse(word) || kStatusNames.parse(word);
}

}  // namespace

void AsciiSettings::read(std::string_view comment) {
  comment = trimmed(comment.substr(std::min(comment.find_first_not_of("; \t"), comment.size())));
  std::size_t separator = comment.find_first_of(":=");
  if (separator == std::string_view::npos) {
    const std::vector<std::string_view> words = words_of(comment);
    if (words.size() != 2 || !looks_like_value(words[1])) return;
    separator = words[0].size();
  }
  const std::string_view key = trimmed(comment.substr(0, separator));
  const std::string_view value = trimmed(comment.substr(separator + 1));
  const std::optional<std::string_view> meant = near_miss(key, known_keys());
  if (!meant) return;
  const std::string mend = fmt::format("write '; {}: {}', or reword the comment", *meant, printable(value));
  if (*meant != key)
    throw source_.error(key, fmt::format("unknown key {}; did you mean '{}'?", in_quotes(key), *meant), mend);
  if (comment[separator] != ':') throw source_.error(comment.substr(separator), "a setting needs a colon", mend);
  if (!seen_.insert(key).second) throw source_.error(key, in_quotes(key) + " is set twice", "keep one of the two");
  source_.parse_at(value, [&] { set(key, value); });
}

void AsciiSettings::set(std::string_view key, std::string_view value) {
  if (key != "expect") {
    set_rule(rules_, key, value);
  } else if (value.find_first_of("0123456789+-.") == 0) {
    expectation_ = expect_cost(parse_number(value, "an expected cost", 0, std::numeric_limits<double>::infinity()));
  } else {
    expectation_ = expect_status(value);
  }
}

}  // namespace pathproof
