#include "models/figures/blame.h"

#include <fmt/core.h>

#include <map>

#include "models/base/file_names.h"
#include "models/raster/overdraw.h"

namespace drydraw {

namespace {

class Blamer {
 public:
  Blamer(const SimulatedScreen& before, const SimulatedScreen& after, const std::set<Guid>& changed)
      : before_(before), after_(after), changed_(changed), old_elements_(before.screen) {}

  void weigh_textures() {
    for (const HeldTexture& held : after_.cost.memory.textures) {
      if (!held.footprint) continue;
      const Bytes size = held.footprint->resident;
      const std::string_view name = file_name(held.texture->name);
      const auto old = std::ranges::find_if(before_.cost.memory.textures, [&](const HeldTexture& other) {
        return other.texture->id == held.texture->id;
      });
      if (old == before_.cost.memory.textures.end()) {
        add(at_object(after_.cost.memory.steps[held.step].element,
                      fmt::format("now loads {}, {}", name, to_text(size))),
            size.count);
      } else if (old->footprint && size > old->footprint->resident) {
        add(at_asset(held.texture->id.guid,
                     fmt::format("{} grew from {} to {}", name, to_text(old->footprint->resident), to_text(size))),
            (size - old->footprint->resident).count);
      }
    }
  }

  void weigh_objects() {
    for (ElementId id = 0; id < after_.screen.size(); ++id) {
      if (is_new(id)) add(newcomer(id), 1);
    }
  }

  void weigh_movers() {
    for (const Mover& mover : after_.cost.rebuild.movers) {
      const auto same = [&](const Mover& old) {
        return old.when == mover.when && before_.screen[old.element].key == after_.screen[mover.element].key;
      };
      if (mover.when == Mover::When::EveryFrame && std::ranges::none_of(before_.cost.rebuild.movers, same))
        add(at_object(mover.element, "now changes on every frame"), after_.cost.rebuild.vertices);
    }
  }

  void weigh_meshes(Metric metric) {
    // An element can have several meshes, which are paired in order.
    std::unordered_map<ObjectKey, std::vector<const Mesh*>> old_meshes;
    for (const Mesh& mesh : before_.cost.drawing.meshes) old_meshes[before_.screen[mesh.element].key].push_back(&mesh);
    std::unordered_map<ElementId, std::size_t> paired;
    for (const DrawCall& call : after_.cost.drawing.calls) {
      for (const MeshId id : call.meshes) {
        const Mesh& mesh = after_.cost.drawing.meshes[id];
        const std::vector<const Mesh*>& olds = old_meshes[after_.screen[mesh.element].key];
        const Mesh* old = olds.empty() ? nullptr : olds[std::min(paired[mesh.element]++, olds.size() - 1)];
        if (old == nullptr)
          add(is_new(mesh.element) ? newcomer(mesh.element) : at_object(mesh.element, "is now drawn"),
              weight_of(metric, mesh, call));
        else if (metric == Metric::DrawCalls)
          weigh_batching(*old, mesh, weight_of(metric, mesh, call));
        else
          add(at_object(mesh.element, metric == Metric::Overdraw ? "covers more of the screen" : "has more vertices"),
              weight_of(metric, mesh, call) - weight_of(metric, *old, call));
      }
    }
  }

  std::optional<Blame> heaviest() const {
    const auto found = std::ranges::max_element(suspects_, {}, [](const auto& entry) { return entry.second.weight; });
    return found == suspects_.end() ? std::nullopt : std::optional(found->second.blame);
  }

 private:
  struct Suspect {
    Blame blame;
    double weight = 0;
  };

  static double weight_of(Metric metric, const Mesh& mesh, const DrawCall& call) {
    if (metric == Metric::DrawCalls) return 1.0 / static_cast<double>(call.meshes.size());
    return metric == Metric::Overdraw ? double{mesh.box.size().x} * mesh.box.size().y
                                      : static_cast<double>(mesh.vertices);
  }

