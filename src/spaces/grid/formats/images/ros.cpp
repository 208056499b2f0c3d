#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <cmath>
#include <map>

#include "base/text.h"
#include "input/files.h"
#include "input/other_formats.h"
#include "input/values.h"
#include "spaces/grid/formats/images/image.h"
#include "spaces/grid/formats/readers.h"

namespace pathproof::grid {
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
      throw source.error(source_.from(error.mark.pos), "this is not valid YAML: " + printable(error.msg),
                         "write one 'key: value' on each line");
    }
    if (!root.IsMap()) return;
    for (const auto& entry : root) {
      if (entry.first.IsScalar() && !entries_.emplace(entry.first.Scalar(), entry.second).second)
        throw source.error(source_.from(entry.first.Mark().pos), "this key is given twice", "keep one of the two");
    }
  }

  bool has(const std::string& key) const { return entries_.contains(key); }

  /// ROS ignores a key that it does not know, so a slip in an optional one changes the map unseen.
  void warn_of_near_misses(MapFile& file) const {
    for (const auto& [key, value] : entries_) {
      const std::optional<std::string_view> meant = near_miss(key, {"mode", "negate"});
      if (meant && !has(std::string(*meant)))
        file.warnings.push_back(fmt::format("{}: the key {} is not read; did you mean '{}'?",
                                            source_.place(source_.from(value.Mark().pos)), in_quotes(key), *meant));
    }
  }

  /// Runs `parse_text` on the value's text, and reports a BadValue from it there.
  template <class Parse>
  auto parse(const std::string& key, Parse parse_text) const {
    if (!has(key)) {
      throw file_error(source_.name(), fmt::format("the key '{}' is missing", key),
                       "the YAML file of a ROS map has image, occupied_thresh and free_thresh");
    }
    const YAML::Node& value = entries_.at(key);
    return source_.parse_at(source_.from(value.Mark().pos),
                            [&] { return parse_text(value.IsScalar() ? value.Scalar() : ""); });
  }

  /// None if the key is missing, or is anything but this many finite numbers.
  std::optional<std::vector<double>> numbers(const std::string& key, std::size_t count) const {
    if (!has(key)) return std::nullopt;
    const YAML::Node& value = entries_.at(key);
    std::vector<double> found;
    for (const YAML::Node& item : value.IsSequence() ? value.as<std::vector<YAML::Node>>() : std::vector{value}) {
      const std::optional<double> number = item.IsScalar() ? to_number(item.Scalar()) : std::nullopt;
      if (!number) return std::nullopt;
      found.push_back(*number);
    }
    return found.size() == count ? std::optional(found) : std::nullopt;
  }

 private:
  const Source& source_;
  std::map<std::string, YAML::Node> entries_;
};

enum class RosMode { trinary, scale, raw };
constexpr Names<RosMode, 3> kRosModeNames{{"trinary", "scale", "raw"}};

/// Occupancy is in per cent, as in a ROS OccupancyGrid.
constexpr int kOccupancyFree = 0;
constexpr int kOccupancyFull = 100;
constexpr int kOccupancyUnknown = -1;

/// ROS takes a whole number, or any of YAML's words for true and false.
bool parse_negate(const std::string& text) {
  const YAML::Node value(text);
  if (int number = 0; YAML::convert<int>::decode(value, number)) return number != 0;
  if (bool truth = false; YAML::convert<bool>::decode(value, truth)) return truth;
  return parse_switch(text, "negate");
}

/// Gives each pixel the occupancy that the map server of Navigation 2 gives it.
class OccupancyRule {
 public:
  explicit OccupancyRule(const RosKeys& keys) {
    using Text = const std::string&;
    const auto share = [&](const std::string& key, double highest) {
      return keys.parse(key, [&](Text text) { return parse_number(text, key, 0, highest); });
    };
    const double occupied = share("occupied_thresh", 1);
    occupied_ = static_cast<float>(occupied);
    free_ = static_cast<float>(share("free_thresh", occupied));
    if (keys.has("mode"))
      mode_ = keys.parse("mode", [](Text text) { return parse_name(lower_case(text), "mode", kRosModeNames); });
    if (keys.has("negate")) negated_ = keys.parse("negate", parse_negate);
  }

