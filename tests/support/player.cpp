#include "tests/support/player.h"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

#include "analyzer/source/working_tree.h"
#include "analyzer/unity/project.h"
#include "analyzer/workspace/workspace.h"
#include "models/base/file_names.h"
#include "models/simulation/simulate.h"
#include "models/ui/builtins.h"
#include "models/ui/ngui_components.h"
#include "models/ui/paths.h"

namespace drydraw {

namespace {

constexpr int kStates = 4;

bool holds(const Box& box, Vec2 point) {
  return point.x > box.min.x && point.x < box.max.x && point.y > box.min.y && point.y < box.max.y;
}

/// State 0 is as saved. In the others, some hidden objects are shown, and what can move has moved.
Screen in_state(Screen screen, int state, const std::set<ObjectKey>& moving) {
  for (Element& element : screen.elements) {
    const std::uint64_t chance = scramble(static_cast<std::uint64_t>(element.key) + state);
    element.active = element.active || element.parent == kNoElement || state == 1 || (state > 1 && chance % 2 == 0);
    if (state < 2 || !moving.contains(element.key)) continue;
    const Vec2 by{static_cast<float>(chance >> 8U & 511U) - 256, static_cast<float>(chance >> 20U & 511U) - 256};
    element.transform.anchored_position = element.transform.anchored_position + by;
    if (!element.transform.is_rect)
      element.transform.position = {element.transform.position.x + by.x, element.transform.position.y + by.y, 0};
  }
  return screen;
}

class Player {
 public:
  Player(const LoadedScreen& loaded, int state, const std::set<ObjectKey>& moving)
      : screen_(in_state(*loaded.screen, state, moving)),
        assets_(*loaded.assets),
        cost_(simulation::simulate(screen_, assets_, loaded.device, {.keep_quads = true})) {
    for (ElementId id = 0; id < screen_.size(); ++id) {
      to_local_.push_back(cost_.layout[id].to_view.inverse());
      if (cost_.layout[id].active && (screen_[id].has<Graphic>() || screen_[id].has<Collider>()))
        touchable_.push_back(id);
    }
  }

  struct Point {
    ElementId near = kNoElement;
    int view = 0;
    Vec2 place;
  };

  /// In and around the objects, a few hundred of them at most.
  std::vector<Point> points() const {
    std::vector<Point> points;
    for (ElementId id = 0; id < screen_.size(); id += 1 + screen_.size() / 400) {
      for (const Vec2 share : {Vec2{0.51F, 0.47F}, {0.03F, 0.04F}, {0.96F, 0.93F}, {-0.21F, 0.53F}, {0.57F, 1.23F}}) {
        if (cost_.layout[id].active)
          points.push_back({id, cost_.layout[id].view, cost_.layout.box_of(id).point(share) + Vec2{0.137F, 0.113F}});
      }
    }
    return points;
  }

  std::string path(ElementId id) const { return ElementPaths(screen_).path(id); }

  /// Back to front, from the last opaque one. A Mask with a shaped sprite counts as a layer of what it cuts.
  std::vector<ObjectKey> seen(const Point& point) const {
    std::vector<ObjectKey> layers;
    for (const DrawCall& call : cost_.drawing.calls) {
      for (const MeshId id : call.meshes) {
        const Mesh& mesh = cost_.drawing.meshes[id];
        std::vector<ObjectKey> own{screen_[mesh.element].key};
        if (!covers(mesh, point) || !passes_masks(mesh, point, own)) continue;
        if (own.size() == 1 && mesh.color.a >= 1 && !mesh.material.asset && is_solid(mesh.element)) layers.clear();
        layers.insert(layers.end(), own.begin(), own.end());
      }
    }
    return layers;
  }

