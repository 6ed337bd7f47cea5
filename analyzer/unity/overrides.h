#pragma once

#include "analyzer/unity/prefab_file.h"

namespace drydraw::unity {

/// Applies overrides that all have one target: `part` of `element`, as ObjectIndex numbers parts.
/// A shared component is copied first.
void apply_overrides(std::span<const Override> changes, Element& element, int part, const PrefabFile& holder,
                     const std::function<Link(FileId)>& link_to);

}  // namespace drydraw::unity
