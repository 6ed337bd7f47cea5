#include "models/base/words.h"
#include "models/rules/inspection.h"
#include "models/rules/trial.h"

namespace drydraw::rules {

namespace {

std::string cautions(const optimize::DepthPlan& plan, const optimize::DepthOptions& options) {
  std::string text = plan.risk.empty() ? "" : " Check the result, since " + plan.risk + '.';
  if (plan.left_tied > 0 && options.effort == optimize::Effort::Thorough)
    text += fmt::format(
        " {} widgets of different materials overlap at one depth and stay tied, since no file says which is in front; "
        "--unsafe separates them.",
        plan.left_tied);
  return text;
}

void check_interleaved_depths(Inspection& inspection) {
  for (const optimize::DepthPlan& plan :
       optimize::plan_depths(inspection.subject, inspection.cost, inspection.run.depths)) {
    const std::string place = plan.panel == kNoElement ? "this prefab" : inspection.screen[plan.panel].name;
    const Remedy remedy{
        fmt::format("Depths in {} alternate between materials; with {} changed, {}.{}", place,
                    counted(std::ssize(plan.depths), "depth"), plan.summary(), cautions(plan, inspection.run.depths)),
        {plan.edit}};
    Saving saving = inspection.no_saving();
    saving.gains[Metric::DrawCalls] = plan.draw_calls_before - plan.draw_calls_after;
    std::optional<Metric> broken;
    // A new order changes which vertices share a call with what moves.
    if (inspection.cost.rebuild.vertices > 0) {
      const Figures after = figures_after(inspection.subject, inspection.figures, remedy.edits);
      saving = saving_between(inspection.figures, after);
      broken = broken_budget(inspection.figures, after, inspection.budgets);
    }
    Finding& finding = inspection.report_measured(inspection.at(plan.panel), remedy, saving, saving[Metric::DrawCalls]);
    finding.risk = plan.risk;
    if (!broken) continue;
    finding.level = Level::Advice;
    finding.message += fmt::format(" That would break its budget of {}.", row_of(*broken).many);
  }
}

}  // namespace

Rule interleaved_depths_rule() {
  return {
      .id = "interleaved-depths",
      .fix = FixSafety::Safe,
      .turn = FixTurn::Last,
      .metric = Metric::DrawCalls,
      .summary = "NGUI depths alternate between materials where nothing overlaps.",
      .why =
          "A panel starts a new draw call whenever the next widget by depth has another material, texture or shader.",
      .remedy = "Run `drydraw fix`, which renumbers the widgets and keeps the order of every pair that can overlap.",
      .limits =
          "Widgets that a game's own script moves, adds or renumbers are not seen; mark what moves under `moving`. "
          "Widgets whose panel is in another file are renumbered only with `--unsafe`.",
      .check = check_interleaved_depths};
}

}  // namespace drydraw::rules
