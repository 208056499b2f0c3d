#pragma once

#include <limits>

#include "command/map_input.h"
#include "command/output/level_output.h"
#include "model/space.h"
#include "results/field_findings.h"

namespace pathproof::inline command {

enum class FieldFormat { text, json, csv, svg };

/// What a game's own field holds, as it was read.
struct FieldContents {
  bool has_distances = false;
  bool has_arrows = false;
};

/// What `field` is in every space: its flags, where its reports go, and its verdict on a game's own field.
struct FieldFlags : LevelOutput {
  FieldFlags() : LevelOutput("field") {}

  /// As typed.
  std::vector<std::string> goals;
  std::vector<std::string> origins;
  double max_distance = std::numeric_limits<double>::infinity();
  std::string verified_file;
  std::optional<double> bound;
  std::optional<double> tolerance;
  FieldFormat format = FieldFormat::text;

  Flags flags(MapInput& input);
  /// Throws InputError for flags that do not go together.
  void check();

  /// The places of --goal or --from. Throws InputError.
  Path typed_sources(const std::function<Place(std::string_view)>& place_named) const;
  /// After `judge` has failed a field: gives the findings a hint if the field is right but for a convention. `width` is
  /// as in FieldSlip.
  void look_for_slip(const FieldAnswer& given, std::span<const double> optimum, std::size_t width,
                     const std::function<FieldVerdict(const FieldAnswer&, double, double)>& verify);
  /// Fills in the findings from `verify`, which is given the bound and the tolerance. Throws InputError if that judged
  /// nothing.
  void judge(const Space& space, std::size_t sources, FieldContents contents,
             const std::function<FieldVerdict(double, double)>& verify);
};

/// For a field whose own file names its goals. Throws InputError if one of them is asked for only as one of several,
/// and the field lacks some of those.
void require_whole_sets_of_goals(const std::vector<Query>& queries, const Path& goals);

}  // namespace pathproof::command
