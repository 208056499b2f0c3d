#pragma once

#include "command/front_end.h"

namespace pathproof::mesh {

FrontEnd front_end();

}  // namespace pathproof::mesh
