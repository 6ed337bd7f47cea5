#include "models/simulation/simulate.h"

#include "models/layout/layout.h"
#include "models/memory/held.h"
#include "models/ngui/anchors.h"
#include "models/ngui/draw_calls.h"
#include "models/raster/overdraw.h"
#include "models/rebuild/rebuild.h"
#include "models/ugui/batcher.h"

namespace drydraw::simulation {

namespace {

/// Each widget of NGUI 2.x may be a draw call, or none.
void allow_for_old_ngui(const Stage& stage, Drawing& drawing) {
  for (ElementId id = 0; id < stage.screen.size(); ++id) {
    const auto* script = stage.screen[id].find<Unmodelled>();
    if (script == nullptr || script->effect != Unmodelled::Effect::OldNgui) continue;
    stage.notes.add(
        {Note::Kind::NotModelled, "NGUI 2.x widgets are not modelled, so their draw calls are not counted", id, {}});
    drawing.ngui = drawing.ngui.value_or(Range{}) + Range{0, 0, 1};
  }
}

}  // namespace

Cost simulate(const Screen& screen, const Assets& assets, const Device& device, SimulationOptions options) {
  Cost cost;
  const LinkIndex links(screen);
  const Stage stage{screen, assets, device, links, cost.notes, options.keep_quads || options.overdraw};
  const bool has_ngui = std::ranges::any_of(screen.elements, &Element::has<NguiRect>);

  text::TextEngines texts(stage);
  cost.layout = layout::lay_out(stage, texts);
  if (has_ngui) ngui::lay_out_ngui(stage, cost.layout);
  if (options.until == SimulationOptions::Until::Layout) return cost;
  ugui::draw_ugui(stage, cost.layout, texts, options.ugui_calls_to_beat, cost.drawing);
  if (has_ngui) ngui::draw_ngui(stage, cost.layout, cost.drawing);
  allow_for_old_ngui(stage, cost.drawing);
  if (options.until == SimulationOptions::Until::Drawing) return cost;
  cost.memory = memory::measure_memory(stage, cost.layout, cost.drawing);
  cost.rebuild = rebuild::measure_rebuild(stage, cost.layout, cost.drawing);
  if (options.overdraw) cost.overdraw = raster::measure_overdraw(cost);
  return cost;
}

}  // namespace drydraw::simulation
