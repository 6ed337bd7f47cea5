#include "models/layout/inputs.h"

namespace drydraw::layout {

namespace {

void fit_aspect(Rects& rects, ElementId id, const AspectRatioFitter& fitter, Axis axis) {
  using Mode = AspectRatioFitter::Mode;
  const float ratio = std::clamp(fitter.ratio, 0.001F, 1000.0F);
  if (fitter.mode == Mode::WidthControlsHeight && axis == Vertical) rects.set_size(id, axis, rects.size(id).x / ratio);
  if (fitter.mode == Mode::HeightControlsWidth && axis == Horizontal)
    rects.set_size(id, axis, rects.size(id).y * ratio);
  if (fitter.mode != Mode::FitInParent && fitter.mode != Mode::EnvelopeParent) return;
  const Vec2 room = rects.parent_rect(id).size();
  const bool keeps_width = (room.y * ratio < room.x) != (fitter.mode == Mode::FitInParent);
  const Vec2 size = keeps_width ? Vec2{room.x, room.x / ratio} : Vec2{room.y * ratio, room.y};
  rects.set_anchors(id, axis, 0, 1);
  rects.set_position(id, axis, 0);
  rects.set_size(id, axis, size[axis]);
}

}  // namespace

std::optional<float> fitted_size(Rects& rects, ElementId id, Axis axis) {
  const auto* fitter = rects.screen[id].find_enabled<ContentSizeFitter>();
  if (fitter == nullptr || fitter->fit[axis] == ContentSizeFitter::Fit::Unconstrained) return std::nullopt;
  const LayoutInput input = layout_input(rects, id, axis);
  return fitter->fit[axis] == ContentSizeFitter::Fit::Min ? input.min : input.preferred;
}

void apply_fitters(Rects& rects, ElementId id, Axis axis) {
  if (const std::optional<float> size = fitted_size(rects, id, axis)) rects.set_size(id, axis, *size);
  if (const auto* fitter = rects.screen[id].find_enabled<AspectRatioFitter>()) fit_aspect(rects, id, *fitter, axis);
}

}  // namespace drydraw::layout
