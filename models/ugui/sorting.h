#pragma once

#include "models/order/tie_bounds.h"
#include "models/ugui/canvases.h"

namespace drydraw::ugui {

/// Answers to what neither the files nor Unity's documentation settle. All false is the best guess.
struct Assumptions {
  bool contact_overlaps = false;
  bool softness_splits = false;
  bool empty_canvas_cuts = false;
  bool clear_tint_culls = false;
  /// Missing textures are white, and each atlas is one page.
  bool fewest_textures = false;
  /// Sprites of an atlas with several pages are each on another.
  bool most_textures = false;
  bool scripts_draw_nothing = false;
  /// Each mesh that a script affects has a material of its own.
  bool scripts_draw_apart = false;

  bool operator==(const Assumptions&) const = default;
};

struct SortedInstruction {
  const Instruction* instruction;
  int layer;
  /// Equal for instructions that can share a draw call.
  int key;
  /// Positions in the guessed order of ids.
  int material;
  int texture;
  MeshId beneath;
};

struct SortedCanvases {
  /// For each list of Canvases, by layer, material, texture and hierarchy order.
  std::vector<std::vector<SortedInstruction>> lists;
  bool hinges_on_contact = false;
  /// The materials at positions below this are in their true order.
  int captured_materials = 0;
};

SortedCanvases sort_canvases(const Canvases& canvases, const Assumptions& assumptions);
std::vector<order::TieLayer> to_tie_layers(const SortedCanvases& sorted);
bool draws_anything(const Canvases& canvases, int canvas);

}  // namespace drydraw::ugui
