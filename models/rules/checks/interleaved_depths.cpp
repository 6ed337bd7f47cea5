#include "models/base/words.h"
#include "models/optimize/ngui_depths.h"
#include "models/rules/inspection.h"

namespace drydraw {

namespace {

void check_interleaved_depths(Inspection& inspection) {
  for (const DepthPlan& plan : plan_depths(inspection.subject, inspection.cost, {})) {
    const std::string place = plan.panel == kNoElement ? "this prefab" : inspection.screen[plan.panel].name;
    const std::string caution = plan.risk.empty() ? "" : " Check the result, since " + plan.risk + '.';
    Saving saving = inspection.no_saving();
    saving.draw_calls = plan.draw_calls_before - plan.draw_calls_after;
    const Remedy remedy{fmt::format("Depths in {} alternate between materials; with {} changed, {}.{}", place,
                                    counted(std::ssize(plan.depths), "depth"), plan.summary(), caution),
                        {plan.edit}};
    // A new order changes which vertices share a call with what moves.
    if (inspection.cost.rebuild.vertices > 0)
      saving = measure_saving(inspection.subject, inspection.cost, remedy.edits);
    inspection.report_measured(inspection.at(plan.panel), remedy, saving, saving.draw_calls);
  }
}

}  // namespace

Rule interleaved_depths_rule() {
  return {
      .id = kDepthRule,
      .fix = FixSafety::Safe,
      .gain = Gain::DrawCalls,
      .summary = "NGUI depths alternate between materials where nothing overlaps.",
      .why =
          "A panel starts a new draw call whenever the next widget by depth has another material, texture or shader.",
      .remedy = "Run `drydraw fix`, which renumbers the widgets and keeps the order of every pair that can overlap.",
      .limits =
          "Widgets that a game's own script moves, adds or renumbers are not seen; mark what moves under `moving`. "
          "Widgets whose panel is in another file are renumbered only with `--unsafe`.",
      .check = check_interleaved_depths};
}

}  // namespace drydraw
