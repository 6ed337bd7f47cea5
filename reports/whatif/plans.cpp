#include <fmt/core.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "models/base/words.h"
#include "models/edits/edit_kinds.h"
#include "reports/common/findings_text.h"
#include "reports/common/json.h"
#include "reports/whatif/formats.h"

namespace drydraw::whatif {

namespace {

std::string plan_text(const rules::ScreenPlan& screen, const Terminal& terminal) {
  const Figures& before = screen.before;
  const Saving& saving = screen.plan.saving;
  std::vector<std::string> steps;
  for (const MetricRow& metric : metrics()) {
    const Amount& amount = before[metric.id];
    if (saving[metric.id] != 0) steps.push_back(metric.step(amount, Amount::of(amount.guess - saving[metric.id])));
  }
  std::string text = fmt::format("{}: {}\n", terminal.paint(Ink::Bold, before.file), fmt::join(steps, "; "));
  int number = 0;
  for (const rules::Plan::Step& step : screen.plan.steps) {
    text += fmt::format("  {}. {} {}\n     {}\n", ++number, printable(step.finding.message),
                        terminal.paint(Ink::Dim, '[' + step.finding.rule + ']'),
                        terminal.paint(Ink::Green, "so far " + saving_text(step.total)));
  }
  return text;
}

}  // namespace

std::string plans_text(const std::vector<rules::ScreenPlan>& plans, const Terminal& terminal, bool all) {
  constexpr std::size_t kPlansShown = 2;
  if (plans.empty()) return "No edit was found that saves more than it costs.\n";
  const std::size_t shown = all ? plans.size() : std::min(plans.size(), kPlansShown);
  std::string text;
  for (std::size_t index = 0; index < shown; ++index)
    text += (index > 0 ? "\n" : "") + plan_text(plans[index], terminal);
  return shown == plans.size()
             ? text
             : text + counted(static_cast<std::int64_t>(plans.size() - shown), "more plan") + " not shown (--all).\n";
}

std::string plans_json(const std::vector<rules::ScreenPlan>& plans, const std::vector<Problem>& problems) {
  Json list = Json::array();
  for (const rules::ScreenPlan& screen : plans) {
    Json steps = Json::array();
    for (const rules::Plan::Step& step : screen.plan.steps)
      steps.push_back({{"finding", json_of(step.finding)}, {"total", json_of(step.total)}});
    list.push_back({{"file", screen.before.file},
                    {"edits", json_of(screen.plan.edits)},
                    {"saving", json_of(screen.plan.saving)},
                    {"steps", steps}});
  }
  return json_text({{"schema", kJsonSchema}, {"plans", list}, {"problems", json_of(problems)}});
}

std::string edits_file_text(const Edits& edits) {
  std::string text = edits.empty() ? "edits: []\n" : "edits:\n";
  for (const Edit& edit : edits) text += "  - " + to_yaml(edit) + '\n';
  return text;
}

}  // namespace drydraw::whatif
