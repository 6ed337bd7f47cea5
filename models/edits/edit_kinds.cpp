#include "models/edits/edit_kinds.h"

#include <fmt/format.h>

#include <iterator>

#include "models/edits/apply.h"
#include "models/text/unicode.h"
#include "models/ui/common_components.h"

namespace drydraw {

namespace {

using Type = EditParameter::Type;
using Trait = EditTrait;

std::vector<EditKind> make_edit_kinds() {
  const EditParameter path{"path", Type::Path, true,
                           "The objects to change. `*` matches part of a name, `**` any number of levels."};
  return {
      {"show", "Activates objects.", {path}, apply_show},
      {"hide", "Deactivates objects. Their textures stay loaded.", {path}, apply_hide},
      {"remove",
       "Deletes objects, with their children.",
       {path},
       apply_remove,
       {Trait::RemovesObjects, Trait::ShiftsPaths}},
      {"move",
       "Moves objects.",
       {path,
        {"by", Type::Pair, false, "The offset, x to the right and y up."},
        {"to", Type::Pair, false, "The new anchored or local position."}},
       apply_move},
      {"resize",
       "Resizes rects or widgets.",
       {path, {"size", Type::Pair, true, "The new width and height."}},
       apply_resize},
      {"reorder",
       "Changes an object's place among its siblings.",
       {path,
        {"index", Type::Integer, false, "The new sibling index; -1 is last."},
        {"before", Type::Path, false, "The sibling to go before."},
        {"after", Type::Path, false, "The sibling to go after."}},
       apply_reorder,
       {Trait::ShiftsPaths}},
      {"reparent",
       "Moves objects under another parent, keeping their place on the screen.",
       {path,
        {"parent", Type::Path, true, "The new parent."},
        {"index", Type::Integer, false, "The sibling index; last by default."}},
       apply_reparent,
       {Trait::ShiftsPaths}},
      {"flatten-z",
       "Sets z to 0 and removes any tilt, on objects and the UI below them.",
       {path},
       apply_flatten_z,
       {Trait::KeepsLook}},
      {"set-text", "Changes a text.", {path, {"text", Type::Text, true, "The new text."}}, apply_set_text},
      {"set-sprite",
       "Changes a sprite or a texture.",
       {path, {"sprite", Type::Text, true, "An image file; for a UISprite, a name in its atlas."}},
       apply_set_sprite},
      {"set-font",
       "Changes a font.",
       {path,
        {"font", Type::File, false, "A font file or font asset."},
        {"size", Type::Number, false, "The new font size."}},
       apply_set_font},
      {"set-depth",
       "Changes the depth of NGUI widgets.",
       {path, {"depth", Type::Integer, true, "The new depth."}},
       apply_set_depth},
      {"set-depths",
       "Changes many NGUI depths at once.",
       {{"depths", Type::Texts, true, "Each is `DEPTH PATH`."}},
       apply_set_depths},
      {"set",
       "Changes simple switches, on the objects that have them.",
       {path,
        {"raycast_target", Type::Flag, false, "uGUI's Raycast Target."},
        {"cull_transparent", Type::Flag, false, "uGUI's Cull Transparent Mesh."},
        {"effects", Type::Flag, false, "`false` turns shadows and outlines off."},
        {"best_fit", Type::Flag, false, "Best Fit, or TextMeshPro's Auto Size."},
        {"fill_center", Type::Flag, false, "Whether a sliced image draws its centre."},
        {"image_type", Type::Choice, false, "How an image is drawn.", {"simple", "sliced"}},
        {"update_anchors", Type::Choice, false, "When NGUI anchors update.", {"on-enable", "on-update", "on-start"}}},
       apply_set},
      {"moving",
       "Marks objects that a script changes on every frame.",
       {path,
        {"change",
         Type::Choice,
         false,
         "What changes; `move` by default.",
         {kChangeNames.begin(), kChangeNames.end()}}},
       apply_moving,
       {Trait::StandsForScript}},
      {"fill",
       "Adds copies of a prefab, laid out by the parent's group, UIGrid or UITable.",
       {{"parent", Type::Path, true, "The object to fill."},
        {"prefab", Type::File, true, "The prefab to copy."},
        {"count", Type::Integer, true, "How many copies."}},
       apply_fill,
       {Trait::AddsInstances}},
      {"virtualise",
       "Keeps only the rows of a list that its viewport needs.",
       {path, {"spare", Type::Integer, false, "Rows kept beyond the visible ones; 1 by default."}},
       apply_virtualise,
       {Trait::ShiftsPaths, Trait::StandsForScript}},
      {"isolate",
       "Adds a Canvas, with a raycaster where touches need one, or a UIPanel, to objects.",
       {path},
       apply_isolate,
       {Trait::KeepsLook}},
      {"merge",
       "Removes a nested Canvas or UIPanel, so that its contents join the one above.",
       {path},
       apply_merge,
       {Trait::KeepsLook}},
      {"rect-mask",
       "Turns a Mask into a RectMask2D. A hidden mask graphic stops drawing, and still takes touches.",
       {path},
       apply_rect_mask,
       {Trait::KeepsLook}},
      {"remove-mask", "Removes a Mask, a RectMask2D or a panel's clipping.", {path}, apply_remove_mask},
      {"spacer",
       "Puts a transparent image beneath objects, to lift them by a layer.",
       {path, {"like", Type::Path, false, "The Image whose sprite and material the spacer uses; none by default."}},
       apply_spacer,
       {Trait::KeepsLook, Trait::ShiftsPaths}},
      {"bake-label",
       "Removes a text, as when it is painted into the image beneath.",
       {path},
       apply_bake_label,
       {Trait::ShiftsPaths}},
      {"snap-font-sizes",
       "Rounds the sizes of legacy Text and NGUI labels to the nearest of a set.",
       {{"sizes", Type::Texts, true, "The sizes to keep."},
        {"path", Type::Path, false, "The texts to change; all by default."}},
       apply_snap_font_sizes},
      {"atlas",
       "Packs sprites into an atlas, new or existing, and out of the one they were in.",
       {{"name", Type::Text, true, "The atlas's name or file."},
        {"sprites", Type::Files, true, "Images or folders; `sheet.png#name` is one sprite of a sheet."},
        {"copy", Type::Flag, false, "Packs copies for this screen, and leaves the originals where they are."},
        {"max_size", Type::Integer, false, "The largest page side."},
        {"format", Type::Format, false, "The format of the pages."}},
       apply_atlas,
       {Trait::KeepsLook, Trait::ChangesAssets, Trait::Repacks}},
      {"texture",
       "Changes the import settings of an image or an atlas, for the platform in use.",
       {{"file", Type::File, true, "An image or an atlas."},
        {"format", Type::Format, false, "Such as `ASTC_6x6`, `ETC2_RGBA8` or `Automatic`."},
        {"max_size", Type::Integer, false, "A power of two from 32 to 16384."},
        {"mipmaps", Type::Flag, false, "Generate Mipmaps."},
        {"readable", Type::Flag, false, "Read/Write."},
        {"split_alpha", Type::Flag, false,
         "Stores colour and alpha as two ETC1 textures. Add UI/DefaultETC1 to Always Included Shaders."}},
       apply_texture,
       {Trait::KeepsLook, Trait::ChangesAssets, Trait::Reimports}},
  };
}

struct YamlWriter {
  std::string operator()(bool value) const { return value ? "true" : "false"; }
  std::string operator()(double value) const { return fmt::format("{}", value); }
  std::string operator()(Vec2 value) const { return fmt::format("[{}, {}]", value.x, value.y); }

