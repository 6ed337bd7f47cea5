#include "models/memory/held.h"

#include "models/base/flat_map.h"
#include "models/base/words.h"
#include "models/memory/font_textures.h"
#include "models/memory/footprint.h"

namespace drydraw::memory {

namespace {

class Holder {
 public:
  Holder(const Stage& stage, const Drawing& drawing) : stage_(stage) {
    seen_.reserve(std::min<std::size_t>(stage.screen.elements.size(), 1024));
    for (const Mesh& mesh : drawing.meshes) {
      drawn_.insert(mesh.texture.asset);
      if (mesh.material.asset) drawn_materials_.insert(mesh.material.asset);
    }
  }

  /// Breadth first, so that each chain is a shortest one.
  void follow_references(const Drawing& drawing) {
    for (ElementId id = 0; id < stage_.screen.size(); ++id) {
      for (const auto& component : stage_.screen[id].components) {
        for (const HeldAsset& field : component->held) reach(field.asset, {nullptr, -1, id, &field});
      }
    }
    // TextMeshPro's project-wide fallbacks are drawn without any reference from the screen.
    for (const Mesh& mesh : drawing.meshes) {
      if (mesh.material.copied_for ||
          (mesh.texture.kind == TextureKey::Kind::Font && stage_.screen[mesh.element].has<TmpText>() &&
           mesh.texture.asset != mesh.material.asset))
        reach(mesh.texture.asset, {nullptr, -1, mesh.element, nullptr});
    }
    for (int index = 0; index < static_cast<int>(memory_.steps.size()); ++index) {
      const HoldStep step = memory_.steps[index];
      note_gap(step);
      for (const AssetRef texture : step.asset->textures) {
        if (seen_textures_.insert(texture).second) hold(stage_.assets.texture(texture), index);
      }
      for (const AssetRef next : step.asset->references) reach(next, {nullptr, index, step.element, step.field});
    }
    if (absent_ > 0) {
      stage_.notes.add(
          {Note::Kind::UnreadableAsset,
           counted(absent_, "referenced asset") + " could not be found, so any textures behind that are not counted",
           kNoElement,
           {}});
    }
  }

  void hold_font(const FontTexture& font) {
    memory_.steps.push_back({nullptr, -1, font.element, nullptr});
    memory_.font_textures.push_back(font.texture);
    hold(*font.texture, static_cast<int>(memory_.steps.size()) - 1);
  }

  Memory finish() {
    // A missing prefab, font or material would have brought textures of its own.
    const auto is_missing = [](const Note& note) { return note.kind == Note::Kind::MissingAsset; };
    if (std::ranges::any_of(stage_.notes.all(), is_missing) ||
        std::ranges::any_of(stage_.screen.elements, &Element::placeholder))
      memory_.complete = false;
    std::ranges::stable_sort(memory_.textures, std::greater{},
                             [](const HeldTexture& held) { return held.footprint.value_or(Footprint{}).resident; });
    return std::move(memory_);
  }

 private:
  void reach(AssetRef ref, HoldStep step) {
    if (!seen_.insert(ref).second) return;
    step.asset = &stage_.assets.holdings(ref);
    if (!seen_holdings_.insert(step.asset).second) return;
    memory_.steps.push_back(step);
    // A material's other textures, such as a split alpha, are sampled whenever it is drawn.
    if (drawn_materials_.contains(ref)) drawn_.insert(step.asset->references.begin(), step.asset->references.end());
  }

  void note_gap(const HoldStep& step) {
    if (step.asset->missing && step.asset->textures.empty()) ++absent_;
    if (step.asset->unknown.empty()) return;
    memory_.complete = false;
    stage_.notes.add({Note::Kind::UnreadableAsset,
                      step.asset->name + ' ' + step.asset->unknown + "; any textures it holds are not counted",
                      step.element, step.asset->id});
  }

  void hold(const Texture& texture, int step) {
    HeldTexture& held = memory_.textures.emplace_back(
        HeldTexture{&texture, footprint_of(texture, stage_.device), drawn_.contains(texture.id), step});
    if (held.footprint) {
      // On WebGL, a dynamic font atlas reaches the GPU when it is first used.
      if (stage_.device.platform == Platform::WebGl && texture.kind == Texture::Kind::FontAtlas &&
          texture.import.readable && !held.drawn)
        held.footprint->resident = held.footprint->peak = held.footprint->stored;
      memory_.known += held.footprint->resident;
      if (held.drawn) memory_.drawn += held.footprint->resident;
      return;
    }
    memory_.complete = false;
    const HoldStep& from = memory_.steps[step];
    if (!texture.missing) {
      stage_.notes.add({Note::Kind::UnreadableAsset, texture.name + ' ' + texture.unknown + ", so its size is unknown",
                        from.element, texture.id});
    } else if (const AssetRef wanted = from.asset->id; std::ranges::none_of(
                   stage_.notes.all(), [&](const Note& note) { return note.asset.guid == wanted.guid; })) {
      stage_.notes.missing("the image", wanted, from.element);
    }
  }

  const Stage& stage_;
  Memory memory_;
  FlatSet<AssetRef> seen_;
  FlatSet<const Holdings*> seen_holdings_;
  FlatSet<AssetRef> seen_textures_;
  FlatSet<AssetRef> drawn_;
  FlatSet<AssetRef> drawn_materials_;
  int absent_ = 0;
};

}  // namespace

Memory measure_memory(const Stage& stage, const Layout& layout, const Drawing& drawing) {
  Holder holder(stage, drawing);
  holder.follow_references(drawing);
  for (const FontTexture& font : estimate_font_textures(stage, layout, drawing)) holder.hold_font(font);
  return holder.finish();
}

std::vector<const Holdings*> chain_of(const Memory& memory, const HeldTexture& texture) {
  std::vector<const Holdings*> chain;
  for (int step = texture.step; step >= 0 && memory.steps[step].asset != nullptr; step = memory.steps[step].from)
    chain.push_back(memory.steps[step].asset);
  std::ranges::reverse(chain);
  return chain;
}

}  // namespace drydraw::memory
