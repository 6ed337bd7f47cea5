#pragma once

#include "models/edits/experiment.h"

// What each kind of edit does. Callers use Experiment::apply.

namespace drydraw {

// objects.cpp
void apply_show(const Edit& edit, Experiment& experiment);
void apply_hide(const Edit& edit, Experiment& experiment);
void apply_remove(const Edit& edit, Experiment& experiment);
void apply_reorder(const Edit& edit, Experiment& experiment);
void apply_reparent(const Edit& edit, Experiment& experiment);
// transforms.cpp
void apply_move(const Edit& edit, Experiment& experiment);
void apply_resize(const Edit& edit, Experiment& experiment);
void apply_flatten_z(const Edit& edit, Experiment& experiment);
// texts.cpp
void apply_set_text(const Edit& edit, Experiment& experiment);
void apply_set_font(const Edit& edit, Experiment& experiment);
void apply_bake_label(const Edit& edit, Experiment& experiment);
void apply_snap_font_sizes(const Edit& edit, Experiment& experiment);
// settings.cpp
void apply_set(const Edit& edit, Experiment& experiment);
void apply_set_sprite(const Edit& edit, Experiment& experiment);
void apply_set_depth(const Edit& edit, Experiment& experiment);
void apply_set_depths(const Edit& edit, Experiment& experiment);
void apply_moving(const Edit& edit, Experiment& experiment);
// lists.cpp
void apply_fill(const Edit& edit, Experiment& experiment);
void apply_virtualise(const Edit& edit, Experiment& experiment);
// structure.cpp
void apply_isolate(const Edit& edit, Experiment& experiment);
void apply_merge(const Edit& edit, Experiment& experiment);
void apply_rect_mask(const Edit& edit, Experiment& experiment);
void apply_remove_mask(const Edit& edit, Experiment& experiment);
void apply_spacer(const Edit& edit, Experiment& experiment);
// assets.cpp
void apply_atlas(const Edit& edit, Experiment& experiment);
void apply_texture(const Edit& edit, Experiment& experiment);

/// Runs `change` on each selected element. It returns whether it applied; when it never does, that is an error
/// saying that nothing selected `lacks`.
template <class Apply>
void change_selected(const Edit& edit, Experiment& experiment, std::string_view lacks, Apply change) {
  bool any = false;
  for (const ElementId id : experiment.select(edit)) any = change(experiment.screen[id]) || any;
  if (!any) throw InputError("nothing at '" + edit.text("path") + "' has " + std::string(lacks));
}

/// Points a component's reference at another asset, and lets go of the old one.
void retarget(Component& component, AssetRef& field, std::string_view property, AssetRef asset);
/// The user's word that a script changes this element on every frame.
void mark_moving(Element& element, Change change);

}  // namespace drydraw
