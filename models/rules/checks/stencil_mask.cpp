#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

bool is_rectangular_mask(const Inspection& inspection, ElementId id) {
  return inspection.screen[id].has<Mask>() && !inspection.meshes_below(id).empty() &&
         sameness::cuts_like_rect_mask(inspection.scene(), id);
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
              "Use a RectMask2D. A hidden mask graphic that takes touches stays, with alpha 0 and Cull Transparent "
              "Mesh. Or remove the mask, and hide the overflow under a frame drawn on top; the "
              "`remove-mask` edit prices that.",
          .limits =
              "A Mask stays when its sprite has a shape, when it is or can be turned or flipped, and when a shader "
              "below it is not known to read `_ClipRect`. Children of different RectMask2Ds never batch, "
              "so many small masks can be cheaper as they are, which the simulation finds. A RectMask2D also tests its "
              "children on every frame, which is not priced.",
          .check = check_stencil_masks};
}

}  // namespace drydraw::rules
