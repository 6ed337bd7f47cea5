#include "models/base/words.h"
#include "models/rules/queries.h"
#include "models/ui/ngui_components.h"

namespace drydraw::rules {

namespace {

void check_disabled_panels(Inspection& inspection) {
  const Screen& screen = inspection.screen;
  std::map<ElementId, std::int64_t> orphans;
  for (const ElementId id :
       inspection.active([&](ElementId id) { return screen[id].find_enabled<NguiWidget>() != nullptr; })) {
    const ElementId panel = screen.nearest<NguiPanel>(id);
    if (panel != kNoElement && !screen[panel].find<NguiPanel>()->enabled) ++orphans[panel];
  }
  for (const auto& [panel, widgets] : orphans) {
    inspection.report(inspection.at(panel),
                      {fmt::format("The UIPanel on {} is disabled while it has {} active; deactivate the object "
                                   "instead, unless a script enables the panel at start.",
                                   screen[panel].name, counted(widgets, "widget"))},
                      widgets);
  }
}

}  // namespace

Rule disabled_panel_rule() {
  return {.id = "disabled-panel",
          .level = Level::Advice,
          .summary = "A UIPanel is disabled while its widgets stay active.",
          .why = "They draw nothing and still run their updates.",
          .remedy = "Deactivate the panel's object.",
          .limits = "A script that enables the panel at start is not seen.",
          .check = check_disabled_panels};
}

}  // namespace drydraw::rules
