#include <cmath>

#include "models/raster/overdraw.h"
#include "models/rules/inspection.h"
#include "models/simulation/simulate.h"

namespace drydraw {

namespace {

/// The amount is in hundredths of a screen.
void check_overdraw_budget(Inspection& inspection) {
  const std::optional<double> budget = inspection.settings.budgets.overdraw;
  if (!budget) return;
  const Overdraw overdraw =
      measure_overdraw(simulate(inspection.screen, inspection.assets, inspection.subject.device, {.keep_quads = true}));
  const std::int64_t hundredths = std::llround(overdraw.screens * 100);
  if (hundredths <= std::llround(*budget * 100) || overdraw.elements.empty()) return;
  const ElementFill& largest = overdraw.elements.front();
  inspection.report(
      inspection.at_screen(),
      {fmt::format(
          "{:.2f} screens' worth of pixels are filled, over the budget of {}; the largest share is {}, at {:.2f}.",
          overdraw.screens, *budget, inspection.names({largest.element}), largest.screens)},
      hundredths);
}

}  // namespace

Rule overdraw_budget_rule() {
  return {.id = "overdraw-budget",
          .level = Level::Error,
          .summary = "A screen fills more screens' worth of pixels than `budgets.overdraw`.",
          .why = "UI is blended, so a phone's GPU pays for every layer of every pixel, transparent ones too.",
          .remedy = "Hide what is covered, cull invisible graphics, and leave out the centres of frames.",
          .limits = "There is no default. World-space canvases are not counted.",
          .check = check_overdraw_budget};
}

}  // namespace drydraw
