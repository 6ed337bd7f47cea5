#include "models/optimize/widget_extents.h"

#include "models/ngui/anchors.h"
#include "models/simulation/simulate.h"
#include "models/ui/ngui_components.h"

namespace drydraw::optimize {

namespace {

constexpr float kEndless = 1e9F;
constexpr Box kEverywhere{{-kEndless, -kEndless}, {kEndless, kEndless}};

/// NGUI's scripts that move or resize their own object, and those that do so to objects below it.
constexpr std::array<std::string_view, 4> kMovingScripts{"SpringPosition", "UIFollowTarget", "UIPlayAnimation",
                                                         "UIAnchor"};
constexpr std::array<std::string_view, 8> kReshapingScripts{"UISlider",     "UIScrollBar",  "UIProgressBar",
                                                            "UIStretch",    "UIDragResize", "UITooltip",
                                                            "TweenLetters", "UIWrapContent"};

template <class Names>
bool has_script(const Element& element, const Names& names) {
  return std::ranges::any_of(element.components, [&](const auto& component) {
    return std::ranges::find(names, component->script) != names.end();
  });
}

bool is_collapsed(const Transform& transform) {
  constexpr float kLeastScale = 0.05F;
  return std::abs(transform.scale.x) < kLeastScale || std::abs(transform.scale.y) < kLeastScale;
}

/// Everything switched on, and what is saved shrunk to nothing at full size.
Screen all_shown(Screen screen) {
  for (Element& element : screen.elements) {
    element.active = true;
    if (is_collapsed(element.transform)) element.transform.scale = {1, 1, 1};
    for (std::size_t part = 0; part < element.components.size(); ++part) {
      const Component& component = *element.components[part];
      if (!component.enabled && (component.is(ComponentKind::NguiRect) || component.is(ComponentKind::Animator)))
        element.components.edit(part).enabled = true;
    }
  }
  return screen;
}

class ExtentFinder {
 public:
  ExtentFinder(const Screen& screen, const Assets& assets, const Device& device)
      : saved_(screen),
        assets_(assets),
        screen_(all_shown(screen)),
        cost_(simulation::simulate(screen_, assets, device)),
        links_(screen_),
        states_(screen.elements.size()) {}

  std::map<ElementId, std::vector<WidgetExtent>> find() {
    mark_movers();
    // What is anchored to something restless becomes restless itself, which can unsettle others in turn.
    do {
      assign_frames();
    } while (unsettle_anchored());
    for (ElementId id = 0; id < screen_.size(); ++id) measure(id);
    for (const Mesh& mesh : cost_.drawing.meshes) add_overhang(mesh);
    std::map<ElementId, std::vector<WidgetExtent>> panels;
    for (ElementId id = 0; id < screen_.size(); ++id) add_collider(id);
    for (ElementId id = 0; id < screen_.size(); ++id) {
      if (screen_[id].has<NguiWidget>()) panels[screen_.nearest<NguiPanel>(id)].push_back(states_[id].extent);
    }
    return panels;
  }

 private:
  struct State {
    bool moves = false;
    bool resizes = false;
    WidgetExtent extent;
  };

  void mark_movers() {
    const auto is_flat_camera = [](const Element& element) {
      return element.has<Camera>() && element.find<Camera>()->orthographic;
    };
    const bool perspective = std::ranges::any_of(screen_.elements, &Element::has<Camera>) &&
                             std::ranges::none_of(screen_.elements, is_flat_camera);
    for (const Mover& mover : cost_.rebuild.movers) {
      states_[mover.element].moves |= mover.change == Change::Move || mover.change == Change::Size;
      states_[mover.element].resizes |= mover.change == Change::Size;
    }
    for (ElementId id = 0; id < screen_.size(); ++id) {
      const Element& element = saved_[id];
      const Transform& transform = element.transform;
      const bool tilted =
          transform.rotation.x != 0 || transform.rotation.y != 0 || (perspective && transform.position.z != 0);
      // A grid's cells keep apart from each other, but it may grow over anything else.
      const bool arranges = element.has<NguiGrid>() || element.has<NguiTable>();
      states_[id].moves |= tilted || arranges || is_collapsed(transform) || element.has<NguiSideAnchor>() ||
                           has_script(element, kMovingScripts);
      if (arranges && cells_may_meet_unseen(id)) {
        for (const ElementId cell : screen_.children(id)) states_[cell].moves = true;
      }
      if (!has_script(element, kReshapingScripts)) continue;
      for (ElementId inner = id; inner < element.end; ++inner) states_[inner].moves = states_[inner].resizes = true;
    }
  }

