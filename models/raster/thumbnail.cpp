#include "models/raster/thumbnail.h"

#include "models/raster/projection.h"

namespace drydraw::raster {

namespace {

constexpr float kGlyphInk = 0.55F;
constexpr Color kAbsentArt{0.6F, 0.64F, 0.7F, 0.35F};

void paint_mesh(const Mesh& mesh, const Bitmap* pixels, const Projection& projection, const Box& frame,
                Bitmap& canvas) {
  const Affine transform = projection.of(mesh.element);
  const Box clip = projection.clip(mesh).intersected(frame);
  const float step = frame.size().x / canvas.size.vec().x;
  Color color = mesh.image && pixels == nullptr ? mesh.color * kAbsentArt : mesh.color;
  if (!mesh.glyphs.empty()) color.a *= kGlyphInk;
  for (const Quad& quad : mesh.quads) {
    const Vec2 per_unit{1 / quad.rect.size().x, 1 / quad.rect.size().y};
    Polygon(quad.rect, transform, clip).scan(frame, canvas.size, [&](int row, int from, int to) {
      for (int column = from; column < to; ++column) {
        const Vec2 point = frame.min + Vec2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * step;
        canvas.blend(column, row,
                     pixels == nullptr
                         ? color
                         : color * pixels->sample(quad.uv.point((transform.undo(point) - quad.rect.min) * per_unit)));
      }
    });
  }
}

}  // namespace

Bitmap paint_thumbnail(const Cost& cost, int longest_side, const std::function<const Bitmap*(AssetRef)>& pixels_of) {
  const Projection projection(cost);
  const Box frame = projection.framing();
  const Vec2 size = frame.size() * (static_cast<float>(longest_side) / std::max(frame.size().x, frame.size().y));
  Bitmap canvas = Bitmap::blank({std::clamp(to_int(std::round(size.x)), 1, longest_side),
                                 std::clamp(to_int(std::round(size.y)), 1, longest_side)});
  for (const DrawCall& call : cost.drawing.calls) {
    for (const MeshId id : call.meshes) {
      const Mesh& mesh = cost.drawing.meshes[id];
      if (mesh.writes_color())
        paint_mesh(mesh, mesh.image ? pixels_of(mesh.image) : nullptr, projection, frame, canvas);
    }
  }
  return canvas;
}

}  // namespace drydraw::raster
