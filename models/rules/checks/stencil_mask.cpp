#include "models/rules/queries.h"
#include "models/ui/builtins.h"

namespace drydraw::rules {

namespace {

/// UISprite, Background, InputFieldBackground and UIMask, which are rectangles but for two pixels at each corner.
bool is_builtin_rectangle(const Inspection& inspection, const Image& image) {
  return is_builtin(image.sprite.guid) && image.type == Image::Type::Sliced &&
         inspection.assets.sprite(image.sprite).border.any();
}

bool is_rectangular_mask(const Inspection& inspection, ElementId id) {
  const Element& element = inspection.screen[id];
  if (element.find_enabled<Mask>() == nullptr || element.find_enabled<Graphic>() == nullptr ||
      !is_upright(inspection.cost.layout[id]))
    return false;
  const auto* image = element.find<Image>();
  return (is_solid(inspection, id) || (image != nullptr && is_builtin_rectangle(inspection, *image))) &&
         !inspection.meshes_below(id).empty();
}

void check_stencil_masks(Inspection& inspection) {
  for (const ElementIds& masks :
       inspection.by_cause(inspection.active([&](ElementId id) { return is_rectangular_mask(inspection, id); }))) {
    inspection.suggest(inspection.at(masks.front()),
                       {{fmt::format("The Mask on {} only cuts a rectangle; use a RectMask2D, which draws nothing.",
                                     inspection.names(masks)),
                         inspection.for_each(masks, {"rect-mask"})}});
  }
}

}  // namespace

Rule stencil_mask_rule() {
  return {.id = "stencil-mask",
          .fix = FixSafety::Unsafe,
          .metric = Metric::DrawCalls,
          .summary = "A Mask cuts a plain rectangle.",
          .why =
              "A Mask draws twice, to set and to clear the stencil, and its children cannot batch with anything "
              "outside it.",
          .remedy =
              "Use a RectMask2D. Or remove the mask, and hide the overflow under a frame drawn on top; the "
              "`remove-mask` edit prices that.",
          .limits =
              "Masks with a shaped sprite or a rotation are left alone. Children of different RectMask2Ds never batch, "
              "so many small masks can be cheaper as they are, which the simulation finds. A RectMask2D also tests its "
              "children on every frame, which is not priced.",
          .check = check_stencil_masks};
}

}  // namespace drydraw::rules
