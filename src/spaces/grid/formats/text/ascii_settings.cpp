#include "spaces/grid/formats/text/ascii_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "input/fixture_parts.h"
#include "input/values.h"
#include "spaces/grid/formats/settings.h"

namespace pathproof::grid {
namespace {

const std::vector<std::string_view> kSettingKeys = [] {
  std::vector<std::string_view> keys = rule_keys();
  keys.emplace_back("expect");
  return keys;
}();

/// Whether it starts with a value, rather than going on with a sentence.
bool looks_like_value(std::string_view text) {
  const std::vector<std::string_view> words = words_of(text);
  if (words.empty()) return true;
  const std::string word = lower_case(words[0]);
  return to_number(word) || word == "true" || word == "false" || word == "yes" || text == "no" || text == "no path" ||
         kCornersNames.parse(word) || kChargeNames.parse(word) || kHexNames.parse(word) ||
         kCostModelNames.parse(word) || kTurnChargeNames.parse(word) || kStatusNames.parse(word);
}

bool names_a_layout(std::string_view value) {
  const std::string word = lower_case(value);
  return word.starts_with("odd") || word.starts_with("even") || word == "true" || word == "yes";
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
  const std::optional<std::string_view> whole = near_miss(setting.key, kSettingKeys);
  const std::optional<std::string_view> part =
      near_miss(setting.key.substr(0, setting.key.find_first_of(" _-")), kSettingKeys);
  if (!whole && !part) return std::nullopt;
  // A word of three letters is a near miss of many others, and common in titles.
  if ((whole ? whole : part) == "hex" && !names_a_layout(setting.value) && !(setting.key == "hex" && setting.has_colon))
    return std::nullopt;
  setting.meant = whole ? *whole : *part;
  if (setting.meant == setting.key && setting.has_colon) return setting;
  const bool one_word = words_of(setting.value).size() <= 1;
  if (sign == std::string_view::npos) {
    const bool bare_value = looks_like_value(setting.value) && (one_word || setting.value == "no path");
    return bare_value ? std::optional(setting) : std::nullopt;
  }
  const bool has_value = (whole && one_word) || (!setting.value.empty() && looks_like_value(setting.value));
  return has_value ? std::optional(setting) : std::nullopt;
}

/// What may stand between a key and its value: a sign, quotes, the separator of a table, and the bytes of a full-width
/// colon and a no-break space.
constexpr std::string_view kAfterKey = " \t:=>,;|\"'*`\xEF\xBC\x9A\xC2\xA0";

bool is_key_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// If the text starts with this key, in any case and with `-` or a blank for `_`, the word that follows it.
std::optional<std::string> value_after(std::string_view key, std::string_view text) {
  const auto same = [](char wanted, char letter) {
    return wanted == '_' ? letter == '_' || letter == '-' || letter == ' ' : wanted == (letter | ' ');
  };
  if (text.size() <= key.size() || !std::equal(key.begin(), key.end(), text.begin(), same)) return std::nullopt;
  const std::size_t start = text.find_first_not_of(kAfterKey, key.size());
  if (start == key.size() || start == std::string_view::npos) return std::nullopt;
  const std::string rest = lower_case(text.substr(start, 32));
  if (rest.starts_with("no path")) return "no_path";
  const std::size_t end = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.-");
  return std::string(without_trailing(rest.substr(0, end), ".-"));
}

bool is_valid_setting(std::string_view key, const std::string& value) {
  try {
    Rules rules;
    if (key != "expect") {
      set_rule(rules, key, value);
    } else if (!to_number(value)) {
      expect_status(value);
    }
    return true;
  } catch (const BadValue&) {
    return false;
  }
}

/// Whether the key at this place is just a word in a sentence, as in "we expect 3 turns".
bool is_mid_sentence(std::string_view text, std::size_t at, std::size_t length) {
  const std::string_view before = text.substr(0, at);
  const std::string_view after = text.substr(at + length);
  return before.ends_with(' ') && std::ranges::any_of(before, is_key_letter) && after.starts_with(' ') &&
         after.find_first_not_of(kAfterKey) == after.find_first_not_of(' ');
}

/// Where the text has a key and a value that the key could have, among whatever else.
std::optional<Setting> setting_anywhere_in(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_key_letter(text[at]) || (at > 0 && is_key_letter(text[at - 1]))) continue;
    for (const std::string_view key : kSettingKeys) {
      const std::optional<std::string> value = value_after(key, text.substr(at));
      if (!value || !is_valid_setting(key, *value) || is_mid_sentence(text, at, key.size())) continue;
      const std::string_view sign = trimmed(text.substr(at + key.size(), 3));
      return Setting{text.substr(at, key.size()), {}, sign.find_first_of(":=\xEF") != std::string_view::npos, key};
    }
  }
  return std::nullopt;
}

/// What `read` would take for a setting, or a try at one, if the line began with ';' in place of its own marker.
std::optional<Setting> setting_behind_marker(std::string_view line) {
  constexpr std::size_t kLongestSetting = 200;
  line = line.substr(0, kLongestSetting);
  if (lower_case(trimmed(line)).starts_with("rem ")) line = trimmed(line).substr(3);
  line.remove_prefix(std::ranges::find_if(line, is_key_letter) - line.begin());
  line = without_trailing(line, " \t,;\"*/->)]}#");
  // With no sign, "Corner 2" is a title, so only a key's exact spelling counts.
  const bool has_sign = line.find_first_of(":=") != std::string_view::npos;
  const auto is_first_word = [&](std::string_view key) { return line.starts_with(key); };
  if (!has_sign && std::ranges::none_of(kSettingKeys, is_first_word)) return std::nullopt;
  return setting_in(line);
}

