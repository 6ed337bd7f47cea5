#pragma once

#include "tests/support/temp_project.h"

namespace drydraw {

/// A small game with the usual mistakes at random: loose and oddly imported art, masks, stray z, nested prefabs, an
/// NGUI panel and a scene without UI. It has no configuration. Seed 0 is the demo game.
std::unique_ptr<TempProject> random_game(unsigned seed);

}  // namespace drydraw
