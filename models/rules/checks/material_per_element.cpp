#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

const Unmodelled* material_script(const Element& element) {
  const auto* script = element.find_enabled<Unmodelled>();
  const bool clones = script != nullptr && (script->effect == Unmodelled::Effect::OwnMaterial ||
                                            script->effect == Unmodelled::Effect::SubtreeMaterials);
  return clones ? script : nullptr;
}

void check_material_scripts(Inspection& inspection) {
  constexpr std::size_t kLeastClones = 3;
  const ElementIds ids = inspection.active([&](ElementId id) {
    return material_script(inspection.screen[id]) != nullptr && !inspection.meshes_below(id).empty();
  });
  if (ids.size() < kLeastClones) return;
  const Range calls = inspection.drawing.draw_calls();
  inspection.report(inspection.at_screen(ids.front()),
                    {fmt::format("{} on {} may give each a material of its own, for up to {} draw calls instead of {}; "
                                 "check in the Frame Debugger.",
                                 material_script(inspection.screen[ids.front()])->script, inspection.names(ids),
                                 calls.max, calls.guess)},
                    std::ssize(ids));
}

}  // namespace

Rule material_per_element_rule() {
  return {.id = "material-per-element",
          .level = Level::Advice,
          .summary = "Three or more elements carry a plug-in that can clone their material.",
          .why = "Elements with different material instances never batch.",
          .remedy = "Use the effect on fewer elements, or a version of the plug-in that shares materials.",
          .limits =
              "What a plug-in does depends on its version, so the finding gives a range. Name your own such scripts "
              "under `scripts`.",
          .check = check_material_scripts};
}

}  // namespace drydraw::rules
