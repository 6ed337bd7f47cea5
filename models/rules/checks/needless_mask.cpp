#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

/// Only pictures are sure to keep their size: a text or a list changes at run time.
bool cuts_nothing(const Inspection& inspection, ElementId id) {
  const Screen& screen = inspection.screen;
  const Layout& layout = inspection.cost.layout;
  if (screen[id].find_enabled<RectMask>() == nullptr || screen[id].end == id + 1 ||
      screen.nearest<ScrollRect>(id) != kNoElement || is_animated(inspection, id))
    return false;
  const auto& mask = *screen[id].find<RectMask>();
  if (mask.softness != Vec2{} || sameness::has_own_script(screen[id])) return false;
  const Box window = layout.box_of(id).inset(mask.padding);
  for (ElementId inner = id + 1; inner < screen[id].end; ++inner) {
    const Element& element = screen[inner];
    const bool settled = layout[inner].active && element.has<Image>() && !sameness::has_own_script(element) &&
                         !element.has<LayoutGroup>() && !is_animated(inspection, inner);
    if (!settled || !sameness::encloses(window, layout.box_of(inner))) return false;
  }
  return true;
}

void check_needless_masks(Inspection& inspection) {
  for (const ElementIds& masks :
       inspection.by_cause(inspection.active([&](ElementId id) { return cuts_nothing(inspection, id); }))) {
    inspection.suggest(
        inspection.at(masks.front()),
        {{fmt::format("The RectMask2D on {} has nothing to cut; remove it, unless a script moves what is inside.",
                      inspection.names(masks)),
          inspection.for_each(masks, {"remove-mask"})}});
  }
}

}  // namespace

Rule needless_mask_rule() {
  return {.id = "needless-mask",
          .metric = Metric::DrawCalls,
          .summary = "A RectMask2D holds only still images that fit inside it.",
          .why = "Clipped images batch only with those of the same clip rect.",
          .remedy = "Remove the component.",
          .limits =
              "Masks in scroll views, soft masks, and masks over texts, layout groups, scripts, animations or inactive "
              "objects are left alone.",
          .check = check_needless_masks};
}

}  // namespace drydraw::rules
