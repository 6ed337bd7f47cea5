#include "models/raster/projection.h"

namespace drydraw::raster {

Box box_of_quads(const Mesh& mesh) {
  Box box = Box::none();
  for (const Quad& quad : mesh.quads)
    box = box.united({quad.rect.min, quad.rect.min}).united({quad.rect.max, quad.rect.max});
  return box;
}

Projection::Projection(const Cost& cost) : cost_(cost) {
  const auto flat = std::ranges::find_if(cost.layout.views, [](const View& view) {
    return !view.world_space && (view.area.size() * view.pixels_per_unit).x >= 1 && view.area.has_area();
  });
  if (flat != cost.layout.views.end()) screen_.max = flat->area.size() * flat->pixels_per_unit;
  for (const Mesh& mesh : cost.drawing.meshes) {
    if (mesh.material.stencil == StencilRole::Push) masks_.emplace(mesh.element, &mesh);
  }
}

Affine Projection::of_view(ElementId id) const {
  const Box& area = cost_.layout.view_of(id).area;
  const float scale = area.has_area() ? std::min(screen_.max.x / area.size().x, screen_.max.y / area.size().y) : 1;
  return {{scale, 0}, {0, -scale}, screen_.centre() - area.centre() * Vec2{scale, -scale}};
}

Affine Projection::of(ElementId id) const {
  // Axes measured over one unit would lose most of their digits far from the origin.
  constexpr float kReach = 1024;
  const Affine view = of_view(id);
  const auto place = [&](Vec2 point) { return view.apply(cost_.layout[id].to_view.apply(point).xy()); };
  const Vec2 origin = place({0, 0});
  return {(place({kReach, 0}) - origin) * (1 / kReach), (place({0, kReach}) - origin) * (1 / kReach), origin};
}

Box Projection::rect_clip(const Mesh& mesh) const {
  constexpr float kFar = 1e6F;
  if (!mesh.clip) return screen_.grown(kFar);
  return mesh.clip->has_area() ? of_view(mesh.element).apply(*mesh.clip) : Box{};
}

const Mesh* Projection::mask_of(const Mesh& mesh) const {
  const auto found = masks_.find(mesh.mask);
  return found == masks_.end() ? nullptr : found->second;
}

Box Projection::clip(const Mesh& mesh) const {
  Box box = rect_clip(mesh);
  for (const Mesh* mask = mask_of(mesh); mask != nullptr; mask = mask_of(*mask))
    box = box.intersected(of(mask->element).apply(box_of_quads(*mask)));
  return box;
}

Polygon Projection::outline(const Mesh& mesh) const {
  return {box_of_quads(mesh), of(mesh.element), mesh.quads.empty() ? Box{} : clip(mesh)};
}

Box Projection::framing() const {
  constexpr float kMargin = 1.15F;
  constexpr float kClosest = 0.2F;
  Box content = Box::none();
  for (const Mesh& mesh : cost_.drawing.meshes) content = content.united(outline(mesh).box());
  if (!content.has_area()) return screen_;
  const Box visible = content.intersected(screen_);
  const auto share = [&](const Box& box) {
    return std::max(box.size().x / screen_.max.x, box.size().y / screen_.max.y);
  };
  if (visible.has_area() && share(visible) > 0.6F) return screen_;
  if (visible.has_area() && share(content) > 1) content = visible;
  return Box::around(content.centre(), screen_.max * std::max(share(content) * kMargin, kClosest));
}

}  // namespace drydraw::raster