  /// A grid or a table places its cells again when it starts. The saved places say where cells overlap only if they
  /// are those; otherwise it is enough that every cell keeps within its own room.
  bool cells_may_meet_unseen(ElementId id) const {
    if (const auto* table = screen_[id].find<NguiTable>()) return table->padding.x < 0 || table->padding.y < 0;
    const Matrix to_grid = cost_.layout[id].to_view.inverse().value_or(Matrix{});
    const std::vector<ElementId> cells = screen_.children(id);
    Screen arranged{
        .elements = {{.end = static_cast<ElementId>(cells.size()) + 1, .components = screen_[id].components}}};
    for (const ElementId cell : cells)
      arranged.elements.push_back({.parent = 0, .end = arranged.size() + 1, .transform = screen_[cell].transform});
    ngui::arrange_ngui_grid(arranged, 0);
    Box content = Box::none();
    Box places = Box::none();
    bool stale = false;
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const Vec2 saved = screen_[cells[index]].transform.position.xy();
      const Vec2 place = arranged.elements[index + 1].transform.position.xy();
      content = content.united(to_grid.apply(ngui::subtree_box(screen_, cost_.layout, cells[index])).moved(saved * -1));
      places = places.united({place, place});
      stale = stale || std::hypot(saved.x - place.x, saved.y - place.y) > 0.5F;
    }
    const Vec2 room = screen_[id].find<NguiGrid>()->cell_size;
    return stale && std::ranges::any_of(kAxes, [&](Axis axis) {
             return places.size()[axis] > 0 && content.size()[axis] > std::abs(room[axis]) + kContactTolerance;
           });
  }

  bool draws_symbols_apart(const NguiLabel& label) const {
    if (!label.font || label.symbol_depth != 0) return label.symbol_depth != 0;
    const Font& font = assets_.font(label.font);
    return font.symbol_atlas && font.symbol_atlas != font.atlas;
  }

  ElementId parent_frame(ElementId id) const {
    return screen_[id].parent == kNoElement ? kNoElement : states_[screen_[id].parent].extent.frame;
  }

  void assign_frames() {
    for (ElementId id = 0; id < screen_.size(); ++id)
      states_[id].extent = {id, states_[id].moves || screen_[id].has<NguiPanel>() ? id : parent_frame(id)};
  }

  static bool grows(const Element& element) {
    return element.has<NguiLabel>() && element.find<NguiLabel>()->overflow >= NguiLabel::Overflow::ResizeFreely;
  }

  /// Panels and cameras stand for the screen, whose size differs from phone to phone.
  bool is_steady_target(ElementId id, ElementId target) const {
    if (target == kNoElement || screen_[target].has<NguiPanel>() || screen_[target].has<Camera>()) return false;
    return states_[target].extent.frame == parent_frame(id) && !states_[target].resizes && !grows(screen_[target]);
  }

  bool unsettle_anchored() {
    bool changed = false;
    for (ElementId id = 0; id < screen_.size(); ++id) {
      const auto* widget = screen_[id].find<NguiWidget>();
      if (widget == nullptr) continue;
      const auto& sides = widget->anchors;
      if (std::ranges::all_of(sides, [&](const NguiAnchor& side) {
            return !side.target || is_steady_target(id, links_.follow(id, side.target));
          }))
        continue;
      const auto stretches = [&](int low) {
        return sides[low].target != sides[low + 2].target ||
               (sides[low].target && sides[low].relative != sides[low + 2].relative);
      };
      State& state = states_[id];
      const bool resizes = state.resizes || stretches(Horizontal) || stretches(Vertical);
      changed = changed || !state.moves || resizes != state.resizes;
      state.moves = true;
      state.resizes = resizes;
    }
    return changed;
  }

