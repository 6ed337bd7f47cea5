
#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

bool is_tilted(const Transform& transform) {
  constexpr float kFlat = 1e-4F;
  const Quaternion& turn = transform.rotation;
  // A half turn about x or y mirrors the picture and stays in the plane.
  return std::hypot(turn.x, turn.y) > kFlat && std::hypot(turn.z, turn.w) > kFlat;
}

/// The outermost object that lifts a mesh off its canvas; kNoElement when it is tilted, which is design.
ElementId lifted_by(const Screen& screen, const Mesh& mesh) {
  ElementId lifter = kNoElement;
  for (ElementId id = mesh.element; id != mesh.owner && id != kNoElement; id = screen[id].parent) {
    if (is_tilted(screen[id].transform)) return kNoElement;
    if (screen[id].transform.position.z != 0) lifter = id;
  }
  return lifter;
}

/// Flattening takes the children's turns away too.
bool has_turned_part(const Screen& screen, ElementId id) {
  return std::any_of(
      screen.elements.begin() + id, screen.elements.begin() + screen[id].end,
      [](const Element& element) { return element.transform.rotation.x != 0 || element.transform.rotation.y != 0; });
}

void check_off_plane(Inspection& inspection) {
  std::set<ElementId> lifters;
  for (const Mesh& mesh : inspection.drawing.meshes) {
    if (mesh.off_plane && !inspection.cost.layout.view_of(mesh.element).world_space)
      lifters.insert(lifted_by(inspection.screen, mesh));
  }
  std::erase_if(lifters, [&](ElementId id) { return id == kNoElement || has_turned_part(inspection.screen, id); });
  for (const ElementIds& ids : inspection.by_cause({lifters.begin(), lifters.end()})) {
    inspection.suggest(inspection.at(ids.front()),
                       {{fmt::format("Pos Z is not 0 on {}, which stops neighbours from batching; set it to 0.",
                                     inspection.names(ids)),
                         inspection.for_each(ids, {"flatten-z"})}});
  }
}

}  // namespace

Rule off_plane_rule() {
  return {.id = "off-plane",
          .fix = FixSafety::Unsafe,
          .metric = Metric::DrawCalls,
          .summary = "A stray Pos Z lifts graphics off their canvas and splits a batch.",
          .why = "Unity cannot tell what such a graphic overlaps, so it keeps it in hierarchy order.",
          .remedy = "Set Pos Z to 0.",
          .limits =
              "A z that costs no draw call is not reported. Tilted objects and world-space canvases are taken as "
              "intended, and so is a z that shows under a perspective camera or beside a 3D object.",
          .check = check_off_plane};
}

}  // namespace drydraw::rules
