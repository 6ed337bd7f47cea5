#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_hidden_textures(Inspection& inspection) {
  constexpr Bytes kLeastHidden = Bytes{2 << 20};
  const Screen& screen = inspection.screen;
  std::map<ElementId, Bytes> held_by;
  for (const HeldTexture& held : inspection.cost.memory.textures) {
    if (held.drawn || !is_ui_texture(inspection, held)) continue;
    ElementId id = inspection.cost.memory.steps[held.step].element;
    if (inspection.cost.layout[id].active) continue;
    while (screen[id].parent != kNoElement && !inspection.cost.layout[screen[id].parent].active) id = screen[id].parent;
    // A part that is most of the file is the screen itself, waiting to be opened.
    if ((screen[id].end - id) * 2 <= screen.size()) held_by[id] += held.footprint->resident;
  }
  const auto largest = std::ranges::max_element(held_by, {}, &std::pair<const ElementId, Bytes>::second);
  if (largest == held_by.end() || largest->second < kLeastHidden) return;
  inspection.suggest(inspection.at(largest->first),
                     {{fmt::format("{} is inactive and still keeps its textures loaded; if it is rarely shown, load it "
                                   "on demand and release it afterwards.",
                                   screen[largest->first].name),
                       {edit_at("remove", inspection.path(largest->first))}}});
}

}  // namespace

Rule hidden_textures_rule() {
  return {.id = "hidden-textures",
          .level = Level::Advice,
          .keeps_look = false,
          .metric = Metric::TextureBytes,
          .summary = "An inactive part of a screen holds 2 MiB or more of textures.",
          .why = "Deactivating an object unloads nothing.",
          .remedy =
              "Make it a prefab that is loaded by name or address when needed. The saving is that of the screen "
              "without it.",
          .limits = "Loading late delays the first opening. Only the largest such part of a screen is named.",
          .check = check_hidden_textures};
}

}  // namespace drydraw::rules
