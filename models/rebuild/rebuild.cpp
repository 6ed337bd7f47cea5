#include "models/rebuild/rebuild.h"

#include "models/rebuild/rework.h"
#include "models/rebuild/work.h"

namespace drydraw::rebuild {

namespace {

void sum_by_owner(const Drawing& drawing, const ReworkModel& model, const std::vector<int>& calls,
                  const std::vector<bool>& changed, Rebuild& rebuild) {
  std::map<MeshOwner, OwnerRebuild> owners;
  for (const int call : calls) {
    for (const MeshId id : drawing.calls[call].meshes) {
      const Mesh& mesh = drawing.meshes[id];
      OwnerRebuild& owner =
          owners.try_emplace({mesh.system, mesh.owner}, OwnerRebuild{mesh.owner, mesh.system}).first->second;
      owner.vertices += mesh.vertices;
      owner.static_vertices += changed[id] ? 0 : mesh.vertices;
      ++owner.elements;
    }
  }
  for (auto& [key, owner] : owners) {
    if (owner.system == UiSystem::Ugui) {
      // What a canvas hides is uploaded with the rest.
      const ReworkModel::Load load = model.load_of(key);
      owner = {owner.owner, owner.system, load.vertices, load.elements,
               owner.static_vertices + load.vertices - owner.vertices};
    }
    rebuild.owners.push_back(owner);
    rebuild.vertices += owner.vertices;
    rebuild.elements += owner.elements;
    rebuild.static_vertices += owner.static_vertices;
  }
}

void add_movers(const Screen& screen, const Drawing& drawing, Rebuild& rebuild) {
  const ReworkModel model(screen, drawing);
  std::vector<Rework> constant;
  std::vector<bool> changed(drawing.meshes.size());
  for (int index = 0; index < static_cast<int>(rebuild.movers.size()); ++index) {
    const Mover& mover = rebuild.movers[index];
    Rework rework = model.of(mover);
    if (rework.vertices > rebuild.worst_vertices) {
      rebuild.worst_vertices = rework.vertices;
      rebuild.worst_mover = index;
    }
    if (mover.when != Mover::When::EveryFrame) continue;
    rebuild.work += change_work(screen, mover, rework);
    constant.push_back(std::move(rework));
    for (const MeshId mesh : model.changed_meshes(mover)) changed[mesh] = true;
  }
  sum_by_owner(drawing, model, redone_calls(drawing, constant), changed, rebuild);
  rebuild.work += layout_work(screen, constant) + batch_work(drawing, rebuild.owners);
}

/// Each frame, an anchored rect first updates its targets, and they theirs.
void add_anchors(const Stage& stage, const Layout& layout, Rebuild& rebuild) {
  std::map<ElementId, ElementId> target_of;
  for (ElementId id = 0; id < stage.screen.size(); ++id) {
    if (!layout[id].active) continue;
    const auto* side = stage.screen[id].find_enabled<NguiSideAnchor>();
    const auto* rect = stage.screen[id].find_enabled<NguiRect>();
    if (rect != nullptr && rect->anchor_update == NguiRect::AnchorUpdate::OnUpdate && rect->is_anchored()) {
      target_of[id] = stage.links.follow(id, std::ranges::find_if(rect->anchors, [](const NguiAnchor& anchor) {
                                               return anchor.target.has_value();
                                             })->target);
    } else if (side != nullptr && !side->run_only_once) {
      target_of[id] = stage.links.follow(id, side->container);
    }
  }
  constexpr std::size_t kLongestChain = 100;
  for (const auto& [id, target] : target_of) {
    rebuild.live_anchors.push_back(id);
    std::vector<ElementId> chain;
    for (auto link = target_of.find(id); link != target_of.end() && chain.size() < kLongestChain;
         link = target_of.find(link->second)) {
      if (std::ranges::find(chain, link->first) != chain.end()) break;
      chain.push_back(link->first);
    }
    if (chain.size() > rebuild.longest_anchor_chain.size())
      rebuild.longest_anchor_chain.assign(chain.rbegin(), chain.rend());
  }
}

}  // namespace

Rebuild measure_rebuild(const Stage& stage, const Layout& layout, const Drawing& drawing) {
  Rebuild rebuild;
  rebuild.movers = find_movers(stage, &layout);
  rebuild.work = clipping_work(drawing);
  if (!rebuild.movers.empty()) add_movers(stage.screen, drawing, rebuild);
  if (drawing.ngui) add_anchors(stage, layout, rebuild);
  return rebuild;
}

}  // namespace drydraw::rebuild
