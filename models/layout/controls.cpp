#include "models/layout/layout.h"

namespace drydraw::layout {

namespace {

Axis axis_of(SlideDirection direction) { return direction <= SlideDirection::RightToLeft ? Horizontal : Vertical; }
Axis other(Axis axis) { return axis == Horizontal ? Vertical : Horizontal; }

/// Anchors `part` between two shares of its track, counted in the control's direction.
void span_track(Rects& rects, ElementId part, SlideDirection direction, float from, float to) {
  if (part == kNoElement) return;
  const bool reversed = direction == SlideDirection::RightToLeft || direction == SlideDirection::TopToBottom;
  rects.set_anchors(part, axis_of(direction), reversed ? 1 - to : from, reversed ? 1 - from : to);
  rects.set_anchors(part, other(axis_of(direction)), 0, 1);
}

void drive_slider(Rects& rects, ElementId id, const Slider& slider) {
  const float value = normalized_value(slider);
  const ElementId fill = rects.stage.links.follow(id, slider.fill);
  const Image* image = fill == kNoElement ? nullptr : rects.screen[fill].find<Image>();
  // A filled image spans the track, and shows the value through its fill amount.
  span_track(rects, fill, slider.direction, 0, image != nullptr && image->type == Image::Type::Filled ? 1 : value);
  span_track(rects, rects.stage.links.follow(id, slider.handle), slider.direction, value, value);
}

void drive_scrollbar(Rects& rects, ElementId id, const Scrollbar& bar, float value, float size) {
  const float start = std::clamp(value, 0.0F, 1.0F) * (1 - size);
  span_track(rects, rects.stage.links.follow(id, bar.handle), bar.direction, start, start + size);
}

class ScrollView {
 public:
  ScrollView(Rects& rects, ElementId id, const ScrollRect& scroll)
      : rects_(rects),
        id_(id),
        scroll_(scroll),
        content_(follow(scroll.content)),
        viewport_(follow(scroll.viewport) == kNoElement ? id : follow(scroll.viewport)),
        bars_{follow(scroll.scrollbar[Horizontal]), follow(scroll.scrollbar[Vertical])} {}

  /// Unity measures with the viewport at full size first.
  void reset_viewport() {
    if (!makes_room(Horizontal) && !makes_room(Vertical)) return;
    for (const Axis axis : kAxes) stretch(viewport_, axis, 0);
  }

  void drive() {
    if (content_ == kNoElement || !rects_.screen.contains(viewport_, content_)) return;
    const Box view = rects_.layout[viewport_].rect;
    const Box content = rects_.rect_within(content_, viewport_);
    for (const Axis axis : kAxes) {
      // Once a bar has taken its room the decision stands, or the two could alternate for ever.
      const bool needed = content.size()[axis] > view.size()[axis] + 0.01F || has_room(axis);
      if (needed && makes_room(axis) && !has_room(axis)) give_room(axis);
      drive_bar(axis, needed, view, content);
      if (scroll_.scrolls[axis] && scroll_.movement != ScrollRect::Movement::Unrestricted)
        pull_back(axis, view, content);
    }
  }

 private:
  ElementId follow(const Link& link) const { return rects_.stage.links.follow(id_, link); }
  bool is_child(ElementId id) const { return id != kNoElement && rects_.screen[id].parent == id_; }
  bool has_room(Axis axis) const { return rects_.overflowing[axis].contains(id_); }

  bool makes_room(Axis axis) const {
    return scroll_.visibility[axis] == ScrollRect::Visibility::AutoHideAndExpand && is_child(viewport_) &&
           is_child(bars_[axis]) && (bars_[other(axis)] == kNoElement || is_child(bars_[other(axis)]));
  }

  void stretch(ElementId id, Axis axis, float size_delta) {
    rects_.set_anchors(id, axis, 0, 1);
    rects_.set_position(id, axis, 0);
    rects_.set_size_delta(id, axis, size_delta);
  }

  float thickness(Axis axis) const {
    return has_room(axis) ? rects_.size(bars_[axis])[other(axis)] + scroll_.scrollbar_spacing[axis] : 0;
  }

  void give_room(Axis axis) {
    rects_.overflowing[axis].insert(id_);
    stretch(viewport_, other(axis), -thickness(axis));
  }

  void drive_bar(Axis axis, bool needed, const Box& view, const Box& content) {
    const Scrollbar* bar = bars_[axis] == kNoElement ? nullptr : rects_.screen[bars_[axis]].find<Scrollbar>();
    if (bar == nullptr) return;
    rects_.set_active(bars_[axis],
                      scroll_.visibility[axis] == ScrollRect::Visibility::Permanent ? scroll_.scrolls[axis] : needed);
    if (makes_room(other(axis))) stretch(bars_[axis], axis, -thickness(other(axis)));
    const float hidden = content.size()[axis] - view.size()[axis];
    const bool overflows = hidden > 0 && view.size()[axis] > 0;
    drive_scrollbar(rects_, bars_[axis], *bar, overflows ? (view.min[axis] - content.min[axis]) / hidden : 0,
                    overflows ? view.size()[axis] / content.size()[axis] : 1);
  }

  /// Content that was saved out of bounds springs back.
  void pull_back(Axis axis, const Box& view, const Box& content) {
    const float spare = std::max(view.size()[axis] - content.size()[axis], 0.0F);
    const float low = content.min[axis] - spare * rects_[content_].pivot[axis];
    const float high = low + content.size()[axis] + spare;
    const float offset = low > view.min[axis] ? view.min[axis] - low : std::max(view.max[axis] - high, 0.0F);
    rects_.set_position(content_, axis, rects_[content_].anchored_position[axis] + offset);
  }

  Rects& rects_;
  ElementId id_;
  const ScrollRect& scroll_;
  ElementId content_;
  ElementId viewport_;
  std::array<ElementId, 2> bars_;
};

}  // namespace

float normalized_value(const Slider& slider) {
  const float range = slider.max_value - slider.min_value;
  return range == 0 ? 0 : std::clamp((slider.value - slider.min_value) / range, 0.0F, 1.0F);
}

void drive_controls(Rects& rects, bool rects_are_resolved) {
  for (ElementId id = 0; id < rects.screen.size(); ++id) {
    const Element& element = rects.screen[id];
    const ScrollRect* scroll = rects.active(id) ? element.find_enabled<ScrollRect>() : nullptr;
    if (rects_are_resolved) {
      if (scroll != nullptr) ScrollView(rects, id, *scroll).drive();
      continue;
    }
    if (scroll != nullptr) ScrollView(rects, id, *scroll).reset_viewport();
    if (const auto* slider = element.find_enabled<Slider>()) drive_slider(rects, id, *slider);
    if (const auto* bar = element.find_enabled<Scrollbar>())
      drive_scrollbar(rects, id, *bar, bar->value, std::clamp(bar->size, 0.0F, 1.0F));
  }
}

}  // namespace drydraw::layout
