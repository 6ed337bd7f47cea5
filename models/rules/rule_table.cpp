
#include "models/rules/rule.h"

namespace drydraw::rules {

// Each is defined in checks/, in a file named for it or for its family.
std::vector<Rule> budget_rules();
Rule unused_suppression_rule();
Rule unsupported_format_rule();
Rule broken_reference_rule();
Rule merge_conflict_rule();
Rule duplicate_guid_rule();
Rule import_policy_rule();
Rule bundle_copy_rule();
Rule missing_sprite_name_rule();
Rule replacement_cycle_rule();
Rule too_many_vertices_rule();
Rule loose_sprites_rule();
Rule interleaved_depths_rule();
Rule needless_overlap_rule();
Rule canvas_splits_batch_rule();
Rule uneven_layers_rule();
Rule stencil_mask_rule();
Rule needless_mask_rule();
Rule invisible_graphic_rule();
Rule off_plane_rule();
Rule needless_panel_rule();
Rule spriteless_image_rule();
Rule atlas_spill_rule();
Rule uncompressed_texture_rule();
Rule compression_fallback_rule();
Rule readable_texture_rule();
Rule ui_mipmaps_rule();
Rule oversized_texture_rule();
Rule barely_used_atlas_rule();
Rule half_empty_atlas_rule();
Rule moving_with_static_rule();
Rule text_effects_rule();
Rule tiled_image_rule();
Rule long_list_rule();
Rule empty_scroll_view_rule();
Rule covered_ui_rule();
Rule covered_camera_rule();
Rule hidden_slice_centre_rule();
Rule label_splits_batch_rule();
Rule hidden_textures_rule();
Rule many_font_sizes_rule();
Rule best_fit_text_rule();
Rule changing_rich_text_rule();
Rule scrolling_with_static_rule();
Rule needless_raycast_target_rule();
Rule needless_raycaster_rule();
Rule physics_raycaster_rule();
Rule nested_layout_groups_rule();
Rule idle_animator_rule();
Rule toggled_by_clip_rule();
Rule live_anchors_rule();
Rule disabled_panel_rule();
Rule material_per_element_rule();
Rule no_event_camera_rule();
Rule packed_in_resources_rule();
Rule ui_anisotropy_rule();

namespace {

constexpr std::array kRules{
    // clang-format off
    unused_suppression_rule, unsupported_format_rule, broken_reference_rule, merge_conflict_rule, duplicate_guid_rule,
    import_policy_rule, bundle_copy_rule, missing_sprite_name_rule, replacement_cycle_rule, too_many_vertices_rule,
    loose_sprites_rule, interleaved_depths_rule, needless_overlap_rule, canvas_splits_batch_rule, uneven_layers_rule,
    stencil_mask_rule, needless_mask_rule, invisible_graphic_rule, off_plane_rule, needless_panel_rule,
    spriteless_image_rule, atlas_spill_rule, uncompressed_texture_rule, compression_fallback_rule,
    readable_texture_rule, ui_mipmaps_rule, oversized_texture_rule, barely_used_atlas_rule, half_empty_atlas_rule,
    moving_with_static_rule, text_effects_rule, tiled_image_rule, long_list_rule, empty_scroll_view_rule,
    covered_ui_rule, covered_camera_rule, hidden_slice_centre_rule, label_splits_batch_rule, hidden_textures_rule,
    many_font_sizes_rule, best_fit_text_rule, changing_rich_text_rule, scrolling_with_static_rule,
    needless_raycast_target_rule, needless_raycaster_rule, physics_raycaster_rule, nested_layout_groups_rule,
    idle_animator_rule, toggled_by_clip_rule, live_anchors_rule, disabled_panel_rule, material_per_element_rule,
    no_event_camera_rule, packed_in_resources_rule, ui_anisotropy_rule
    // clang-format on
};

std::vector<Rule> make_rules() {
  std::vector<Rule> all = budget_rules();
  for (const auto rule : kRules) all.push_back(rule());
  return all;
}

}  // namespace

std::span<const Rule> rules() {
  static const std::vector<Rule> kAll = make_rules();
  return kAll;
}

const Rule* find_rule(std::string_view id) {
  const auto found = std::ranges::find(rules(), id, &Rule::id);
  return found == rules().end() ? nullptr : &*found;
}

std::vector<std::string_view> rule_ids() {
  std::vector<std::string_view> ids;
  for (const Rule& rule : rules()) ids.push_back(rule.id);
  return ids;
}

std::optional<Metric> budget_metric(const Finding& finding) {
  const Rule& rule = *find_rule(finding.rule);
  return rule.is_budget ? rule.metric : std::nullopt;
}

std::string_view to_text(Level level) {
  constexpr std::array kWords{"off", "advice", "warning", "error"};
  return kWords[static_cast<std::size_t>(level)];
}

std::string_view to_text(FixSafety safety) {
  constexpr std::array kWords{"advice only", "unsafe", "safe"};
  return kWords[static_cast<std::size_t>(safety)];
}

}  // namespace drydraw::rules
