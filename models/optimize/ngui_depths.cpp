#include "models/optimize/ngui_depths.h"

#include <fmt/core.h>

#include <numeric>

#include "models/ngui/draw_calls.h"
#include "models/ngui/widget_mesh.h"
#include "models/optimize/renumber.h"
#include "models/optimize/widget_extents.h"
#include "models/optimize/widget_order.h"
#include "models/order/interner.h"
#include "models/simulation/simulate.h"
#include "models/ui/paths.h"

namespace drydraw::optimize {

namespace {

/// The graph takes memory and time in the square of this.
constexpr std::size_t kMostWidgets = 20000;
/// Renumbering needs room on both sides of the old depths.
constexpr int kLargestDepth = 2000000000;

int depth_of(const Screen& screen, ElementId id) { return screen[id].find<NguiWidget>()->depth; }

std::map<ElementId, int> calls_by_panel(const Drawing& drawing) {
  std::map<ElementId, int> calls;
  for (const DrawCall& call : drawing.calls) {
    if (drawing.first_mesh(call).system == UiSystem::Ngui) ++calls[drawing.first_mesh(call).owner];
  }
  return calls;
}

/// The panels that draw some material in more than one call.
std::set<ElementId> interleaved_panels(const Drawing& drawing) {
  std::set<ElementId> panels;
  for (const DrawCall& call : drawing.calls) {
    if (drawing.first_mesh(call).system == UiSystem::Ngui && call.twin != kNoCall)
      panels.insert(drawing.first_mesh(call).owner);
  }
  return panels;
}

std::string risk_of(const Screen& screen, ElementId panel) {
  if (panel == kNoElement) return "its panel is not in this file, so its widgets mix with others that are unknown";
  for (ElementId id = panel; id < screen[panel].end; ++id) {
    const bool empty_list = (screen[id].has<NguiGrid>() || screen[id].has<NguiTable>()) && screen[id].end == id + 1;
    if ((!empty_list && !screen[id].placeholder) || screen.nearest<NguiPanel>(id) != panel) continue;
    return screen[id].name + (empty_list ? " is filled at run time, with widgets whose depths are unknown"
                                         : " is a prefab that cannot be read");
  }
  return {};
}

class PanelPlanner {
 public:
  PanelPlanner(const Subject& subject, const Cost& cost, DepthOptions options)
      : screen_(subject.screen), options_(options), drawn_(screen_.elements.size()) {
    const LinkIndex links(screen_);
    Notes notes;
    const Stage stage{screen_, subject.assets, subject.device, links, notes};
    for (const Mesh& mesh : cost.drawing.meshes) {
      if (mesh.system == UiSystem::Ngui) drawn_[mesh.element] = &mesh;
    }
    order::Interner<decltype(ngui::widget_key({}))> batches;
    for (ElementId id = 0; id < screen_.size(); ++id) {
      const auto* widget = screen_[id].find<NguiWidget>();
      const Mesh mesh = drawn_[id] != nullptr ? *drawn_[id]
                        : widget != nullptr   ? ngui::build_widget(stage, id, *widget, cost.layout[id].rect).mesh
                                              : Mesh{};
      batch_.push_back(batches(ngui::widget_key(mesh)));
      material_.push_back(mesh.material.asset);
    }
    next_unique_ = batches.size();
  }