  /// The objects that an event would rise through and that may handle it; nothing where the tap hits nothing.
  std::optional<std::vector<ObjectKey>> tapped(const Point& point) const {
    std::optional<std::tuple<int, int, ElementId>> top;
    for (const ElementId id : touchable_) {
      if (cost_.layout[id].view == point.view && is_hit(id, point)) top = std::max(top, std::optional(rank(id)));
    }
    if (!top) return std::nullopt;
    std::vector<ObjectKey> handlers;
    for (ElementId id = std::get<2>(*top); id != kNoElement; id = screen_[id].parent) {
      const Element& element = screen_[id];
      const auto is_script = [](const auto& part) {
        return part->kind() == ComponentKind::Other && !part->script.empty();
      };
      if (element.has<Selectable>() || element.has<ScrollRect>() || element.has<EventHandler>() ||
          element.has<Collider>() || std::ranges::any_of(element.components, is_script))
        handlers.push_back(element.key);
    }
    return handlers;
  }

 private:
  bool in_rect(ElementId id, const Box& rect, const Point& point) const {
    return to_local_[id] && holds(rect, to_local_[id]->apply(point.place).xy());
  }

  bool is_solid(ElementId id) const {
    const auto* image = screen_[id].find<Image>();
    const auto* raw = screen_[id].find<RawImage>();
    const AssetRef picture = image != nullptr && image->sprite ? assets_.sprite(image->sprite).image
                             : raw != nullptr                  ? raw->texture
                                                               : AssetRef{};
    if (!picture) return image != nullptr || raw != nullptr;
    return assets_.texture(picture).source && !assets_.texture(picture).source->has_alpha;
  }

  bool covers(const Mesh& mesh, const Point& point) const {
    if (cost_.layout[mesh.element].view != point.view || !mesh.writes_color() || mesh.color.a <= 0 ||
        !to_local_[mesh.element])
      return false;
    const Material* material = mesh.material.asset ? &assets_.material(mesh.material.asset) : nullptr;
    const bool clips =
        material == nullptr || material->missing || material->reads_clip_rect || mesh.system == UiSystem::Ngui;
    const Vec2 local = to_local_[mesh.element]->apply(point.place).xy();
    return (!mesh.clip || !clips || holds(*mesh.clip, point.place)) &&
           std::ranges::any_of(mesh.quads, [&](const Quad& quad) { return holds(quad.rect, local); });
  }

  bool passes_masks(const Mesh& mesh, const Point& point, std::vector<ObjectKey>& shapes) const {
    if (mesh.material.stencil == StencilRole::None) return true;
    for (ElementId id = mesh.mask; id != kNoElement; id = screen_[id].parent) {
      if (screen_[id].find_enabled<Mask>() != nullptr && screen_[id].find_enabled<Graphic>() != nullptr) {
        if (!in_rect(id, cost_.layout[id].rect, point)) return false;
        const auto* image = screen_[id].find<Image>();
        const bool usual = image != nullptr && is_builtin(image->sprite.guid) && image->type == Image::Type::Sliced &&
                           image->pixels_per_unit_multiplier >= 1;
        if (!is_solid(id) && !usual) shapes.push_back(screen_[id].key);
      }
      if (screen_[id].has<Canvas>() && screen_[id].find<Canvas>()->override_sorting) break;
    }
    return true;
  }

  bool is_hit(ElementId id, const Point& point) const {
    if (const auto* collider = screen_[id].find_enabled<Collider>())
      return in_rect(id, Box::around(collider->centre, collider->size), point);
    const auto* graphic = screen_[id].find_enabled<Graphic>();
    if (graphic == nullptr || !graphic->raycast_target ||
        !in_rect(id, cost_.layout[id].rect.inset(graphic->raycast_padding), point))
      return false;
    const ElementId canvas = screen_.nearest<Canvas>(id);
    if (canvas != kNoElement && !screen_[canvas].has<Raycaster>()) return false;
    for (; id != kNoElement; id = screen_[id].parent) {
      const auto* rect_mask = screen_[id].find_enabled<RectMask>();
      if (rect_mask != nullptr && !in_rect(id, cost_.layout[id].rect.inset(rect_mask->padding), point)) return false;
      if (screen_[id].find_enabled<Mask>() != nullptr && !in_rect(id, cost_.layout[id].rect, point)) return false;
      if (screen_[id].has<Canvas>() && screen_[id].find<Canvas>()->override_sorting) break;
    }
    return true;
  }

