#pragma once

#include "models/sameness/scene.h"

namespace drydraw::sameness {

/// Its picture fills its whole rect with no transparent pixel, before any tint.
bool is_solid(const Element& element, const Assets& assets);
/// A RectMask2D in place of this object's Mask would cut everything below it alike.
bool cuts_like_rect_mask(const Scene& scene, ElementId mask);
/// The centre of a sliced Image, in its view's space; nothing for any other object.
std::optional<Box> slice_centre(const Scene& scene, ElementId id);
/// An opaque child always hides that centre.
bool has_covered_centre(const Scene& scene, ElementId id);

/// How `after` can look different, in any state; nothing when it cannot.
std::optional<std::string> picture_difference(const Scene& before, const Scene& after);

}  // namespace drydraw::sameness