  DepthPlan plan(ElementId panel, std::vector<WidgetExtent> widgets) {
    DepthPlan plan{panel};
    std::erase_if(widgets, [](const WidgetExtent& widget) {
      return widget.drawn == Box::none() && widget.clicked == Box::none();
    });
    if (widgets.size() > kMostWidgets ||
        !std::ranges::all_of(widgets, [&](const WidgetExtent& widget) { return can_renumber(widget.element); }))
      return plan;
    std::ranges::stable_sort(widgets, {}, [&](const WidgetExtent& widget) {
      return std::tuple(depth_of(screen_, widget.element), !material_[widget.element], material_[widget.element]);
    });
    std::vector<Block> blocks = tied_blocks(widgets, true);
    // A block with both kinds has no one place in the order of its depth.
    if (std::ranges::any_of(blocks, [&](const Block& block) {
          return !material_[block.front().element] != !material_[block.back().element];
        }))
      blocks = tied_blocks(widgets, false);
    std::vector<DepthItem> items;
    const int first_unique = next_unique_;
    for (const Block& block : blocks) items.push_back(item_of(block));
    const Renumbering result = renumber(
        items, [&](int a, int b) { return blocks_meet(blocks[a], blocks[b]); }, options_.effort);
    // A tie that stays can join the calls on both sides of it, which the search does not count on.
    const bool exact =
        std::ranges::none_of(items, [&](const DepthItem& item) { return item.drawn && item.batch >= first_unique; });
    plan.lower_bound = exact ? result.lower_bound : count_batches(widgets);
    for (std::size_t index = 0; index < blocks.size(); ++index) {
      if (items[index].kind >= first_unique) plan.left_tied += static_cast<int>(blocks[index].size());
      if (result.depths[index] == items[index].depth) continue;
      for (const WidgetExtent& widget : blocks[index]) plan.depths.emplace_back(widget.element, result.depths[index]);
    }
    std::ranges::sort(plan.depths);
    const auto new_depth = [&](ElementId id) {
      const auto found = std::ranges::lower_bound(plan.depths, id, {}, &std::pair<ElementId, int>::first);
      return found != plan.depths.end() && found->first == id ? found->second : depth_of(screen_, id);
    };
    if (passes_symbols(screen_, widgets, new_depth) != kNoElement) return {panel};
    plan.risk = risk_of(screen_, panel);
    if (plan.risk.empty() && options_.settle_ties && has_overlapping_tie(widgets))
      plan.risk = "overlapping widgets share a depth, so the game may draw them in another order than the new one";
    return plan;
  }

 private:
  using Block = std::vector<WidgetExtent>;

  /// A path names one widget of an object only.
  bool can_renumber(ElementId id) const {
    const auto widgets = std::ranges::count_if(
        screen_[id].components, [](const auto& component) { return component->is(ComponentKind::NguiWidget); });
    return widgets == 1 && std::abs(std::int64_t{depth_of(screen_, id)}) < kLargestDepth;
  }

  static bool blocks_meet(const Block& a, const Block& b) {
    return std::ranges::any_of(a, [&](const WidgetExtent& one) {
      return std::ranges::any_of(b, [&](const WidgetExtent& other) { return order_matters(one, other); });
    });
  }

  /// Calls `visit` with each pair of sorted widgets that share a depth though their order matters. `by_chance` leaves
  /// out the pairs whose order NGUI fixes.
  template <class Visit>
  void for_each_tie(const std::vector<WidgetExtent>& widgets, bool by_chance, Visit visit) const {
    std::size_t first = 0;
    for (std::size_t later = 0; later < widgets.size(); ++later) {
      if (depth_of(screen_, widgets[later].element) != depth_of(screen_, widgets[first].element)) first = later;
      for (std::size_t earlier = first; earlier < later; ++earlier) {
        const WidgetExtent& one = widgets[earlier];
        if (order_matters(one, widgets[later]) &&
            !(by_chance && is_drawn_first(screen_, one, material_[one.element], widgets[later])))
          visit(earlier, later);
      }
    }
  }

  bool has_overlapping_tie(const std::vector<WidgetExtent>& widgets) const {
    bool found = false;
    for_each_tie(widgets, true, [&](std::size_t a, std::size_t b) {
      found = found || batch_[widgets[a].element] != batch_[widgets[b].element];
    });
    return found;
  }

