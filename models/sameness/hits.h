#pragma once

#include "models/sameness/scene.h"

namespace drydraw::sameness {

bool takes_input(const Element& element);
bool catches_rays(const Element& element);
/// A script that the model knows nothing of.
bool has_own_script(const Element& element);

/// The raycast targets without which every point would still reach the same handler, also without all of them.
std::vector<ElementId> needless_targets(const Scene& scene);

/// How a touch can reach another handler in `after`, in any state; nothing when it cannot.
std::optional<std::string> hit_difference(const Scene& before, const Scene& after);

}  // namespace drydraw::sameness