/// Whether it is a rule as other libraries name it: `allowDiagonal: true`, `cutCorners: no` or `neighbours: 8`.
bool is_foreign_rule(std::string_view key, std::string_view value) {
  const std::string spaced = spaced_words(key);
  const std::vector<std::string_view> words = words_of(spaced);
  if (words.size() > 3 || value.empty()) return false;
  return std::ranges::any_of(words, [&](std::string_view word) {
    return (near_miss(word, {"diagonal", "corners"}) && words_of(value).size() == 1) ||
           (near_miss(word, {"directions", "neighbours", "connectivity", "movement"}) && value.starts_with('8'));
  });
}

/// Whether it has the name of a flag, and a value that the flag could take.
bool is_foreign_flag(std::string_view key, std::string_view value) {
  const std::string name = spaced_words(key);
  if (value.empty()) return false;
  if (name == " legend ") return value.find('=') != std::string_view::npos;
  if (near_miss(trimmed(name), {"wall", "floor"}))
    return value.size() == 1 || std::ranges::none_of(value, is_key_letter);
  constexpr std::array kFlags{" bound ",          " weight ",         " tolerance ", " max expansions ",
                              " shortest bound ", " straight lines ", " path style "};
  return std::ranges::count(kFlags, name) > 0 && words_of(value).size() == 1;
}

/// The advice for a comment such as `start: 0,0`, whose key works in JSON or as a flag but not here.
std::optional<std::string_view> advice_for_foreign_key(std::string_view comment) {
  const std::size_t sign = comment.find_first_of(":=");
  if (sign == std::string_view::npos) return std::nullopt;
  const std::string key = lower_case(trimmed(comment.substr(0, sign)));
  const std::string_view value = trimmed(comment.substr(sign + 1));
  const bool is_numeric = !value.empty() && value.find_first_not_of("0123456789 ,.-()[]") == std::string_view::npos;
  if ((key == "start" || key == "goal") && is_numeric) return "mark the ends with S and G, or pass --start and --goal";
  if ((key == "cost" && is_numeric) || (key == "status" && kStatusNames.parse(value))) return "write '; expect: VALUE'";
  if (key == "wall" && is_numeric) return "pass --wall";
  if (is_foreign_flag(comment.substr(0, sign), value)) return "pass it as a flag";
  if (key == "margin" && is_numeric) return "only a JSON map can set a margin";
  if (is_foreign_rule(comment.substr(0, sign), value)) return "the keys for these rules are 'diagonal' and 'corners'";
  return std::nullopt;
}

}  // namespace

void refuse_setting(const Source& source, std::string_view line, std::string_view advice) {
  if (std::ranges::none_of(line, is_key_letter)) return;
  std::optional<Setting> setting = setting_behind_marker(line);
  if (!setting) setting = setting_anywhere_in(line);
  if (!setting) return;
  const std::string usual = fmt::format("start the line with ';', as in '; {}: VALUE', or reword it", setting->meant);
  throw source.error(setting->key, "this looks like a setting", advice.empty() ? usual : advice);
}

void skip_title(const Source& source, std::string_view line, MapFile& file) {
  refuse_setting(source, line);
  file.warnings.push_back(fmt::format("{}: skipped {} as a title; start it with ';' to make it a comment",
                                      source.place(line), in_quotes(trimmed(line))));
}

bool AsciiSettings::is_setting(std::string_view text) {
  return setting_in(trimmed(text)).has_value();
}

void AsciiSettings::read(std::string_view comment) {
  comment = trimmed(without_leading(comment, "; \t"));
  const std::optional<Setting> setting = setting_in(comment);
  if (!setting) {
    const auto warn = [&](std::string_view at, std::string_view advice) {
      file_.warnings.push_back(
          fmt::format("{}: this is read as a comment, and has no effect; {}", source_.place(at), advice));
    };
    if (const std::optional<Setting> buried = setting_anywhere_in(comment); buried && buried->has_colon) {
      warn(buried->key, fmt::format("a setting needs a line of its own, as in '; {}: VALUE'", buried->meant));
    } else if (const std::optional<std::string_view> advice = advice_for_foreign_key(comment)) {
      warn(comment, *advice);
    }
    return;
  }
  const std::string_view key = setting->key;
  const std::string fix = fmt::format("write '; {}: VALUE', or reword the comment", setting->meant);
  if (setting->meant != key) {
    throw source_.error(key, fmt::format("unknown key {}; did you mean '{}'?", in_quotes(key), setting->meant), fix);
  }
  if (!setting->has_colon) throw source_.error(key, "a setting needs a colon and a value", fix);
  if (!seen_.insert(key).second) throw source_.error(key, in_quotes(key) + " is set twice", "keep one of the two");
  source_.parse_at(setting->value, [&] { set(key, setting->value); });
}

void AsciiSettings::set(std::string_view key, std::string_view value) {
  if (key != "expect") {
    set_rule(file_.scenario.rules, key, value);
  } else if (value.find_first_of("0123456789+-.") == 0) {
    file_.expect = expect_cost(parse_number(value, "an expected cost", 0, std::numeric_limits<double>::infinity()));
  } else {
    file_.expect = expect_status(value);
  }
}

}  // namespace pathproof::grid