  /// No file says which of two tied widgets is in front, so only moving them together keeps the picture.
  std::vector<Block> tied_blocks(const std::vector<WidgetExtent>& widgets, bool by_chance) const {
    std::vector<std::size_t> leader(widgets.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto root = [&](std::size_t index) {
      while (leader[index] != index) index = leader[index] = leader[leader[index]];
      return index;
    };
    if (!options_.settle_ties || !has_overlapping_tie(widgets))
      for_each_tie(widgets, by_chance, [&](std::size_t a, std::size_t b) {
        leader[std::max(root(a), root(b))] = std::min(root(a), root(b));
      });
    std::vector<Block> blocks(widgets.size());
    for (std::size_t index = 0; index < widgets.size(); ++index) blocks[root(index)].push_back(widgets[index]);
    std::erase_if(blocks, [](const Block& block) { return block.empty(); });
    return blocks;
  }

  DepthItem item_of(const Block& block) {
    std::set<int> all;
    std::set<int> drawn;
    for (const WidgetExtent& widget : block) {
      all.insert(batch_[widget.element]);
      if (drawn_[widget.element] != nullptr) drawn.insert(batch_[widget.element]);
    }
    const int kind = all.size() == 1 ? *all.begin() : next_unique_++;
    return {depth_of(screen_, block.front().element), drawn.size() == 1 ? *drawn.begin() : kind, kind, !drawn.empty(),
            block.front().element};
  }

  int count_batches(const std::vector<WidgetExtent>& widgets) const {
    std::set<int> batches;
    for (const WidgetExtent& widget : widgets) {
      if (drawn_[widget.element] != nullptr) batches.insert(batch_[widget.element]);
    }
    return static_cast<int>(batches.size());
  }

  const Screen& screen_;
  DepthOptions options_;
  /// By element.
  std::vector<const Mesh*> drawn_;
  std::vector<int> batch_;
  std::vector<AssetRef> material_;
  int next_unique_ = 0;
};

/// Panels do not affect each other, so one simulation measures every plan.
void measure_plans(const Subject& subject, const Cost& cost, std::vector<DepthPlan>& plans) {
  Screen renumbered = subject.screen;
  const ElementPaths paths(subject.screen);
  for (DepthPlan& plan : plans) {
    std::vector<std::string> entries;
    for (const auto& [id, depth] : plan.depths) {
      renumbered[id].edit<NguiWidget>()->depth = depth;
      entries.push_back(fmt::format("{} {}", depth, paths.path(id)));
    }
    plan.edit = {"set-depths", {{"depths", std::move(entries)}}};
  }
  std::map<ElementId, int> before = calls_by_panel(cost.drawing);
  std::map<ElementId, int> after =
      calls_by_panel(simulation::simulate(renumbered, subject.assets, subject.device).drawing);
  for (DepthPlan& plan : plans) {
    plan.draw_calls_before = before[plan.panel];
    plan.draw_calls_after = after[plan.panel];
  }
}

}  // namespace

std::string DepthPlan::summary() const {
  return fmt::format("{} draw calls become {}, {}", draw_calls_before, draw_calls_after,
                     optimal() ? "the fewest possible" : fmt::format("and no order has fewer than {}", lower_bound));
}

std::vector<DepthPlan> plan_depths(const Subject& subject, const Cost& cost, DepthOptions options) {
  const std::set<ElementId> panels = interleaved_panels(cost.drawing);
  if (panels.empty()) return {};
  std::map<ElementId, std::vector<WidgetExtent>> extents =
      widget_extents(subject.screen, subject.assets, subject.device);
  PanelPlanner planner(subject, cost, options);
  std::vector<DepthPlan> plans;
  for (const ElementId panel : panels) {
    if (DepthPlan plan = planner.plan(panel, std::move(extents[panel])); !plan.depths.empty())
      plans.push_back(std::move(plan));
  }
  if (!plans.empty()) measure_plans(subject, cost, plans);
  std::erase_if(plans, [](const DepthPlan& plan) { return plan.draw_calls_after >= plan.draw_calls_before; });
  return plans;
}

}  // namespace drydraw::optimize
