#pragma once

#include <ostream>

#include "model/map.h"
#include "report/text/text.h"
#include "spaces/graph/fields/field.h"

// The reports of `field` and `lint` on a graph. Each map must be a graph's.

namespace pathproof::graph {

/// "cost to inn or well, up to 5".
std::string describe(const Field& field, const Graph& graph);
std::string coverage_line(const Field& field);
/// The nodes that have a distance, the nearest first.
std::vector<Node> nodes_by_distance(const Field& field);

void write_field_text(std::ostream& out, const std::string& file, const Map& map, const Field& field,
                      const TextOptions& options);
void write_field_json(std::ostream& out, const std::string& file, const Map& map, const Field& field);
void write_field_csv(std::ostream& out, const Field& field);
void write_field_svg(std::ostream& out, const std::string& file, const Map& map, const Field& field);

/// `field` is the one that was verified, or null for `lint`.
void write_level_svg(std::ostream& out, const Map& map, const Findings& findings, const Field* field);

}  // namespace pathproof::graph
