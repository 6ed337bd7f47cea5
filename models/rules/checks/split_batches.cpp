#include "models/optimize/ugui_moves.h"
#include "models/rules/inspection.h"

namespace drydraw::rules {

namespace {

/// `sentence` has a place for the names of the objects.
void suggest_move(Inspection& inspection, optimize::UguiMove move, std::string_view sentence) {
  const optimize::UguiImprovement found =
      optimize::improve_batches(inspection.subject, inspection.cost, move, kTrialsPerRule);
  if (found.edits.empty()) return;
  inspection.suggest(inspection.at(found.elements.front()),
                     {{fmt::format(fmt::runtime(sentence), inspection.names(found.elements)), found.edits}});
}

}  // namespace

Rule needless_overlap_rule() {
  return {.id = "needless-overlap",
          .keeps_look = false,
          .metric = Metric::DrawCalls,
          .summary = "A graphic overlaps a neighbour by 4 units or less, and that splits a batch.",
          .why = "uGUI puts a graphic on a higher layer than anything different beneath it, however small the overlap.",
          .remedy = "Move it clear, or trim its rect.",
          .limits =
              "Children of layout groups are left alone. The overlap may be meant, to hide a seam, and moving art "
              "shows, so `fix` leaves it; `whatif --apply` writes the edit.",
          .check = [](Inspection& inspection) {
            suggest_move(inspection, optimize::UguiMove::ClearOverlap,
                         "Move {} by a few units, off the neighbour that it only grazes.");
          }};
}

Rule canvas_splits_batch_rule() {
  return {.id = "canvas-splits-batch",
          .fix = FixSafety::Unsafe,
          .metric = Metric::DrawCalls,
          .summary = "A nested Canvas stands between siblings that could share a batch.",
          .why = "Nothing before a nested canvas batches with anything after it.",
          .remedy = "Make it the first or the last of its siblings.",
          .limits =
              "Reported only when it overlaps none of the siblings it would pass. Scripts may depend on sibling order, "
              "or move it over them.",
          .check = [](Inspection& inspection) {
            suggest_move(inspection, optimize::UguiMove::CrossCanvas,
                         "The Canvas on {} cuts its siblings' batches in two; make it the first or the last child.");
          }};
}

Rule uneven_layers_rule() {
  return {.id = "uneven-layers",
          .level = Level::Advice,
          .fix = FixSafety::Unsafe,
          .turn = FixTurn::ByName,
          .metric = Metric::DrawCalls,
          .summary = "Graphics that could share a batch are one layer apart.",
          .why = "A text with nothing beneath it is sorted before the images, and a text on an image after them.",
          .remedy = "Put a transparent image beneath the lower one, with Cull Transparent Mesh off.",
          .limits =
              "A spacer costs fill rate and an object, so at most three are proposed for one draw call, and `fix` adds "
              "them only when this rule is named.",
          .check = [](Inspection& inspection) {
            suggest_move(inspection, optimize::UguiMove::Spacer,
                         "Put a transparent image beneath {}, to lift it to the layer of its like.");
          }};
}

}  // namespace drydraw::rules
