#pragma once

#include <filesystem>
#include <string>

namespace pathproof {

struct Outcome {
  int exit = 0;
  std::string out;
  std::string err;

  std::string last_line() const;
};

/// A scratch folder in which to run the real executable. Commands find it as `pathproof`, and the checkout as $SOURCE.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  std::filesystem::path write(const std::string& name, const std::string& content) const;
  std::string read(const std::string& name) const;
  Outcome shell(const std::string& command) const;
  Outcome run(const std::string& arguments) const { return shell("pathproof " + arguments); }
  /// The document after Chromium has loaded it and run its scripts.
  std::string page_in_browser(const std::string& name) const;

  const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
};

}  // namespace pathproof