  std::string operator()(const std::string& text) const {
    const auto is_plain = [](char32_t code) {
      if (code >= 0x80) return !text::is_control(code) && !text::is_space(code) && code != U'\uFFFD';
      return std::isalnum(static_cast<int>(code)) != 0 ||
             std::u32string_view(U" _-./()").find(code) != std::u32string_view::npos;
    };
    const std::u32string codes = text::to_code_points(text);
    const bool reads_as_null = text == "null" || text == "Null" || text == "NULL";
    if (!text.empty() && std::ranges::all_of(codes, is_plain) && text.front() != ' ' && text.front() != '-' &&
        text.back() != ' ' && !reads_as_null)
      return text;
    std::string quoted = "\"";
    for (const char32_t code : codes) {
      if (code == '"' || code == '\\') quoted += '\\';
      // A no-break space too, which the reader takes for a slip of pasting.
      if (text::is_control(code) || code == 0xA0)
        quoted += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
      else
        text::append_utf8(quoted, code);
    }
    return quoted + '"';
  }

  std::string operator()(const std::vector<std::string>& texts) const {
    std::vector<std::string> parts;
    std::ranges::transform(texts, std::back_inserter(parts), *this);
    return fmt::format("[{}]", fmt::join(parts, ", "));
  }
};

}  // namespace

std::span<const EditKind> edit_kinds() {
  static const std::vector<EditKind> kKinds = make_edit_kinds();
  return kKinds;
}

const EditKind* find_edit_kind(std::string_view name) {
  const auto found = std::ranges::find(edit_kinds(), name, &EditKind::name);
  return found == edit_kinds().end() ? nullptr : &*found;
}

bool has_trait(const Edit& edit, EditTrait trait) {
  const EditKind* kind = find_edit_kind(edit.kind);
  return kind != nullptr && std::ranges::count(kind->traits, trait) > 0;
}

bool all_have_trait(const Edits& edits, EditTrait trait) {
  return std::ranges::all_of(edits, [&](const Edit& edit) { return has_trait(edit, trait); });
}

bool any_has_trait(const Edits& edits, EditTrait trait) {
  return std::ranges::any_of(edits, [&](const Edit& edit) { return has_trait(edit, trait); });
}

std::string to_yaml(const Edit& edit) {
  const EditKind& kind = *find_edit_kind(edit.kind);
  std::vector<std::string> parts;
  for (const EditParameter& parameter : kind.parameters) {
    const auto found = edit.arguments.find(parameter.name);
    if (found == edit.arguments.end()) continue;
    const std::string value = std::visit(YamlWriter{}, found->second);
    if (edit.arguments.size() == 1 && &parameter == &kind.parameters.front()) return edit.kind + ": " + value;
    parts.push_back(fmt::format("{}: {}", parameter.name, value));
  }
  return fmt::format("{}: {{{}}}", edit.kind, fmt::join(parts, ", "));
}

}  // namespace drydraw
