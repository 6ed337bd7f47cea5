#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

bool has_large_hidden_centre(const Inspection& inspection, ElementId id) {
  constexpr float kLeastScreenShare = 0.1F;
  const Layout& layout = inspection.cost.layout;
  const float least = layout.view_of(id).area.area() * kLeastScreenShare;
  const auto* image = inspection.screen[id].find_enabled<Image>();
  return image != nullptr && image->type == Image::Type::Sliced && image->fill_center &&
         layout.box_of(id).area() >= least &&
         sameness::slice_centre(inspection.scene(), id).value_or(Box{}).area() >= least &&
         sameness::has_covered_centre(inspection.scene(), id);
}

void check_hidden_slice_centres(Inspection& inspection) {
  const ElementIds frames = inspection.own([&](ElementId id) { return has_large_hidden_centre(inspection, id); });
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