  Box in_frame(ElementId id, const Matrix& to_view, const Box& box) const {
    const ElementId frame = states_[id].extent.frame;
    const std::optional<Matrix> to_frame = frame == kNoElement ? Matrix{} : cost_.layout[frame].to_view.inverse();
    return to_frame && !states_[id].resizes ? (*to_frame * to_view).apply(box) : kEverywhere;
  }

  /// Text grows away from its pivot.
  static Box reach_of(const NguiLabel& label, Box box) {
    const Vec2 pivot = to_pivot(label.pivot);
    for (const Axis axis : kAxes) {
      if (label.overflow != NguiLabel::Overflow::ResizeFreely &&
          (axis == Horizontal || label.overflow != NguiLabel::Overflow::ResizeHeight))
        continue;
      if (pivot[axis] > 0) box.min[axis] = -kEndless;
      if (pivot[axis] < 1) box.max[axis] = kEndless;
    }
    return label.effect == NguiLabel::Effect::None
               ? box
               : box.grown(std::max(std::abs(label.effect_distance.x), std::abs(label.effect_distance.y)));
  }

  void measure(ElementId id) {
    const auto* widget = screen_[id].find<NguiWidget>();
    if (widget == nullptr || !widget->draws()) return;
    const Placement& placement = cost_.layout[id];
    const auto* label = widget->as<NguiLabel>();
    if (label != nullptr && draws_symbols_apart(*label)) states_[id].extent.symbol_depth = label->symbol_depth;
    states_[id].extent.drawn =
        widget->custom
            ? kEverywhere
            : in_frame(id, placement.to_view, label != nullptr ? reach_of(*label, placement.rect) : placement.rect);
  }

  /// Glyphs can reach outside their label.
  void add_overhang(const Mesh& mesh) {
    if (mesh.system != UiSystem::Ngui || !screen_[mesh.element].has<NguiLabel>()) return;
    Box& drawn = states_[mesh.element].extent.drawn;
    drawn = drawn.united(in_frame(mesh.element, {}, mesh.box));
  }

  /// NGUI takes a collider's depth from the widget on its object, or else from the widgets below it.
  void add_collider(ElementId id) {
    const bool has_widget = screen_[id].has<NguiWidget>();
    for (const auto& component : screen_[id].components) {
      const auto* collider = component->as<Collider>();
      if (collider == nullptr) continue;
      Box area = in_frame(id, cost_.layout[id].to_view, Box::around(collider->centre, collider->size));
      // A collider can be resized to its widget.
      if (has_widget)
        area =
            area.united(states_[id].extent.drawn).united(in_frame(id, cost_.layout[id].to_view, cost_.layout[id].rect));
      for (ElementId inner = id; inner < (has_widget ? id + 1 : screen_[id].end); ++inner) {
        WidgetExtent& extent = states_[inner].extent;
        extent.clicked = extent.clicked.united(extent.frame == states_[id].extent.frame ? area : kEverywhere);
      }
    }
  }

  const Screen& saved_;
  const Assets& assets_;
  Screen screen_;
  Cost cost_;
  LinkIndex links_;
  std::vector<State> states_;
};

bool can_meet(const Box& one, const Box& other, bool same_frame) {
  return same_frame ? overlaps(one, other) : one.min.x <= one.max.x && other.min.x <= other.max.x;
}

}  // namespace

bool clicks_meet(const WidgetExtent& a, const WidgetExtent& b) {
  return can_meet(a.clicked, b.clicked, a.frame == b.frame);
}

bool order_matters(const WidgetExtent& a, const WidgetExtent& b) {
  return can_meet(a.drawn, b.drawn, a.frame == b.frame) || clicks_meet(a, b);
}

std::map<ElementId, std::vector<WidgetExtent>> widget_extents(const Screen& screen, const Assets& assets,
                                                              const Device& device) {
  return ExtentFinder(screen, assets, device).find();
}

}  // namespace drydraw::optimize
