#include "models/figures/figures.h"

#include <map>
#include <set>
#include <unordered_map>

#include "models/ui/ngui_components.h"
#include "models/ui/paths.h"

namespace drydraw {

namespace {

void count_objects(const Screen& screen, Figures& figures) {
  figures.game_objects = screen.game_objects();
  for (const Element& element : screen.elements) {
    for (const auto& component : element.components) {
      const auto* widget = component->as<NguiWidget>();
      if (component->is(ComponentKind::Graphic) || (widget != nullptr && widget->draws())) ++figures.graphics;
    }
  }
  std::set<Guid> parts;
  for (const PrefabInstance& instance : screen.instances) parts.insert(instance.source);
  figures.parts.assign(parts.begin(), parts.end());
}

void add_memory(const Memory& memory, Figures& figures) {
  figures.known_texture_bytes = memory.known;
  figures.drawn_texture_bytes = memory.drawn;
  figures.textures_complete = memory.complete;
  for (const HeldTexture& held : memory.textures) {
    figures.textures.push_back(
        {held.texture->id, held.footprint ? std::optional(held.footprint->resident) : std::nullopt});
    figures.textures_estimated = figures.textures_estimated || (held.footprint && held.texture->estimated);
  }
}

}  // namespace

Figures summarize(const Screen& screen, const Cost& cost) {
  Figures figures;
  figures.file = screen.file;
  figures.guid = screen.guid;
  figures.kind = screen.kind;
  figures.draw_calls = cost.drawing.draw_calls();
  figures.ugui = cost.drawing.ugui;
  figures.ngui = cost.drawing.ngui;
  figures.vertices = cost.drawing.vertices();
  count_objects(screen, figures);
  add_memory(cost.memory, figures);
  figures.rebuild_vertices = cost.rebuild.vertices;
  figures.rebuild_elements = cost.rebuild.elements;
  figures.rebuild_static_vertices = cost.rebuild.static_vertices;
  figures.worst_change_vertices = cost.rebuild.worst_vertices;
  figures.live_anchors = static_cast<int>(cost.rebuild.live_anchors.size());
  figures.unknown = screen.unknown;
  for (const Note& note : cost.notes.all())
    (note.is_unknown() ? figures.unknown : figures.faults).push_back(note.message);
  return figures;
}

std::vector<ElementRect> element_rects(const Screen& screen, const Layout& layout) {
  const ElementPaths paths(screen);
  std::vector<ElementRect> rects;
  for (ElementId id = 0; id < screen.size(); ++id) {
    if (!layout[id].active || !(screen[id].transform.is_rect || screen[id].has<NguiWidget>())) continue;
    const Box box = layout.box_of(id);
    const Box& area = layout.view_of(id).area;
    rects.push_back({paths.path(id), {{box.min.x - area.min.x, area.max.y - box.max.y}, box.size()}});
  }
  return rects;
}

std::vector<const Figures*> standalone_screens(const std::vector<Figures>& screens) {
  std::set<Guid> parts;
  for (const Figures& screen : screens) parts.insert(screen.parts.begin(), screen.parts.end());
  std::vector<const Figures*> result;
  for (const Figures& screen : screens) {
    if (!parts.contains(screen.guid)) result.push_back(&screen);
  }
  return result;
}

Bytes total_texture_bytes(const std::vector<const Figures*>& screens) {
  std::unordered_map<AssetRef, Bytes> largest;
  for (const Figures* screen : screens) {
    for (const TextureShare& share : screen->textures)
      largest[share.id] = std::max(largest[share.id], share.resident.value_or(Bytes{}));
  }
  Bytes total;
  for (const auto& [id, bytes] : largest) total += bytes;
  return total;
}

void find_exclusive_textures(std::vector<Figures>& screens) {
  std::unordered_map<AssetRef, std::vector<const Figures*>> holders;
  for (const Figures& screen : screens) {
    for (const TextureShare& share : screen.textures) holders[share.id].push_back(&screen);
  }
  for (Figures& screen : screens) {
    // A screen's own parts hold its textures too, and do not make them shared.
    const auto is_self_or_part = [&](const Figures* other) {
      return other == &screen || std::ranges::binary_search(screen.parts, other->guid);
    };
    Bytes exclusive;
    for (const TextureShare& share : screen.textures) {
      if (std::ranges::all_of(holders[share.id], is_self_or_part)) exclusive += share.resident.value_or(Bytes{});
    }
    screen.exclusive_texture_bytes = exclusive;
  }
}

}  // namespace drydraw
