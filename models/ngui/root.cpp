#include "models/ngui/anchors.h"
#include "models/ui/ngui_components.h"

namespace drydraw::ngui {

namespace {

float flexible_height(const NguiRoot& root, const Device& device) {
  const Vec2 screen = device.resolution.vec();
  float height =
      std::min(std::max(screen.y, static_cast<float>(root.minimum_height)), static_cast<float>(root.maximum_height));
  if (root.shrink_portrait && screen.y > screen.x) height *= screen.y / screen.x;
  constexpr float kReferenceDpi = 96;
  const float assumed_dpi = device.is_mobile() ? 160 : kReferenceDpi;
  return std::round(root.adjust_by_dpi ? height * kReferenceDpi / (device.dpi > 0 ? device.dpi : assumed_dpi) : height);
}

float constrained_height(const NguiRoot& root, Vec2 screen) {
  const auto by_height = static_cast<float>(root.manual_height);
  const float by_width = std::round(static_cast<float>(root.manual_width) * screen.y / screen.x);
  if (root.fit_width == root.fit_height)
    return root.fit_width ? std::max(by_width, by_height) : std::min(by_width, by_height);
  return root.fit_width ? by_width : by_height;
}

}  // namespace

View root_view(const Screen& screen, ElementId root, const Device& device) {
  const NguiRoot& settings = *screen[root].find<NguiRoot>();
  const Vec2 pixels = device.resolution.vec();
  const bool constrained = settings.scaling == NguiRoot::Scaling::Constrained ||
                           (settings.scaling == NguiRoot::Scaling::ConstrainedOnMobiles && device.is_mobile());
  const float height =
      std::max(constrained ? constrained_height(settings, pixels) : flexible_height(settings, device), 1.0F);
  View view{.root = root, .area = Box::around({}, pixels * (height / pixels.y)), .pixels_per_unit = pixels.y / height};
  for (const ElementId child : screen.children(root)) {
    const auto* camera = screen[child].find<Camera>();
    if (camera == nullptr || !camera->orthographic || camera->orthographic_size <= 0) continue;
    view.area = Box::around(screen[child].transform.position.xy(), view.area.size() * camera->orthographic_size);
    break;
  }
  return view;
}

}  // namespace drydraw::ngui
