#pragma once

#include "models/rules/inspection.h"
#include "models/sameness/hits.h"
#include "models/sameness/picture.h"

// Questions that several rules ask of a screen.

namespace drydraw::rules {

/// A Graphic or an NGUI widget.
bool shows_ui(const Element& element);
/// An image or an atlas of known size, that UI draws or that is imported for UI.
bool is_ui_texture(const Inspection& inspection, const HeldTexture& held);
bool draws_glyphs_from(const Inspection& inspection, const Texture& texture);
/// Null when the screen does not hold it, or its size is unknown.
const HeldTexture* ngui_atlas_texture(const Inspection& inspection, const NguiAtlas& atlas);
/// The last part of the texture's name.
std::string_view short_name(const Texture& texture);
/// `arguments` with the texture's file.
Edit texture_edit(const Inspection& inspection, const Texture& texture, decltype(Edit::arguments) arguments);
/// How an edit names a sprite. Empty for one that no edit can name.
std::string sprite_argument(const Inspection& inspection, const Sprite& sprite);
/// A compressed format that the device reads and that fits the texture's size.
std::optional<TextureFormat> fitting_format(const Inspection& inspection, const Texture& texture);

/// For each texture that pictures draw, how many screen pixels one of its pixels covers where it is shown
/// largest. Infinite where that cannot be told: in world space, or sliced, tiled or part of an NGUI atlas.
std::map<AssetRef, float> magnifications(const Inspection& inspection);

/// It hides whatever is drawn earlier within its box.
bool is_opaque_cover(const Inspection& inspection, const Mesh& mesh);
/// The topmost opaque picture that fills its whole view; null when there is none.
const Mesh* last_full_screen_cover(const Inspection& inspection);

/// Not turned out of the plane of the screen.
bool faces_screen(const Placement& placement);

/// A known animation, tween or control changes this element or one above it.
bool is_animated(const Inspection& inspection, ElementId id);
/// The same, but only by moving, scaling or resizing it, and not by scrolling.
bool has_moving_ancestor(const Inspection& inspection, ElementId id);

/// The object whose children are the rows of a ScrollRect or a UIScrollView; kNoElement when `id` is neither.
ElementId scroll_content(const Inspection& inspection, ElementId id);

/// Reports each of the simulation's notes of one kind.
void report_notes(Inspection& inspection, Note::Kind kind, std::string_view remedy);

}  // namespace drydraw::rules
