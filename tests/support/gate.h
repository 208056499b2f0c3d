#pragma once

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>
#include <string>

#include "support/program.h"

namespace pathproof {

/// The words that start tests/ports/planted.js with these faults.
inline std::string planted(const std::string& faults = "") {
  return " -- node \"$SOURCE\"/tests/ports/planted.js " + faults;
}

/// Runs a command that reports in JSON, and adds its exit code to the report as "exit".
inline nlohmann::json json_of(const Sandbox& box, const std::string& command, const std::string& arguments) {
  const Outcome outcome = box.run(command + " --format json " + arguments);
  nlohmann::json report = nlohmann::json::parse(outcome.out, nullptr, false);
  if (!report.is_object()) throw std::runtime_error("no report: " + outcome.out + outcome.err);
  report["exit"] = outcome.exit;
  return report;
}

/// The words, as GoogleTest takes them in a test's name.
inline std::string test_name_of(std::string words) {
  std::ranges::replace_if(
      words, [](char letter) { return std::isalnum(letter) == 0; }, '_');
  return words;
}

inline std::size_t cells_of(const nlohmann::json& fixture) {
  return fixture["grid"].size() * fixture["grid"][0].get<std::string>().size();
}

}  // namespace pathproof
