#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include "formats/files.h"
#include "formats/images/image.h"
#include "formats/readers.h"
#include "formats/values.h"
#include "grid/text.h"

namespace pathproof {
namespace {

/// A real one has seven lines, and the parser takes far more memory than the text.
constexpr std::size_t kMaxYamlBytes = std::size_t{1} << 16;

class RosKeys {
 public:
  explicit RosKeys(const Source& source) : source_(source) {
    if (source.text().size() > kMaxYamlBytes)
      throw file_error(source.name(), "the YAML is over the size limit of 64 KiB", "name the YAML file of a ROS map");
    YAML::Node root;
    try {
      root = YAML::Load(std::string(source.text()));
    } catch (const YAML::Exception& error) {
      throw source.error(place_of(error.mark), "this is not valid YAML: " + printable(error.msg),
                         "write one 'key: value' on each line");
    }
    if (!root.IsMap()) return;
    for (const auto& entry : root) {
      if (entry.first.IsScalar() && !entries_.emplace(entry.first.Scalar(), entry.second).second)
        throw source.error(place_of(entry.first.Mark()), "this key is given twice", "keep one of the two");
    }
  }

  bool has(const std::string& key) const { return entries_.contains(key); }

  /// Runs `parse` on the value's text, and reports a BadValue from it there.
  template <class Parse>
  auto parse(const std::string& key, Parse parse) const {
    if (!has(key)) {
      throw file_error(source_.name(), fmt::format("the key '{}' is missing", key),
                       "the YAML file of a ROS map has image, occupied_thresh and free_thresh");
    }
    const YAML::Node& value = entries_.at(key);
    return source_.parse_at(place_of(value.Mark()), [&] { return parse(value.IsScalar() ? value.Scalar() : ""); });
  }

 private:
  std::string_view place_of(const YAML::Mark& mark) const {
    return source_.text().substr(std::clamp<std::ptrdiff_t>(mark.pos, 0, std::ssize(source_.text())));
  }

  const Source& source_;
  std::map<std::string, YAML::Node> entries_;
};

enum class RosMode { trinary, scale, raw };
constexpr Names<RosMode, 3> kRosModeNames{{"trinary", "scale", "raw"}};

enum class Occupancy { free, occupied, unknown };

class OccupancyRule {
 public:
  explicit OccupancyRule(const RosKeys& keys) {
    using Text = const std::string&;
    occupied_ = keys.parse("occupied_thresh", [](Text text) { return parse_number(text, "occupied_thresh", 0, 1); });
    free_ = keys.parse("free_thresh", [&](Text text) { return parse_number(text, "free_thresh", 0, occupied_); });
    if (keys.has("mode"))
      mode_ = keys.parse("mode", [](Text text) { return parse_name(lower_case(text), "mode", kRosModeNames); });
    if (keys.has("negate"))
      negated_ =
          keys.parse("negate", [](Text text) { return text != "0" && (text == "1" || parse_switch(text, "negate")); });
  }

  Occupancy of(Pixel pixel) const {
    const int sum = pixel.red + pixel.green + pixel.blue;
    if (mode_ == RosMode::raw ? sum > 300 : pixel.alpha != 0xFF) return Occupancy::unknown;
    // One division, so that a share that is exactly a threshold compares as equal to it.
    const double share = mode_ == RosMode::raw ? sum / 300.0 : (negated_ ? sum : 765 - sum) / 765.0;
    if (share >= occupied_) return Occupancy::occupied;
    return share <= free_ ? Occupancy::free : Occupancy::unknown;
  }

 private:
  double occupied_ = 1;
  double free_ = 0;
  RosMode mode_ = RosMode::trinary;
  bool negated_ = false;
};

}  // namespace

MapFile read_ros(const Source& source, const std::filesystem::path& path, const ReadOptions& options) {
  const RosKeys keys(source);
  MapFile file{.heeded = {"unknown"}};
  const std::filesystem::path picture = keys.parse("image", [&](const std::string& reference) {
    // map_saver may write the whole path on the robot.
    const std::filesystem::path given(reference);
    std::error_code ignored;
    if (!given.is_absolute() || std::filesystem::exists(given, ignored) ||
        !std::filesystem::exists(path.parent_path() / given.filename(), ignored))
      return companion_of(path, reference, "image");
    file.notes.push_back(
        fmt::format("{}: there is no {}, so the image beside it is read", source.name(), in_quotes(reference)));
    return companion_of(path, given.filename().string(), "image");
  });
  const OccupancyRule rule(keys);
  const Image image = about_file(name_of(picture), [&] { return decode_image(read_bytes(picture)); });
  const bool unknown_is_open = parse_hints(options.over_defaults().hints).unknown == Unknown::open;

  Grid& grid = file.scenario.grid = Grid(image.width, image.height);
  std::size_t unknown = 0;
  for_each_cell(grid, [&](Cell cell) {
    const Occupancy occupancy = rule.of(image[cell]);
    unknown += occupancy == Occupancy::unknown ? 1 : 0;
    if (occupancy == Occupancy::occupied || (occupancy == Occupancy::unknown && !unknown_is_open))
      grid.set_cost(cell, kWall);
  });
  file.notes.push_back(fmt::format("{}: cell (0,0) is the top left of the image, so the map's origin is at {}",
                                   source.name(), to_string({0, image.height - 1})));
  if (unknown > 0 && !unknown_is_open) {
    file.notes.push_back(fmt::format("{}: took {} for walls; --unknown open lets paths cross them", source.name(),
                                     counted(unknown, "unknown cell", "unknown cells")));
  }
  return finished(std::move(file), options);
}

}  // namespace pathproof
