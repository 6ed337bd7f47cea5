#pragma once

#include "models/ui/cost.h"
#include "models/ui/screen.h"

// What a running Unity knows and no file holds, as its exporter writes it down.

namespace drydraw {

/// The mesh that Unity built for the graphic or the widget of the same object. It replaces the modelled one.
struct CapturedMesh : ComponentType<CapturedMesh, ComponentKind::CapturedMesh> {
  /// Negative when the object was hidden, and so had none.
  int vertices = -1;
  /// In the object's own space.
  Box bounds;
  /// Not set for an image, which names its own.
  AssetRef texture;
  /// Of an NGUI widget without a material.
  AssetRef shader;
};

struct InstanceId {
  /// A material, a Mask's copy of one, or a texture.
  MaterialKey object;
  int id = 0;
};

struct Capture {
  std::optional<PixelSize> resolution;
  /// Unity's own count; negative when it was not taken.
  int draw_calls = -1;
  /// Sorted by object.
  std::vector<InstanceId> instances;
};

/// Nothing without a capture, and for what an edit has brought in since.
inline std::optional<int> instance_id(const Capture* capture, const MaterialKey& object) {
  if (capture == nullptr) return std::nullopt;
  const auto found = std::ranges::lower_bound(capture->instances, object, {}, &InstanceId::object);
  return found != capture->instances.end() && found->object == object ? std::optional(found->id) : std::nullopt;
}

}  // namespace drydraw
