#include "models/rules/queries.h"
#include "models/ui/ngui_components.h"

namespace drydraw::rules {

namespace {

/// Nothing in the file says why it is a panel of its own.
bool is_plain_inner_panel(const Inspection& inspection, ElementId id) {
  const Screen& screen = inspection.screen;
  const auto* panel = screen[id].find_enabled<NguiPanel>();
  if (panel == nullptr || panel->clipping != NguiPanel::Clipping::None || panel->alpha < 1 || panel->is_anchored() ||
      panel->widgets_are_static)
    return false;
  if (screen[id].components.size() > 1 || screen.nearest<NguiPanel>(screen[id].parent) == kNoElement ||
      inspection.meshes_below(id).empty())
    return false;
  // What moves is kept apart on purpose, and what is hidden may come to overlap.
  const ElementId outer = screen.nearest<NguiPanel>(screen[id].parent);
  const auto is_restless = [&](const Mover& mover) {
    return screen.contains(outer, mover.element) &&
           (mover.when == Mover::When::EveryFrame || (mover.change == Change::Move && mover.element != outer));
  };
  for (ElementId inner = id; inner < screen[id].end; ++inner) {
    if (!inspection.cost.layout[inner].active) return false;
  }
  return std::ranges::none_of(inspection.cost.rebuild.movers, is_restless);
}

void check_needless_panels(Inspection& inspection) {
  if (!inspection.drawing.ngui) return;
  for (const ElementId id :
       inspection.active([&](ElementId other) { return is_plain_inner_panel(inspection, other); })) {
    inspection.suggest(inspection.at(id),
                       {{fmt::format("The UIPanel on {} clips nothing and holds nothing that moves; remove it, so that "
                                     "its widgets batch with its parent's.",
                                     inspection.screen[id].name),
                         inspection.for_each({id}, {"merge"})}});
  }
}

}  // namespace

Rule needless_panel_rule() {
  return {.id = "needless-panel",
          .metric = Metric::DrawCalls,
          .summary = "A nested UIPanel only splits draw calls.",
          .why = "Widgets of different panels never share a call, even when they share an atlas.",
          .remedy = "Remove the component.",
          .limits =
              "A panel stays when it clips, fades, is anchored, has a script or an inactive part, or when anything "
              "near it moves. So does one without which overlapping widgets would change places.",
          .check = check_needless_panels};
}

}  // namespace drydraw::rules
