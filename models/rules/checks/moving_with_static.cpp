
#include "models/base/words.h"
#include "models/rules/queries.h"
#include "models/ui/ngui_components.h"

namespace drydraw::rules {

namespace {

/// The outermost of the objects that change on every frame, among those that share their canvas or panel.
ElementIds restless_elements(const Inspection& inspection, const OwnerRebuild& owner) {
  std::set<ElementId> moving;
  for (const Mover& mover : inspection.cost.rebuild.movers) {
    if (mover.when != Mover::When::EveryFrame || mover.element == owner.owner) continue;
    if (std::ranges::any_of(inspection.meshes_below(mover.element), [&](const Mesh* mesh) {
          return mesh->owner == owner.owner && mesh->system == owner.system;
        }))
      moving.insert(mover.element);
  }
  ElementIds outermost;
  for (const ElementId id : moving) {
    if (outermost.empty() || !inspection.screen.contains(outermost.back(), id)) outermost.push_back(id);
  }
  return outermost;
}

ElementId common_ancestor(const Screen& screen, const ElementIds& ids) {
  ElementId id = ids.front();
  while (id != kNoElement && !screen.contains(id, ids.back())) id = screen[id].parent;
  return id;
}

std::string isolation_advice(const Screen& screen, UiSystem system, const ElementIds& ids, bool already_named) {
  const std::string whom = already_named ? (ids.size() == 1 ? "it" : "each") : screen[ids.front()].name;
  if (system == UiSystem::Ugui) return "add a Canvas to " + whom;
  // NGUI allows no panel on a widget's own object.
  const bool on_widget = std::ranges::any_of(ids, [&](ElementId id) { return screen[id].has<NguiWidget>(); });
  return on_widget ? fmt::format("put {} under a new object with a UIPanel", whom) : "add a UIPanel to " + whom;
}

void check_moving_with_static(Inspection& inspection) {
  constexpr std::int64_t kLeastBystanders = 100;
  for (const OwnerRebuild& owner : inspection.cost.rebuild.owners) {
    const ElementIds moving =
        owner.static_vertices < kLeastBystanders ? ElementIds{} : restless_elements(inspection, owner);
    if (moving.empty()) continue;
    const auto isolate = [&](const ElementIds& ids) {
      return Remedy{fmt::format("{} still vertices are redone on every frame because of {}; {}.",
                                with_commas(owner.static_vertices), inspection.names(moving),
                                isolation_advice(inspection.screen, owner.system, ids, ids == moving)),
                    inspection.for_each(ids, {"isolate"})};
    };
    std::vector<Remedy> remedies{isolate(moving)};
    const ElementId group = common_ancestor(inspection.screen, moving);
    if (moving.size() > 1 && group > owner.owner) remedies.push_back(isolate({group}));
    // Baselines hold its amount in vertices.
    if (Finding* finding = inspection.suggest(inspection.at(moving.front()), remedies))
      finding->amount = finding->saving[Metric::RebuildVertices];
  }
}

}  // namespace

Rule moving_with_static_rule() {
  return {
      .id = "moving-with-static",
      .fix = FixSafety::Unsafe,
      .metric = Metric::RebuildWork,
      .summary = "Something that changes on every frame shares a canvas or panel with much that does not.",
      .why = "uGUI batches the whole canvas again, and NGUI refills the whole draw call.",
      .remedy = "Give what moves its own Canvas or UIPanel. A Canvas that takes input also needs a Graphic Raycaster.",
      .limits =
          "Looping clips and tweens are found in the files; list what scripts move under `moving`. A split adds draw "
          "calls, so it is suggested only when the work spared outweighs them. A new UIPanel draws above all of its "
          "parent's widgets, so it is suggested only for what is in front already.",
      .check = check_moving_with_static};
}

}  // namespace drydraw::rules
