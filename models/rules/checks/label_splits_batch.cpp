
#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

/// Digits, scripts and placeholders mark a text that changes.
bool is_fixed_label(const Inspection& inspection, ElementId id) {
  const Element& element = inspection.screen[id];
  std::string_view words;
  if (const auto* text = element.find<Text>()) words = text->text;
  if (const auto* text = element.find<TmpText>()) words = text->text;
  constexpr std::size_t kLongestLabel = 16;
  const ElementId parent = element.parent;
  const bool on_own_image = parent != kNoElement && inspection.screen[parent].has<Image>() &&
                            inspection.screen[parent].has<Selectable>() && !inspection.screen[parent].has<InputField>();
  return on_own_image && !words.empty() && words.size() <= kLongestLabel &&
         words.find_first_of("0123456789{") == std::string_view::npos && !sameness::has_own_script(element);
}

void check_labels_in_batches(Inspection& inspection) {
  std::set<ElementId> sandwiched;
  for (const Mesh& mesh : inspection.drawing.meshes) {
    if (mesh.system != UiSystem::Ugui || mesh.beneath == kNoMesh || mesh.texture.kind == TextureKey::Kind::Font)
      continue;
    const Mesh& label = inspection.drawing.meshes[mesh.beneath];
    if (label.texture.kind != TextureKey::Kind::Font || label.beneath == kNoMesh ||
        inspection.drawing.meshes[label.beneath].texture != mesh.texture)
      continue;
    if (is_fixed_label(inspection, label.element)) sandwiched.insert(label.element);
  }
  if (sandwiched.empty()) return;
  // Last first, since taking a text away can renumber its siblings.
  const ElementIds ids(sandwiched.rbegin(), sandwiched.rend());
  ElementIds buttons;
  for (const ElementId id : ids) buttons.push_back(inspection.screen[id].parent);
  inspection.suggest(inspection.at_screen(ids.front()),
                     {{fmt::format("The label of {} lies between two images of one texture; if it is never translated, "
                                   "paint it into the one beneath.",
                                   inspection.names(buttons)),
                       inspection.for_each(ids, {"bake-label"})}},
                     2);
}

}  // namespace

Rule label_splits_batch_rule() {
  return {.id = "label-splits-batch",
          .level = Level::Advice,
          .keeps_look = false,
          .metric = Metric::DrawCalls,
          .summary = "A button's fixed label lies between two images that would otherwise batch.",
          .why = "Image, text, image takes three draw calls.",
          .remedy = "Paint the label into the image, or move the upper image off the text.",
          .limits =
              "A painted label cannot be translated. Long texts, and those with digits or a script, are left alone. "
              "The new art is not priced.",
          .check = check_labels_in_batches};
}

}  // namespace drydraw::rules
