#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

/// The box of a large sliced image's centre, in its view's space.
std::optional<Box> large_centre(const Inspection& inspection, ElementId id) {
  constexpr float kLeastScreenShare = 0.1F;
  const Layout& layout = inspection.cost.layout;
  const auto* image = inspection.screen[id].find_enabled<Image>();
  if (image == nullptr || !image->sprite || image->type != Image::Type::Sliced || !image->fill_center ||
      inspection.screen[id].has<Mask>())
    return std::nullopt;
  const Sprite& sprite = inspection.assets.sprite(image->sprite);
  const float units =
      layout.view_of(id).reference_pixels_per_unit / sprite.pixels_per_unit / image->pixels_per_unit_multiplier;
  const Box centre = layout[id].to_view.apply(layout[id].rect.inset(sprite.border.scaled({units, units})));
  return sprite.border.any() && centre.area() >= layout.view_of(id).area.area() * kLeastScreenShare
             ? std::optional(centre)
             : std::nullopt;
}

void check_hidden_slice_centres(Inspection& inspection) {
  const ElementIds frames = inspection.own([&](ElementId id) {
    const std::optional<Box> centre = large_centre(inspection, id);
    return centre && std::ranges::any_of(inspection.meshes_below(id), [&](const Mesh* mesh) {
             return mesh->element != id && encloses(inspection.cost.layout.box_of(mesh->element), *centre) &&
                    is_opaque_cover(inspection, *mesh);
           });
  });
  if (frames.empty()) return;
  inspection.report(
      inspection.at_screen(frames.front()),
      {fmt::format("An opaque child hides the centre of {}; untick Fill Center.", inspection.names(frames)),
       inspection.for_each(frames, {"set", {{"fill_center", false}}})},
      std::ssize(frames));
}

}  // namespace

Rule hidden_slice_centre_rule() {
  return {.id = "hidden-slice-centre",
          .level = Level::Advice,
          .fix = FixSafety::Unsafe,
          .metric = Metric::Vertices,
          .summary = "A large sliced image draws a centre that an opaque child covers.",
          .why = "Those pixels are filled twice.",
          .remedy = "Untick Fill Center.",
          .limits =
              "Centres under a tenth of the screen are left alone, as are those under anything translucent, masked or "
              "animated.",
          .check = check_hidden_slice_centres};
}

}  // namespace drydraw::rules
