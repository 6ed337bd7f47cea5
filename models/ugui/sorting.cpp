#include "models/ugui/sorting.h"

#include <tuple>

#include "models/order/interner.h"
#include "models/ugui/id_order.h"

namespace drydraw::ugui {

namespace {

TextureName texture_name(const Mesh& mesh, MeshDoubt doubt, const Assumptions& assumed) {
  if (assumed.fewest_textures && doubt == MeshDoubt::MissingTexture) return {};
  if (doubt != MeshDoubt::AtlasPage || (!assumed.fewest_textures && !assumed.most_textures)) return {mesh.texture};
  return {{mesh.texture.kind, mesh.texture.asset}, assumed.most_textures ? mesh.sprite : AssetRef{}};
}

bool is_drawn(const Instruction& instruction, const Assumptions& assumed) {
  if (instruction.grazes_clip && assumed.rounding != Rounding::Overlaps) return false;
  if (instruction.doubt == MeshDoubt::ScriptProbablyEmpty) return assumed.scripts_draw_apart;
  return instruction.doubt != MeshDoubt::Script || !assumed.scripts_draw_nothing;
}

/// Numbers clip rects, which merge only when they are equal as floats. Rounding may make near ones so.
class ClipRects {
 public:
  explicit ClipRects(Rounding rounding) : rounding_(rounding) {}

  int operator()(const std::optional<Box>& clip) {
    if (!clip) return -1;
    const std::array edges{clip->min.x, clip->min.y, clip->max.x, clip->max.y};
    std::array<float, 4> coarse{};
    std::ranges::transform(edges, coarse.begin(), [](float edge) { return std::round(edge * 100); });
    const int exact = exact_(edges);
    const int near = near_(coarse);
    return rounding_ == Rounding::Guess ? exact : near;
  }
  bool hinge_on_rounding() const { return exact_.size() != near_.size(); }

 private:
  Rounding rounding_;
  order::Interner<std::array<float, 4>> exact_;
  order::Interner<std::array<float, 4>> near_;
};

/// Its ids are known once all instructions have been seen.
struct Pending {
  const Instruction* instruction;
  const int* material = nullptr;
  const int* texture = nullptr;
};

std::vector<Pending> name_instructions(const Canvases& canvases, const CanvasList& list, const Assumptions& assumed,
                                       Ids& ids) {
  std::vector<Pending> pending;
  if (list.out_of_sight && !assumed.cameras_see_all) return pending;
  pending.reserve(list.instructions.size());
  for (const Instruction& instruction : list.instructions) {
    if (!is_drawn(instruction, assumed)) continue;
    Pending& entry = pending.emplace_back(Pending{&instruction});
    if (instruction.mesh == kNoMesh) continue;
    const Mesh& mesh = canvases.meshes[instruction.mesh];
    const bool apart = assumed.scripts_draw_apart && instruction.doubt >= MeshDoubt::Script;
    entry.material = &ids.materials[{mesh.material, apart ? instruction.mesh : kNoMesh}];
    entry.texture = &ids.textures[texture_name(mesh, instruction.doubt, assumed)];
  }
  return pending;
}

void sort_by_layer(const Layering& layering, std::vector<SortedInstruction>& sorted) {
  for (std::size_t index = 0; index < sorted.size(); ++index) {
    sorted[index].layer = layering.layer[index];
    if (layering.beneath[index] >= 0) sorted[index].beneath = sorted[layering.beneath[index]].instruction->mesh;
  }
  std::ranges::stable_sort(sorted, {}, [](const SortedInstruction& entry) {
    return std::tuple(entry.layer, entry.material, entry.texture);
  });
}

}  // namespace

SortedCanvases sort_canvases(const Stage& stage, const Canvases& canvases, const Assumptions& assumptions) {
  Ids ids;
  std::vector<std::vector<Pending>> lists;
  lists.reserve(canvases.lists.size());
  for (const CanvasList& list : canvases.lists) lists.push_back(name_instructions(canvases, list, assumptions, ids));
  SortedCanvases result{.known = ids.assign(stage, canvases)};
  result.hinges_on_contact = std::ranges::any_of(canvases.lists, [](const CanvasList& list) {
    return std::ranges::any_of(list.instructions, &Instruction::grazes_clip);
  });
  ClipRects clips(assumptions.rounding);
  order::Interner<std::tuple<int, int, int, float, float>> keys;
  for (const std::vector<Pending>& pending : lists) {
    std::vector<SortedInstruction>& sorted = result.lists.emplace_back();
    sorted.reserve(pending.size());
    std::vector<LayerItem> items;
    items.reserve(pending.size());
    for (const auto& [instruction, material, texture] : pending) {
      if (material == nullptr) {
        items.push_back({{}, 0, true});
        sorted.push_back({instruction, 0, 0, 0, 0, kNoMesh});
        continue;
      }
      const Mesh& mesh = canvases.meshes[instruction->mesh];
      const int clip = clips(mesh.clip);
      const int key = keys({*material, *texture, clip, 0, 0});
      items.push_back({mesh.box, key, mesh.off_plane, instruction->exact});
      // Softness splits a draw call, and lifts nothing.
      const Vec2 soft = instruction->softness;
      sorted.push_back({instruction, 0, soft == Vec2{} ? key : keys({*material, *texture, clip, soft.x, soft.y}),
                        *material, *texture, kNoMesh});
    }
    const Layering layering = assign_layers(items, assumptions.rounding);
    result.hinges_on_contact = result.hinges_on_contact || layering.hinges_on_contact || clips.hinge_on_rounding();
    sort_by_layer(layering, sorted);
  }
  return result;
}

std::vector<order::TieLayer> to_tie_layers(const SortedCanvases& sorted) {
  std::vector<order::TieLayer> layers;
  for (const std::vector<SortedInstruction>& list : sorted.lists) {
    layers.emplace_back();
    int current = -1;
    for (const SortedInstruction& entry : list) {
      if (std::exchange(current, entry.layer) != entry.layer) layers.emplace_back();
      if (entry.instruction->mesh == kNoMesh) continue;  // A nested canvas leaves its layer empty.
      order::TieLayer& layer = layers.back();
      if (layer.empty() || layer.back().major != entry.material || layer.back().minor != entry.texture)
        layer.push_back({entry.material, entry.texture, {}});
      std::vector<order::KeyCount>& runs = layer.back().runs;
      if (runs.empty() || runs.back().key != entry.key) runs.push_back({entry.key, 1});
    }
  }
  return layers;
}

}  // namespace drydraw::ugui
