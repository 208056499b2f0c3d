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
    all.emplace_back("expect");
    return all;
  }();
  return keys;
}

/// Whether it starts with a value, rather than going on with a sentence.
bool looks_like_value(std::string_view text) {
  const std::vector<std::string_view> words = words_of(text);
  if (words.empty()) return true;
  const std::string word = lower_case(words[0]);
  return to_number(word) || word == "true" || word == "false" || word == "yes" || text == "no" || text == "no path" ||
         kCornersNames.parse(word) || kChargeNames.parse(word) || kStatusNames.parse(word);
}

struct Setting {
  std::string_view key;
  std::string_view value;
  bool has_colon = false;
  std::string_view meant;
};

/// The setting that a comment makes or tries to make. None for prose.
std::optional<Setting> setting_in(std::string_view comment) {
  const std::size_t sign = comment.find_first_of(":=");
  const std::size_t end =
      std::min(sign == std::string_view::npos ? comment.find_first_of(" \t") : sign, comment.size());
  Setting setting{trimmed(comment.substr(0, end)), trimmed(comment.substr(std::min(end + 1, comment.size()))),
                  comment.substr(end).starts_with(':')};
  const std::optional<std::string_view> whole = near_miss(setting.key, known_keys());
  const std::optional<std::string_view> part =
      near_miss(setting.key.substr(0, setting.key.find_first_of(" _-")), known_keys());
  if (!whole && !part) return std::nullopt;
  setting.meant = whole ? *whole : *part;
  if (setting.meant == setting.key && setting.has_colon) return setting;
  const bool one_word = words_of(setting.value).size() <= 1;
  if (sign == std::string_view::npos) {
    const bool bare_value = looks_like_value(setting.value) && (one_word || setting.value == "no path");
    return bare_value ? std::optional(setting) : std::nullopt;
  }
  return (whole && one_word) || (!setting.value.empty() && looks_like_value(setting.value)) ? std::optional(setting)
                                                                                            : std::nullopt;
}

}  // namespace

bool AsciiSettings::is_setting(std::string_view text) {
  return setting_in(trimmed(text)).has_value();
}

void AsciiSettings::read(std::string_view comment) {
  const std::optional<Setting> setting =
      setting_in(trimmed(comment.substr(std::min(comment.find_first_not_of("; \t"), comment.size()))));
  if (!setting) return;
  const std::string_view key = setting->key;
  const std::string mend = fmt::format("write '; {}: VALUE', or reword the comment", setting->meant);
  if (setting->meant != key) {
    throw source_.error(key, fmt::format("unknown key {}; did you mean '{}'?", in_quotes(key), setting->meant), mend);
  }
  if (!setting->has_colon) throw source_.error(key, "a setting needs a colon and a value", mend);
  if (!seen_.insert(key).second) throw source_.error(key, in_quotes(key) + " is set twice", "keep one of the two");
  source_.parse_at(setting->value, [&] { set(key, setting->value); });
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
