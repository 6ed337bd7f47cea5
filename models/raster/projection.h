#pragma once

#include "models/raster/polygon.h"
#include "models/ui/cost.h"

namespace drydraw::raster {

/// Puts the meshes of every view on one screen, in pixels from its top left, y down. No file says where a
/// world-space canvas ends up, so each is fitted to the screen.
class Projection {
 public:
  explicit Projection(const Cost& cost);

  const Box& screen() const { return screen_; }
  /// From the element's own space.
  Affine of(ElementId id) const;
  /// The mesh's rect clip; without one, a box far larger than the screen.
  Box rect_clip(const Mesh& mesh) const;
  /// The same, cut down to the boxes of the Masks above it.
  Box clip(const Mesh& mesh) const;
  /// The rectangle around the mesh's quads, clipped.
  Polygon outline(const Mesh& mesh) const;
  /// The mesh of the nearest Mask above; null when there is none.
  const Mesh* mask_of(const Mesh& mesh) const;
  /// What a picture should show: the screen, or a closer view of a small or off-screen prefab.
  Box framing() const;

 private:
  Affine of_view(ElementId id) const;

  const Cost& cost_;
  Box screen_{{0, 0}, {1920, 1080}};
  std::unordered_map<ElementId, const Mesh*> masks_;
};

/// In the element's own space.
Box box_of_quads(const Mesh& mesh);

}  // namespace drydraw::raster
