#include "input/base64.h"

#include <yaml-cpp/binary.h>

#include "base/text.h"
#include "input/source.h"

namespace pathproof::inline input {

std::vector<unsigned char> decode_base64(std::string_view text) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string digits(without_trailing(text, "= \t\n"));
  std::erase_if(digits, [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; });
  // yaml-cpp names no bad digit, reads out of bounds on one beyond ASCII, and drops a last group that is not padded.
  if (const std::size_t bad = digits.find_first_not_of(kDigits); bad != std::string::npos)
    throw BadValue(in_quotes(digits.substr(bad, 1)) + " is not base64", "restore the file, or export it again");
  digits.resize((digits.size() + 2) / 4 * 4, '=');
  return YAML::DecodeBase64(digits);
}

}  // namespace pathproof::input