  int of(Pixel pixel) const {
    // Rec. 601 luma, rounded as by the image library that the server uses.
    const int grey = (306 * pixel.red + 601 * pixel.green + 117 * pixel.blue) / 1024;
    if (mode_ == RosMode::raw) return grey <= kOccupancyFull ? grey : kOccupancyUnknown;
    if (pixel.alpha != 0xFF) return kOccupancyUnknown;
    // In single precision like the server, so that a grey that is right on a threshold falls on the same side.
    const float lightness = static_cast<float>(grey) / 255.0F;
    const float share = negated_ ? lightness : 1.0F - lightness;
    if (share <= free_) return kOccupancyFree;
    if (share >= occupied_) return kOccupancyFull;
    if (mode_ == RosMode::trinary) return kOccupancyUnknown;
    return static_cast<int>(std::lround((share - free_) / (occupied_ - free_) * 100.0F));
  }

 private:
  float occupied_ = 1;
  float free_ = 0;
  RosMode mode_ = RosMode::trinary;
  bool negated_ = false;
};

/// `origin` is the pose of the image's bottom left corner.
std::optional<WorldFrame> frame_of(const RosKeys& keys, int rows) {
  const auto resolution = keys.numbers("resolution", 1);
  const auto origin = keys.numbers("origin", 3);
  if (!resolution || !origin || resolution->front() <= 0) return std::nullopt;
  const WorldFrame corner{resolution->front(), {(*origin)[0], (*origin)[1]}, (*origin)[2]};
  return WorldFrame{corner.resolution, corner.to_metres({0.5, 0.5 - rows}), corner.yaw};
}

}  // namespace

MapFile read_ros(const Source& source, const std::filesystem::path& path, const ReadOptions& options) {
  const RosKeys keys(source);
  MapFile file = blank_file(source.name(), options);
  file.heeded = {"unknown"};
  keys.warn_of_near_misses(file);
  const std::filesystem::path picture = keys.parse("image", [&](const std::string& reference) {
    // map_saver may write the whole path on the robot.
    const std::filesystem::path given(reference);
    std::error_code ignored;
    if (!given.is_absolute() || std::filesystem::exists(given, ignored) ||
        !std::filesystem::exists(path.parent_path() / given.filename(), ignored))
      return companion_of(path, reference, "image");
    file.note("there is no {}, so the image beside it is read", in_quotes(reference));
    return companion_of(path, given.filename().string(), "image");
  });
  const OccupancyRule rule(keys);
  const std::string bytes = read_bytes(picture);
  if (!is_image(bytes)) refuse_other_format(picture, bytes);
  const Image image = decode_image(bytes, name_of(picture));
  const bool unknown_is_open = parse_hints(options.over_defaults().hints).unknown == Unknown::open;

  Grid& grid = file.scenario.grid = Grid(image.width, image.height);
  std::size_t unknown = 0;
  std::size_t partly_occupied = 0;
  for_each_cell(grid, [&](Cell cell) {
    const int occupancy = rule.of(image[cell]);
    unknown += occupancy == kOccupancyUnknown ? 1 : 0;
    partly_occupied += occupancy > kOccupancyFree && occupancy < kOccupancyFull ? 1 : 0;
    if (occupancy == kOccupancyFull || (occupancy == kOccupancyUnknown && !unknown_is_open)) grid.set_cost(cell, kWall);
  });
  file.is_scan = true;
  file.scenario.frame = frame_of(keys, image.height);
  file.note("cell (0,0) is the top left of the image, so the map's origin is at {}", to_string({0, image.height - 1}));
  if (unknown > 0 && !unknown_is_open)
    file.note("took {} for walls; --unknown open lets paths cross them",
              counted(unknown, "unknown cell", "unknown cells"));
  if (partly_occupied > 0) {
    file.note("took {} for open ground of cost 1; only an occupancy of 100 is a wall",
              counted(partly_occupied, "partly occupied cell", "partly occupied cells"));
  }
  return file;
}

}  // namespace pathproof::grid
