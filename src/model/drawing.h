#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/non_copyable.h"
#include "model/place.h"

namespace pathproof::inline model {

/// One route, for a picture in the terminal.
struct Panel {
  std::string title;
  std::span<const Place> path;
  std::span<const Place> expanded;
  std::optional<Place> mark;
  /// The first expansion that no correct search could make.
  std::optional<Place> wrong_expansion;
  /// In place of a route, the places of a range or a field.
  std::optional<std::span<const Place>> area;
};

/// The part of a map that an SVG picture shows, in the map's own units.
struct View {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

struct KeyEntry {
  enum class Sample { block, stroke, ring };

  Sample sample = Sample::block;
  /// As in "#1a9850".
  std::string colour;
  std::string words;
  double opacity = 1;
};

/// What the colours of a picture stand for.
using Key = std::vector<KeyEntry>;

/// A space's SVG shapes for one view of one map, from which reports compose their pictures. A port's path can hold
/// any numbers, so a place need not be on the map.
class Sketch : public Interface {
 public:
  virtual View view() const = 0;
  /// The map itself, and the key to it.
  virtual std::string ground() const = 0;
  virtual Key key() const = 0;

  /// Fills each place.
  virtual std::string areas(std::span<const Place> places, std::string_view colour) const = 0;
  /// A `thickness` of 1 is the usual one for this view.
  virtual std::string line(const Path& path, std::string_view colour, double thickness, double opacity) const = 0;
  virtual std::string outlines(const std::vector<Path>& /*polygons*/, std::string_view /*colour*/) const { return ""; }
  /// A letter on a disc.
  virtual std::string sign(Place place, std::string_view letter) const = 0;
  /// At a `size` of 1, it goes round a sign.
  virtual std::string ring(Place place, std::string_view colour, double size) const = 0;
};

}  // namespace pathproof::model
