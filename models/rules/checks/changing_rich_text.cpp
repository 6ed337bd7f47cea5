
#include "models/base/strings.h"
#include "models/rules/queries.h"
#include "models/ui/ngui_components.h"

namespace drydraw::rules {

namespace {

bool is_heavy_label(const Element& element) {
  if (const auto* label = element.find<NguiLabel>())
    return label->effect != NguiLabel::Effect::None || (label->encoding && !contains(label->text, "["));
  const auto* text = element.find<Text>();
  return text != nullptr && (text->best_fit || element.find_enabled<MeshEffect>() != nullptr ||
                             (text->rich_text && !contains(text->text, "<")));
}

void check_changing_texts(Inspection& inspection) {
  std::set<ElementId> labels;
  for (const Mover& mover : inspection.cost.rebuild.movers) {
    if (mover.change == Change::Text && mover.when == Mover::When::EveryFrame &&
        is_heavy_label(inspection.screen[mover.element]))
      labels.insert(mover.element);
  }
  if (labels.empty()) return;
  const ElementIds ids(labels.begin(), labels.end());
  inspection.report(inspection.at_screen(ids.front()),
                    {fmt::format("The text of {} changes on every frame; turn off its effects, Best Fit and unused "
                                 "markup, and set it only when the value differs.",
                                 inspection.names(ids))},
                    std::ssize(ids));
}

}  // namespace

Rule changing_rich_text_rule() {
  return {.id = "changing-rich-text",
          .level = Level::Advice,
          .summary = "A text that changes on every frame has effects, Best Fit or markup that it does not use.",
          .why = "It is parsed, fitted and copied again on each change.",
          .remedy = "Keep counters and timers plain, and assign their text only when it differs.",
          .limits = "Only texts listed under `moving` with `change: text` are known to change.",
          .check = check_changing_texts};
}

}  // namespace drydraw::rules
