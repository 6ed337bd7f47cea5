#pragma once

#include "models/ugui/graphic_mesh.h"

namespace drydraw::ugui {

constexpr int kNoCanvas = -1;

/// One step of a canvas, in hierarchy order: a mesh, or a nested canvas that is drawn in place.
struct Instruction {
  MeshId mesh = kNoMesh;
  int nested = kNoCanvas;
  MeshDoubt doubt = MeshDoubt::None;
  Vec2 softness;
  /// Its renderer culls what is transparent, and only a control's tint makes it so.
  bool tinted_clear = false;
};

struct CanvasList {
  ElementId element = kNoElement;
  std::vector<Instruction> instructions;
};

struct Canvases {
  std::vector<Mesh> meshes;
  std::vector<CanvasList> lists;
  /// The canvases that sort by themselves, back to front.
  std::vector<int> sorted_roots;
  /// The screen's.
  const Capture* capture = nullptr;
};

/// Walks the hierarchy as Unity does, applying masks, clipping and culling.
Canvases collect_canvases(const Stage& stage, const Layout& layout, text::TextEngines& texts);

}  // namespace drydraw::ugui
