#include "models/layout/layout.h"

namespace drydraw::layout {

namespace {

float screen_size_factor(const CanvasScaler& scaler, Vec2 screen) {
  constexpr float kSmallest = 0.00001F;
  const float wide = screen.x / std::max(scaler.reference_resolution.x, kSmallest);
  const float high = screen.y / std::max(scaler.reference_resolution.y, kSmallest);
  if (scaler.match_mode == CanvasScaler::Match::Expand) return std::min(wide, high);
  if (scaler.match_mode == CanvasScaler::Match::Shrink) return std::max(wide, high);
  return std::exp2(std::lerp(std::log2(wide), std::log2(high), std::clamp(scaler.match, 0.0F, 1.0F)));
}

void apply_scaler(const CanvasScaler& scaler, const Device& device, View& view) {
  constexpr std::array kUnitsPerInch{2.54F, 25.4F, 1.0F, 72.0F, 6.0F};
  view.reference_pixels_per_unit = scaler.reference_pixels_per_unit;
  if (view.world_space) {
    view.pixels_per_unit = scaler.dynamic_pixels_per_unit;
  } else if (scaler.mode == CanvasScaler::Mode::ConstantPixelSize) {
    view.pixels_per_unit = scaler.scale_factor;
  } else if (scaler.mode == CanvasScaler::Mode::ScaleWithScreenSize) {
    view.pixels_per_unit = screen_size_factor(scaler, device.resolution.vec());
  } else {
    const float units = kUnitsPerInch[static_cast<std::size_t>(scaler.physical_unit)];
    view.pixels_per_unit = (device.dpi > 0 ? device.dpi : scaler.fallback_dpi) / units;
    view.reference_pixels_per_unit *= units / std::max(scaler.sprite_dpi, 1.0F);
  }
  view.pixels_per_unit = std::max(view.pixels_per_unit, 0.01F);
}

}  // namespace

View canvas_view(const Screen& screen, ElementId root, const Device& device) {
  View view;
  view.root = root;
  const Canvas& canvas = *screen[root].find<Canvas>();
  view.world_space = canvas.render_mode == Canvas::RenderMode::World;
  view.overlay = !view.world_space && (canvas.render_mode == Canvas::RenderMode::Overlay || !canvas.camera);
  // Of several, the last has the last word.
  for (const auto& component : screen[root].components) {
    if (const auto* scaler = component->as<CanvasScaler>(); scaler != nullptr && scaler->enabled)
      apply_scaler(*scaler, device, view);
  }
  view.area = Box::around({}, device.resolution.vec() * (1 / view.pixels_per_unit));
  return view;
}

}  // namespace drydraw::layout
