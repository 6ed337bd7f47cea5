#pragma once

#include <map>

#include "models/ugui/graphic_mesh.h"

namespace drydraw::ugui {

constexpr int kNoCanvas = -1;

/// One step of a canvas, in hierarchy order: a mesh, or a nested canvas that is drawn in place.
struct Instruction {
  MeshId mesh = kNoMesh;
  int nested = kNoCanvas;
  MeshDoubt doubt = MeshDoubt::None;
  Vec2 softness;
  /// As LayerItem has it.
  bool exact = false;
  /// It only touches its clip rect, so rounding decides whether it is culled.
  bool grazes_clip = false;
};

struct CanvasList {
  ElementId element = kNoElement;
  std::vector<Instruction> instructions;
  /// No camera sees it, as they are saved.
  bool out_of_sight = false;
};

struct Canvases {
  std::vector<Mesh> meshes;
  std::vector<CanvasList> lists;
  /// The canvases that sort by themselves, back to front.
  std::vector<int> sorted_roots;
  /// The copies that masks make of materials, numbered from the first made.
  std::map<MaterialKey, int> stencil_ages;
  std::vector<Undrawn> undrawn;
  int clip_tests = 0;
};

/// Walks the hierarchy as Unity does, applying masks, clipping and culling.
Canvases collect_canvases(const Stage& stage, const Layout& layout, text::TextEngines& texts);

}  // namespace drydraw::ugui
