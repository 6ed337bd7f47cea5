#include <charconv>

#include "models/edits/apply.h"
#include "models/ui/ngui_components.h"
#include "models/ui/paths.h"

namespace drydraw {

namespace {

/// Calls `change` with a private copy of whichever text component the element has.
template <class Apply>
bool edit_text(Element& element, Apply change) {
  if (auto* text = element.edit<Text>())
    change(*text);
  else if (auto* tmp = element.edit<TmpText>())
    change(*tmp);
  else if (auto* label = element.edit<NguiLabel>())
    change(*label);
  else
    return false;
  return true;
}

/// A font file, Unity's own or a .fontsettings, and not an asset of TextMeshPro or NGUI.
bool is_unity_font(const Font& font) { return font.id.id == kFontId || font.source_font == font.id; }

void set_font(Text& text, const Font& font) {
  if (!is_unity_font(font)) throw InputError("a Text takes a font file, and " + font.name + " is not one");
  retarget(text, text.font, "m_FontData.m_Font", font.id);
}

void set_font(TmpText& text, const Font& font) {
  if (is_unity_font(font))
    throw InputError("TextMeshPro takes a font asset; make one from " + font.name + " in Unity, and name that");
  retarget(text, text.font, "m_fontAsset", font.id);
  retarget(text, text.material, "m_sharedMaterial", font.material);
}

void set_font(NguiLabel& label, const Font& font) {
  const bool is_file = font.source_font == font.id;
  retarget(label, label.font, "mFont", is_file ? AssetRef{} : font.id);
  retarget(label, label.true_type_font, "mTrueTypeFont", is_file ? font.id : AssetRef{});
}

std::vector<int> whole_sizes(const Edit& edit) {
  std::vector<int> sizes;
  for (const std::string& word : edit.get<std::vector<std::string>>("sizes").value_or(std::vector<std::string>{})) {
    int& size = sizes.emplace_back();
    if (std::from_chars(word.data(), word.data() + word.size(), size).ptr != word.data() + word.size() || size < 1)
      throw InputError("'" + word + "' is not a font size");
  }
  if (sizes.empty()) throw InputError("give at least one size");
  std::ranges::sort(sizes);
  return sizes;
}

}  // namespace

void apply_set_text(const Edit& edit, Experiment& experiment) {
  change_selected(edit, experiment, "a text", [&](Element& element) {
    return edit_text(element, [&](auto& text) { text.text = edit.text("text"); });
  });
}

void apply_set_font(const Edit& edit, Experiment& experiment) {
  if (edit.arguments.size() < 2) throw InputError("give 'font' or 'size'");
  const Font* font =
      edit.arguments.contains("font") ? &experiment.assets.font(experiment.files.font(edit.text("font"))) : nullptr;
  const std::optional<double> size = edit.get<double>("size");
  change_selected(edit, experiment, "a text", [&](Element& element) {
    return edit_text(element, [&](auto& text) {
      if (font != nullptr) set_font(text, *font);
      if (size) text.font_size = static_cast<decltype(text.font_size)>(std::clamp(*size, 1.0, 1000.0));
    });
  });
}

void apply_bake_label(const Edit& edit, Experiment& experiment) {
  change_selected(edit, experiment, "a text", [](Element& element) {
    return element.components.erase_if([](const auto& component) {
      return component->is(ComponentKind::Text) || component->is(ComponentKind::TmpText) ||
             component->is(ComponentKind::NguiLabel);
    }) > 0;
  });
}

void apply_snap_font_sizes(const Edit& edit, Experiment& experiment) {
  const std::vector<int> sizes = whole_sizes(edit);
  const auto snap = [&](int& size) {
    size = std::ranges::min(sizes, {}, [&](int allowed) { return std::abs(std::int64_t{allowed} - size); });
  };
  for (const ElementId id : ElementPaths(experiment.screen).require(edit.get<std::string>("path").value_or("**"))) {
    if (auto* text = experiment.screen[id].edit<Text>()) snap(text->font_size);
    if (auto* label = experiment.screen[id].edit<NguiLabel>()) snap(label->font_size);
  }
}

}  // namespace drydraw