  void weigh_batching(const Mesh& old, const Mesh& mesh, double weight) {
    // One new object can push many others around, and they are not the cause.
    constexpr double kShareOfMoved = 0.001;
    const auto owner_key = [](const Screen& screen, ElementId owner) {
      return owner == kNoElement ? ObjectKey{} : screen[owner].key;
    };
    if (old.texture != mesh.texture)
      add(retextured(old, mesh), weight);
    else if (old.material.stencil_depth != mesh.material.stencil_depth)
      add(at_object(mesh.mask == kNoElement ? mesh.element : mesh.mask, "changed what is masked"), weight);
    else if (old.material.asset != mesh.material.asset)
      add(at_object(mesh.element, "now uses another material"), weight);
    else if (owner_key(before_.screen, old.owner) != owner_key(after_.screen, mesh.owner) && mesh.owner != kNoElement)
      add(at_object(mesh.owner, "is now batched by itself"), weight);
    else if (mesh.off_plane && !old.off_plane)
      add(at_object(mesh.element, "is now out of the canvas's plane"), weight);
    else if (mesh.clip && !old.clip)
      add(at_object(mesh.element, "is now clipped"), weight);
    else if (mesh.system == UiSystem::Ngui && old.layer != mesh.layer)
      add(at_object(mesh.element, fmt::format("went from depth {} to {}", old.layer, mesh.layer)), weight);
    else if (old.box.min != mesh.box.min || old.box.max != mesh.box.max)
      add(at_object(mesh.element, "moved or was resized"), weight * kShareOfMoved);
  }

  Blame retextured(const Mesh& old, const Mesh& mesh) const {
    if (mesh.texture.kind != TextureKey::Kind::Art)
      return at_object(mesh.element,
                       mesh.texture.kind == TextureKey::Kind::Font ? "now uses another font" : "now has no sprite");
    const std::string_view name = file_name(after_.assets.texture(mesh.texture.asset).name);
    if (!mesh.sprite || old.sprite != mesh.sprite) return at_object(mesh.element, fmt::format("now uses {}", name));
    const Sprite& sprite = after_.assets.sprite(mesh.sprite);
    const Guid culprit =
        changed_.contains(mesh.sprite.guid)
            ? mesh.sprite.guid
            : (sprite.packed() && changed_.contains(sprite.texture.guid) ? sprite.texture : old.texture.asset).guid;
    const std::string subject =
        culprit == mesh.sprite.guid ? std::string(file_name(sprite.name)) : "a sprite of this screen";
    return at_asset(culprit, sprite.packed() ? fmt::format("{} is now in {}", subject, name)
                                             : subject + " is no longer in an atlas");
  }

  bool is_new(ElementId id) const { return old_elements_.find(after_.screen[id].key) == kNoElement; }

  Blame newcomer(ElementId id) const {
    while (after_.screen[id].parent != kNoElement && is_new(after_.screen[id].parent)) id = after_.screen[id].parent;
    return at_object(id, "is new");
  }

  /// In the innermost changed file that defines or overrides it.
  Blame at_object(ElementId id, std::string_view what) const {
    if (id == kNoElement) return {{}, id, fmt::format("the screen {}", what)};
    const Element& element = after_.screen[id];
    Location place = element.location;
    for (int link = element.instance; link != kNoInstance && !changed_.contains(place.file);
         link = after_.screen.instances[link].outer)
      place = after_.screen.instances[link].location;
    return {changed_.contains(place.file) ? place : Location{}, id, std::string(what)};
  }

  Blame at_asset(Guid asset, std::string text) const {
    return {{changed_.contains(asset) ? asset : Guid{}}, kNoElement, std::move(text)};
  }

  void add(const Blame& blame, double weight) {
    // The copies of one prefab object count together.
    const Location origin = blame.element == kNoElement ? blame.place : after_.screen[blame.element].location;
    if (weight > 0)
      suspects_.try_emplace({origin.file, origin.id, blame.text}, Suspect{blame}).first->second.weight += weight;
  }

  const SimulatedScreen& before_;
  const SimulatedScreen& after_;
  const std::set<Guid>& changed_;
  LinkIndex old_elements_;
  std::map<std::tuple<Guid, FileId, std::string>, Suspect> suspects_;
};

}  // namespace

std::optional<Blame> find_blame(Metric metric, const SimulatedScreen& before, const SimulatedScreen& after,
                                const std::set<Guid>& changed) {
  Blamer blamer(before, after, changed);
  if (metric == Metric::RebuildVertices || metric == Metric::RebuildWork) blamer.weigh_movers();
  if (metric == Metric::TextureBytes)
    blamer.weigh_textures();
  else if (metric == Metric::GameObjects)
    blamer.weigh_objects();
  else
    blamer.weigh_meshes(metric);
  return blamer.heaviest();
}

}  // namespace drydraw
