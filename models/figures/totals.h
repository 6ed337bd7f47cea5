#pragma once

#include "models/figures/figures.h"

namespace drydraw {

/// The prefabs that these screens have instances of.
std::set<Guid> parts_of(const std::vector<Figures>& screens);
/// The screens that are not merely parts of other screens.
std::vector<const Figures*> standalone_screens(const std::vector<Figures>& screens);
/// Over the standalone screens, with each texture counted once.
Figures totals_of(const std::vector<Figures>& screens);
/// Fills in `exclusive_texture_bytes`: what would not be loaded without that screen.
void find_exclusive_textures(std::vector<Figures>& screens);

}  // namespace drydraw