  std::tuple<int, int, ElementId> rank(ElementId id) const {
    if (const auto* widget = screen_[id].find<NguiWidget>()) {
      const ElementId panel = screen_.nearest<NguiPanel>(id);
      return {panel == kNoElement ? 0 : screen_[panel].find<NguiPanel>()->depth, widget->depth, id};
    }
    ElementId canvas = screen_.nearest<Canvas>(id);
    while (canvas != kNoElement && !screen_[canvas].find<Canvas>()->override_sorting)
      canvas = screen_.nearest<Canvas>(screen_[canvas].parent);
    return {canvas == kNoElement ? 0 : screen_[canvas].find<Canvas>()->sorting_order, 0, id};
  }

  Screen screen_;
  const Assets& assets_;
  Cost cost_;
  std::vector<std::optional<Matrix>> to_local_;
  std::vector<ElementId> touchable_;
};

std::optional<std::string> difference_in_play(const LoadedScreen& before, const LoadedScreen& after) {
  std::set<ObjectKey> moving;
  const Screen shown = in_state(*before.screen, 1, {});
  for (const Mover& mover : simulation::simulate(shown, *before.assets, before.device).rebuild.movers) {
    if (mover.change == Change::Move) moving.insert(shown[mover.element].key);
  }
  for (int state = 0; state < kStates; ++state) {
    const Player was(before, state, moving);
    const Player is(after, state, moving);
    for (const Player::Point& point : was.points()) {
      const bool looks_alike = was.seen(point) == is.seen(point);
      if (looks_alike && was.tapped(point) == is.tapped(point)) continue;
      return fmt::format("{}, state {}: another {} near {}", before.screen->file, state,
                         looks_alike ? "handler" : "picture", was.path(point.near));
    }
  }
  return std::nullopt;
}

/// But for the lines that start its objects, which are Unity's own.
bool is_yaml(const std::string& text) {
  std::istringstream lines(text);
  std::string plain;
  for (std::string line; std::getline(lines, line);) plain += line.starts_with("--- !u!") ? "---\n" : line + '\n';
  try {
    return !YAML::LoadAll(plain).empty();
  } catch (const YAML::Exception&) {
    return false;
  }
}

}  // namespace

std::vector<std::string> differences_in_play(const std::filesystem::path& before, const std::filesystem::path& after) {
  const Workspace was(std::make_shared<WorkingTree>(before), {});
  const Workspace is(std::make_shared<WorkingTree>(after), {});
  std::vector<std::string> found;
  for (const std::string& asset : is.project().index().assets()) {
    for (const std::string& file : {asset, asset + ".meta"}) {
      if (!has_extension(file, {".meta", ".prefab", ".unity", ".spriteatlas", ".spriteatlasv2"}) ||
          !is.source().has(file))
        continue;
      const std::optional<std::string> old = was.source().read(file);
      const std::string text = is.source().read(file).value_or("");
      if (old != text && !is_yaml(text) && (!old || is_yaml(*old))) found.push_back(file + " is no longer YAML");
    }
  }
  const std::vector<std::string> names = was.screen_names();
  std::vector<std::optional<std::string>> differences(names.size());
  was.for_each_screen(names, was.device(), [&](std::size_t index, const LoadedScreen& screen) {
    if (screen.screen->holds_ui()) differences[index] = difference_in_play(screen, is.load(names[index]));
  });
  for (const std::optional<std::string>& difference : differences) {
    if (difference) found.push_back(*difference);
  }
  return found;
}

}  // namespace drydraw
