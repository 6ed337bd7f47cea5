#include "models/layout/inputs.h"

#include "models/layout/groups.h"

namespace drydraw::layout {

namespace {

/// Keeps the largest offer of the highest priority. A negative offer is none.
class Bids {
 public:
  void offer(int priority, float value) {
    if (value < 0 || priority < priority_) return;
    value_ = priority > priority_ ? value : std::max(value_, value);
    priority_ = priority;
  }
  bool open_to(int priority) const { return priority >= priority_; }
  float value() const { return value_; }

 private:
  int priority_ = std::numeric_limits<int>::min();
  float value_ = 0;
};

float image_preferred(Rects& rects, ElementId id, const Image& image, Axis axis) {
  if (!image.sprite) return 0;
  const Sprite& sprite = rects.stage.assets.sprite(image.sprite);
  const bool by_border = image.type == Image::Type::Sliced || image.type == Image::Type::Tiled;
  if (by_border || sprite.size) {
    return (by_border ? sprite.border.total() : sprite.size.value_or(Vec2{}))[axis] *
           units_per_pixel(sprite, rects.layout.view_of(id));
  }
  // Zero would make the image vanish, and its draw call with it.
  if (!sprite.missing) {
    rects.stage.notes.add(
        {Note::Kind::UnreadableAsset, sprite.name + " decides a layout and its size is unknown", id, image.sprite});
  }
  const float saved = rects.screen[id].transform.size_delta[axis];
  constexpr float kIconSize = 32;
  return saved > 0 ? saved : kIconSize;
}

float graphic_preferred(Rects& rects, ElementId id, const Graphic& graphic, Axis axis) {
  if (const auto* image = graphic.as<Image>()) return image_preferred(rects, id, *image, axis);
  text::TextEngine* text = rects.texts.of(id, graphic, rects.layout.view_of(id));
  if (text == nullptr) return -1;
  return axis == Horizontal ? text->preferred_width() : text->preferred_height(rects.size(id).x);
}

LayoutInput compute_input(Rects& rects, ElementId id, Axis axis) {
  Bids min;
  Bids preferred;
  Bids flexible;
  const auto offer = [&](int priority, const LayoutInput& input) {
    min.offer(priority, input.min);
    preferred.offer(priority, input.preferred);
    flexible.offer(priority, input.flexible);
  };
  for (const auto& component : rects.screen[id].components) {
    if (!component->enabled) continue;
    if (const auto* element = component->as<LayoutElement>()) {
      offer(element->priority, {element->min[axis], element->preferred[axis], element->flexible[axis]});
    } else if (const auto* group = component->as<LayoutGroup>()) {
      offer(0, group_input(rects, id, *group, axis));
    }
  }
  if (const auto* graphic = rects.screen[id].find_enabled<Graphic>(); graphic != nullptr && preferred.open_to(0)) {
    preferred.offer(0, graphic_preferred(rects, id, *graphic, axis));
  }
  // An input field asks for the size of its text, ahead of its background.
  if (const auto* field = rects.screen[id].find_enabled<InputField>()) {
    const ElementId text = rects.stage.links.follow(id, field->text);
    const Graphic* graphic = text == kNoElement ? nullptr : rects.screen[text].find<Graphic>();
    if (graphic != nullptr) preferred.offer(1, graphic_preferred(rects, text, *graphic, axis));
  }
  return {min.value(), std::max(min.value(), preferred.value()), flexible.value()};
}

}  // namespace

LayoutInput layout_input(Rects& rects, ElementId id, Axis axis) {
  if (const std::optional<LayoutInput> known = rects.inputs[id]) return *known;
  const LayoutInput input = compute_input(rects, id, axis);
  rects.inputs[id] = input;
  return input;
}

float units_per_pixel(const Sprite& sprite, const View& view) {
  return view.reference_pixels_per_unit / std::max(sprite.pixels_per_unit, 0.001F);
}

}  // namespace drydraw::layout
