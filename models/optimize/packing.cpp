#include "models/optimize/packing.h"

#include "models/memory/formats.h"

namespace drydraw {

namespace {

/// No more than the allowance above what the screen holds. Limits lie whole allowances apart from what it would hold
/// with nothing packed, so that planning again finds the same limit and does not grant the allowance again.
Bytes limit_of(const SpriteUse& use, Bytes allowance) {
  if (use.bytes >= use.loose_bytes) return std::max(use.bytes, use.loose_bytes + allowance);
  const Bytes below = use.loose_bytes - use.bytes - Bytes{1};
  return use.bytes + Bytes{allowance.count == 0 ? 0 : below.count % allowance.count};
}

template <class Key>
bool share_any(const std::set<Key>& few, const std::set<Key>& others) {
  return std::ranges::any_of(few, [&](const Key& key) { return others.contains(key); });
}

}  // namespace

Packing::Packing(const Subject& project, std::vector<std::shared_ptr<const Screen>> screens,
                 const AtlasPlanOptions& options_in, const AtlasConstraints& constraints_in)
    : options(options_in),
      constraints(constraints_in),
      original_assets_(project.assets),
      project_(std::make_unique<Experiment>(project)),
      screens_(std::move(screens)) {
  for (const auto& screen : screens_) {
    uses_.push_back(sprite_use(*screen, project.assets, project.device));
    limits_.push_back(limit_of(uses_.back(), options.allowance));
  }
}

std::vector<Bytes> Packing::headroom() const {
  std::vector<Bytes> room;
  for (int index = 0; index < screen_count(); ++index) room.push_back(limits_[index] - uses_[index].bytes);
  return room;
}

bool Packing::may_grow(AssetRef atlas) const {
  const Texture& texture = assets().texture(atlas);
  return texture.kind == Texture::Kind::Atlas && texture.surfaces.size() == 1 &&
         (is_new(atlas) || constraints.may_grow(atlas));
}

bool Packing::may_shrink(AssetRef atlas) const {
  return assets().texture(atlas).kind == Texture::Kind::Atlas && !options.loose_only &&
         (is_new(atlas) || constraints.may_shrink(atlas));
}

Texture Packing::blank_atlas() const {
  Texture blank{.kind = Texture::Kind::Atlas};
  blank.import.type = ImportSettings::Type::Sprite;
  blank.import.max_size = options.max_size;
  return blank;
}

Edit Packing::packing_edit(const std::string& atlas, const ImageSet& images,
                           std::optional<TextureFormat> format) const {
  std::vector<std::string> paths;
  for (const Guid image : images) paths.push_back(assets().file_of(image));
  std::ranges::sort(paths);
  Edit edit{"atlas", {{"name", atlas}, {"sprites", std::move(paths)}}};
  if (format && options.max_size != ImportSettings{}.max_size)
    edit.arguments["max_size"] = static_cast<double>(options.max_size);
  if (format && *format != TextureFormat::Automatic) edit.arguments["format"] = format_name(*format);
  return edit;
}

std::optional<Packing::Trial> Packing::tried(const Edit& edit, int screen) const {
  Trial trial{std::make_unique<Experiment>(*project_), screen};
  if (screen != kNoScreen) trial.project->screen = *screens_[screen];
  trial.project->apply({edit});
  ImageSet moved;
  std::set<AssetRef> repacked;
  for (const auto& [id, sprite] : trial.project->assets.edited_sprites()) {
    const Sprite& old = assets().sprite(id);
    if (old.texture == sprite.texture) continue;
    if (trial.project->assets.texture(sprite.texture).surfaces.size() != 1) return std::nullopt;
    moved.insert(id.guid);
    repacked.insert(sprite.texture);
    if (old.packed()) repacked.insert(old.texture);
  }
  return measure(trial, moved, repacked) ? std::optional(std::move(trial)) : std::nullopt;
}

/// A screen that has none of the moved images draws as before, unless its sprites change pages.
bool Packing::measure(Trial& trial, const ImageSet& moved, const std::set<AssetRef>& repacked) const {
  const Assets& next = trial.project->assets;
  std::vector<int> to_simulate;
  for (int index = 0; index < screen_count(); ++index) {
    const SpriteUse& use = uses_[index];
    bool redraws = index == trial.screen || share_any(moved, use.held_images);
    Bytes growth;
    for (const AssetRef atlas : repacked) {
      if (!use.held.contains(atlas)) continue;
      redraws = redraws || assets().texture(atlas).surfaces.size() > 1;
      growth += resident_bytes(next.texture(atlas), device()) - resident_bytes(assets().texture(atlas), device());
    }
    if (redraws) {
      to_simulate.push_back(index);
    } else if (growth != Bytes{} && (trial.bytes[index] = use.bytes + growth) > limits_[index]) {
      return false;
    }
  }
  for (const int index : to_simulate) {
    const SpriteUse& use = trial.uses[index] =
        sprite_use(index == trial.screen ? trial.project->screen : *screens_[index], next, device());
    if (use.bytes > limits_[index]) return false;
    const Range was = uses_[index].draw_calls;
    trial.calls_saved = trial.calls_saved + Range{was.min - use.draw_calls.min, was.guess - use.draw_calls.guess,
                                                  was.max - use.draw_calls.max};
    trial.some_screen_gains = trial.some_screen_gains || use.draw_calls.guess > was.guess;
  }
  return true;
}

void Packing::accept(Trial trial) {
  if (trial.screen != kNoScreen)
    screens_[trial.screen] = std::make_shared<const Screen>(std::exchange(trial.project->screen, {}));
  project_ = std::move(trial.project);
  for (auto& [index, use] : trial.uses) uses_[index] = std::move(use);
  for (const auto& [index, bytes] : trial.bytes) uses_[index].bytes = bytes;
}

bool Packing::restart_limits() {
  bool lowered = false;
  for (int index = 0; index < screen_count(); ++index) {
    const Bytes limit = limit_of(uses_[index], options.allowance);
    lowered = lowered || limit < limits_[index];
    limits_[index] = std::min(limits_[index], limit);
  }
  return lowered;
}

}  // namespace drydraw
