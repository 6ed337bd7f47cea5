#include "models/ugui/looks.h"

#include "models/layout/layout.h"

namespace drydraw::ugui {

namespace {

/// Before this, a selected control looks highlighted.
constexpr EditorVersion kHasSelectedState{2019, 1};

ElementId first_selected(const Stage& stage, const Layout& layout) {
  for (ElementId id = 0; id < stage.screen.size(); ++id) {
    const auto* events = stage.screen[id].find_enabled<EventSystem>();
    if (events != nullptr && layout[id].active) return stage.links.follow(id, events->first_selected);
  }
  return kNoElement;
}

std::pair<Color, AssetRef> state_of(const Selectable& control, bool selected, EditorVersion editor) {
  if (!control.interactable) return {control.disabled_color, control.disabled_sprite};
  if (!selected) return {control.normal_color, {}};
  if (editor < kHasSelectedState) return {control.highlighted_color, control.highlighted_sprite};
  return {control.selected_color, control.selected_sprite};
}

Color multiplied(Color tint, float factor) {
  const auto scaled = [&](float channel) { return std::clamp(channel * factor, 0.0F, 1.0F); };
  return {scaled(tint.r), scaled(tint.g), scaled(tint.b), scaled(tint.a)};
}

}  // namespace

std::map<ElementId, Look> looks_at_rest(const Stage& stage, const Layout& layout) {
  using Transition = Selectable::Transition;
  const ElementId selected = first_selected(stage, layout);
  std::map<ElementId, Look> looks;
  for (ElementId id = 0; id < stage.screen.size(); ++id) {
    const auto* control = stage.screen[id].find_enabled<Selectable>();
    if (control == nullptr || !layout[id].active) continue;
    const auto look_of = [&](const Link& part) -> Look& { return looks[stage.links.follow(id, part)]; };
    const auto [color, sprite] = state_of(*control, id == selected, stage.assets.settings().target.editor);
    if (const Color tint = multiplied(color, control->color_multiplier);
        control->transition == Transition::ColorTint && tint != Color{})
      look_of(control->target_graphic).tint = tint;
    if (control->transition == Transition::SpriteSwap && sprite) look_of(control->target_graphic).sprite = sprite;
    if (const auto* slider = control->as<Slider>()) look_of(slider->fill).fill = layout::normalized_value(*slider);
    if (const auto* toggle = control->as<Toggle>(); toggle != nullptr && !toggle->is_on)
      look_of(toggle->checkmark).tint.a = 0;
  }
  return looks;
}

}  // namespace drydraw::ugui
