#include "models/base/words.h"
#include "models/rules/queries.h"
#include "models/ui/ngui_components.h"

namespace drydraw::rules {

namespace {

bool makes_many_tiles(const Inspection& inspection, ElementId id) {
  constexpr std::int64_t kLeastTileVertices = 1000;
  const auto* image = inspection.screen[id].find<Image>();
  const auto* widget = inspection.screen[id].find<NguiImage>();
  if (!(image != nullptr && image->type == Image::Type::Tiled) &&
      !(widget != nullptr && widget->type == NguiImage::Type::Tiled))
    return false;
  const std::vector<const Mesh*> meshes = inspection.meshes_below(id);
  return !meshes.empty() && meshes.front()->element == id && meshes.front()->vertices > kLeastTileVertices;
}

void check_tiled_images(Inspection& inspection) {
  for (const ElementIds& ids :
       inspection.by_cause(inspection.active([&](ElementId id) { return makes_many_tiles(inspection, id); }))) {
    const std::int64_t tiles = inspection.meshes_below(ids.front()).front()->vertices / 4;
    inspection.suggest(inspection.at(ids.front()),
                       {{fmt::format("{} is tiled with {} quads; use a larger tile, or a texture outside any atlas "
                                     "with Wrap Mode Repeat and no border.",
                                     inspection.screen[ids.front()].name, with_commas(tiles)),
                         inspection.for_each(ids, {"set", {{"image_type", std::string("simple")}}})}});
  }
}

}  // namespace

Rule tiled_image_rule() {
  return {.id = "tiled-image",
          .keeps_look = false,
          .metric = Metric::Vertices,
          .summary = "A tiled image is built from more than 250 quads.",
          .why = "Each tile is a quad unless the texture can repeat by itself.",
          .remedy =
              "Use a larger tile, or an unpacked texture with Wrap Mode Repeat and no border; in NGUI, a UITexture "
              "with a UV Rect. The saving is that of a single quad.",
          .limits = "A repeating texture is already one quad. Taking a tile out of its atlas can add a draw call.",
          .check = check_tiled_images};
}

}  // namespace drydraw::rules
