#include "models/ugui/sorting.h"

#include <tuple>

#include "models/order/interner.h"
#include "models/ugui/layers.h"
#include "models/ui/capture.h"

namespace drydraw::ugui {

namespace {

/// The order of material ids: captured ones, then by guess run-time materials newest first, the default one, and
/// assets. Assets go by GUID, which no rename or unrelated edit changes.
auto material_order(const MaterialKey& key, MeshId private_to, const Capture* capture) {
  const std::optional<int> id = private_to == kNoMesh ? instance_id(capture, key) : std::nullopt;
  const bool made_at_run_time = key.copied_for || key.split_alpha || private_to != kNoMesh;
  return std::tuple(!id, id.value_or(0), -key.stencil_depth, key.stencil, !made_at_run_time, key, private_to);
}

using MaterialOrder = decltype(material_order({}, 0, nullptr));
using TextureOrder = std::tuple<std::optional<int>, TextureKey, AssetRef>;

/// Unity seems to sort textures by an id that scripts cannot read, so a captured one only informs the guess.
TextureOrder texture_order(const Mesh& mesh, MeshDoubt doubt, const Assumptions& assumed, const Capture* capture) {
  const std::optional<int> id = instance_id(capture, {mesh.texture.asset});
  if (assumed.fewest_textures && doubt == MeshDoubt::MissingTexture) return {};
  if (doubt != MeshDoubt::AtlasPage || (!assumed.fewest_textures && !assumed.most_textures))
    return {id, mesh.texture, {}};
  return {id, {mesh.texture.kind, mesh.texture.asset}, assumed.most_textures ? mesh.sprite : AssetRef{}};
}

bool is_drawn(const Canvases& canvases, const Instruction& instruction, const Assumptions& assumed) {
  if (instruction.mesh == kNoMesh) return assumed.empty_canvas_cuts || draws_anything(canvases, instruction.nested);
  if (instruction.tinted_clear && assumed.clear_tint_culls) return false;
  if (instruction.doubt == MeshDoubt::ScriptProbablyEmpty) return assumed.scripts_draw_apart;
  return instruction.doubt != MeshDoubt::Script || !assumed.scripts_draw_nothing;
}

/// Clip rects merge by value; rounding keeps float noise from telling two equal ones apart.
std::array<int, 7> clip_key(const Mesh& mesh, Vec2 softness) {
  if (!mesh.clip) return {};
  const auto rounded = [](float value) { return to_int(std::round(value * 100.0)); };
  return {1,
          rounded(mesh.clip->min.x),
          rounded(mesh.clip->min.y),
          rounded(mesh.clip->max.x),
          rounded(mesh.clip->max.y),
          rounded(softness.x),
          rounded(softness.y)};
}

/// Numbers values by their sorted order, once all have been seen.
template <class Value>
class Ranks {
 public:
  const int* add(const Value& value) { return &ranks_[value]; }
  int assign(int next) {
    for (auto& entry : ranks_) entry.second = next++;
    return next;
  }
  template <class Test>
  int count(Test test) const {
    return static_cast<int>(std::ranges::count_if(ranks_, [&](const auto& entry) { return test(entry.first); }));
  }

 private:
  std::map<Value, int> ranks_;
};

struct Pending {
  const Instruction* instruction;
  const int* material = nullptr;
  const int* texture = nullptr;
};

std::vector<std::vector<Pending>> rank_instructions(const Canvases& canvases, const Assumptions& assumed,
                                                    Ranks<MaterialOrder>& materials, Ranks<TextureOrder>& textures) {
  std::vector<std::vector<Pending>> result;
  for (const CanvasList& list : canvases.lists) {
    std::vector<Pending>& pending = result.emplace_back();
    pending.reserve(list.instructions.size());
    for (const Instruction& instruction : list.instructions) {
      if (!is_drawn(canvases, instruction, assumed)) continue;
      Pending& entry = pending.emplace_back(Pending{&instruction});
      if (instruction.mesh == kNoMesh) continue;
      const Mesh& mesh = canvases.meshes[instruction.mesh];
      const bool apart = assumed.scripts_draw_apart && instruction.doubt >= MeshDoubt::Script;
      entry.material =
          materials.add(material_order(mesh.material, apart ? instruction.mesh : kNoMesh, canvases.capture));
      entry.texture = textures.add(texture_order(mesh, instruction.doubt, assumed, canvases.capture));
    }
  }
  textures.assign(materials.assign(0));
  return result;
}

}  // namespace

bool draws_anything(const Canvases& canvases, int canvas) {
  return std::ranges::any_of(canvases.lists[canvas].instructions,
                             [&](const Instruction& instruction) { return is_drawn(canvases, instruction, {}); });
}

SortedCanvases sort_canvases(const Canvases& canvases, const Assumptions& assumptions) {
  Ranks<MaterialOrder> materials;
  Ranks<TextureOrder> textures;
  order::Interner<std::tuple<int, int, std::array<int, 7>>> keys;
  SortedCanvases result;
  for (const std::vector<Pending>& pending : rank_instructions(canvases, assumptions, materials, textures)) {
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
      const int key =
          keys({*material, *texture, clip_key(mesh, assumptions.softness_splits ? instruction->softness : Vec2{})});
      items.push_back({mesh.box, key, mesh.off_plane});
      sorted.push_back({instruction, 0, key, *material, *texture, kNoMesh});
    }
    const Layering layering = assign_layers(items, assumptions.contact_overlaps);
    result.hinges_on_contact = result.hinges_on_contact || layering.hinges_on_contact;
    for (std::size_t index = 0; index < sorted.size(); ++index) {
      sorted[index].layer = layering.layer[index];
      if (layering.beneath[index] >= 0) sorted[index].beneath = sorted[layering.beneath[index]].instruction->mesh;
    }
    std::ranges::stable_sort(sorted, {}, [](const SortedInstruction& entry) {
      return std::tuple(entry.layer, entry.material, entry.texture);
    });
  }
  result.captured_materials = materials.count([](const MaterialOrder& order) { return !std::get<0>(order); });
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
