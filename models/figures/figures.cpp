#include "models/figures/figures.h"

#include "models/ui/ngui_components.h"
#include "models/ui/paths.h"

namespace drydraw {

namespace {

int count_graphics(const Screen& screen) {
  int graphics = 0;
  for (const Element& element : screen.elements) {
    for (const auto& component : element.components) {
      const auto* widget = component->as<NguiWidget>();
      if (component->is(ComponentKind::Graphic) || (widget != nullptr && widget->draws())) ++graphics;
    }
  }
  return graphics;
}

Details details_of(const Screen& screen, const Cost& cost) {
  const auto is_estimated = [](const HeldTexture& held) { return held.footprint && held.texture->estimated; };
  Details details{.ugui = cost.drawing.ugui,
                  .ngui = cost.drawing.ngui,
                  .graphics = count_graphics(screen),
                  .drawn_texture_bytes = cost.memory.drawn,
                  .textures_estimated = std::ranges::any_of(cost.memory.textures, is_estimated),
                  .rebuild_elements = cost.rebuild.elements,
                  .rebuild_static_vertices = cost.rebuild.static_vertices,
                  .worst_change_vertices = cost.rebuild.worst_vertices,
                  .live_anchors = static_cast<int>(cost.rebuild.live_anchors.size()),
                  .unknown = screen.unknown};
  for (const Note& note : cost.notes.all())
    (note.is_unknown() ? details.unknown : details.faults).push_back(note.message);
  return details;
}

}  // namespace

const TextureShare* Figures::find_texture(AssetRef id) const {
  const auto found = std::ranges::lower_bound(textures, id, {}, &TextureShare::id);
  return found == textures.end() || found->id != id ? nullptr : &*found;
}

Figures figures_of(const Screen& screen, const Cost& cost) {
  Figures figures{screen.file, screen.guid, screen.kind};
  for (const MetricRow& metric : metrics()) figures.amounts[metric.id] = metric.value(screen, cost);
  figures.textures.reserve(cost.memory.textures.size());
  for (const HeldTexture& held : cost.memory.textures)
    figures.textures.push_back(
        {held.texture->id, held.footprint ? std::optional(held.footprint->resident) : std::nullopt, held.drawn});
  std::ranges::sort(figures.textures, {}, &TextureShare::id);
  figures.unknowns =
      static_cast<int>(std::ssize(screen.unknown) + std::ranges::count_if(cost.notes.all(), &Note::is_unknown));
  figures.unread_prefabs = screen.size() - static_cast<int>(figures[Metric::GameObjects].guess);
  return figures;
}

Figures summarize(const Screen& screen, const Cost& cost) {
  Figures figures = figures_of(screen, cost);
  figures.has_ui = screen.holds_ui();
  std::set<Guid> parts;
  for (const PrefabInstance& instance : screen.instances) parts.insert(instance.source);
  figures.parts.assign(parts.begin(), parts.end());
  figures.details = details_of(screen, cost);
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

}  // namespace drydraw
