#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

/// A canvas of texts alone neither takes a click nor is there to block one.
bool shows_only_texts(const Inspection& inspection, ElementId canvas) {
  constexpr int kLeastTargets = 5;
  int targets = 0;
  for (ElementId id = canvas + 1; id < inspection.screen[canvas].end; ++id) {
    const Element& element = inspection.screen[id];
    if (sameness::takes_input(element) || sameness::has_own_script(element) || element.placeholder) return false;
    if (!sameness::catches_rays(element)) continue;
    if (!element.has<Text>() && !element.has<TmpText>()) return false;
    ++targets;
  }
  return targets >= kLeastTargets && !sameness::takes_input(inspection.screen[canvas]) &&
         inspection.screen.nearest<Selectable>(canvas) == kNoElement;
}

void check_raycasters(Inspection& inspection) {
  const ElementIds ids = inspection.own([&](ElementId id) {
    return inspection.screen[id].find_enabled<Raycaster>() != nullptr && shows_only_texts(inspection, id);
  });
  if (!ids.empty())
    inspection.report(inspection.at_screen(ids.front()),
                      {fmt::format("The Graphic Raycaster on {} has only texts to test, and no control; remove it.",
                                   inspection.names(ids))},
                      std::ssize(ids));
}

}  // namespace

Rule needless_raycaster_rule() {
  return {.id = "needless-raycaster",
          .level = Level::Advice,
          .summary = "A Canvas has a Graphic Raycaster, and its only targets are five or more texts.",
          .why = "They are all tested on each frame of a touch.",
          .remedy = "Remove the Graphic Raycaster.",
          .limits =
              "A canvas with a control, a script or an image that could block clicks is left alone. Controls that code "
              "adds later are not seen.",
          .check = check_raycasters};
}

}  // namespace drydraw::rules
