#pragma once

#include "model/drawing.h"
#include "model/query.h"
#include "report/text/glyphs.h"
#include "spaces/mesh/draw/raster.h"
#include "spaces/mesh/draw/scene.h"

namespace pathproof::mesh {

/// One floor of a scene in characters, with the ends of a query and one panel's route. `strides` are that route's.
GlyphRows floor_in_glyphs(const Scene& scene, Index floor, const Raster& raster, const Query& query, const Panel& panel,
                          const std::vector<Stride>& strides);

}  // namespace pathproof::mesh
