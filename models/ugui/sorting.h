#pragma once

#include "models/order/tie_bounds.h"
#include "models/ugui/canvases.h"
#include "models/ugui/layers.h"

namespace drydraw::ugui {

/// Answers to what neither the files nor Unity's documentation settle. The defaults are the best guess.
struct Assumptions {
  Rounding rounding = Rounding::Guess;
  bool cameras_see_all = false;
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
  order::KnownOrder known;
};

SortedCanvases sort_canvases(const Stage& stage, const Canvases& canvases, const Assumptions& assumptions);
std::vector<order::TieLayer> to_tie_layers(const SortedCanvases& sorted);

}  // namespace drydraw::ugui
