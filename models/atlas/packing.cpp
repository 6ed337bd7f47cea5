#include "models/atlas/packing.h"

#include "models/memory/formats.h"
#include "models/simulation/simulate.h"

namespace drydraw::atlas {

namespace {

/// No more than the allowance above what the screen holds. Limits lie whole allowances apart from what it would hold
/// with nothing packed, so that planning again finds the same limit and does not grant the allowance again.
Bytes limit_of(const SpriteUse& use, Bytes allowance) {
  if (use.bytes() >= use.loose_bytes) return std::max(use.bytes(), use.loose_bytes + allowance);
  const Bytes below = use.loose_bytes - use.bytes() - Bytes{1};
  return use.bytes() + Bytes{allowance.count == 0 ? 0 : below.count % allowance.count};
}

template <class Key>
bool share_any(const std::set<Key>& few, const std::set<Key>& others) {
  return std::ranges::any_of(few, [&](const Key& key) { return others.contains(key); });
}

}  // namespace

Packing::Packing(const Subject& project, std::vector<SurveyedScreen> screens, const AtlasPlanOptions& options_in,
                 const AtlasConstraints& constraints_in)
    : options(options_in), constraints(constraints_in), original_assets_(project.assets), project_(project) {
  for (SurveyedScreen& surveyed : screens) {
    index_.update(screen_count(), {}, surveyed.use);
    budgets_.push_back(constraints.budgets_of(*surveyed.screen));
    Bytes& limit = limits_.emplace_back(limit_of(surveyed.use, options.allowance));
    if (const std::optional<double> budget = budgets_.back()[Metric::TextureBytes])
      limit = std::min(limit, std::max(surveyed.use.bytes(), Bytes{row_of(Metric::TextureBytes).limit(*budget)}));
    screens_.push_back(std::move(surveyed.screen));
    uses_.push_back(std::move(surveyed.use));
  }
}

std::vector<Bytes> Packing::headroom() const {
  std::vector<Bytes> room;
  for (int index = 0; index < screen_count(); ++index) room.push_back(limits_[index] - uses_[index].bytes());
  return room;
}

bool Packing::may_grow(AssetRef atlas) const {
  const Texture& texture = assets().texture(atlas);
  return texture.kind == Texture::Kind::Atlas && texture.surfaces.size() == 1 &&
         (is_new(atlas) || (constraints.users().may_grow(atlas) && constraints.is_writable(atlas.guid)));
}

bool Packing::may_shrink(AssetRef atlas) const {
  return assets().texture(atlas).kind == Texture::Kind::Atlas && !options.loose_only &&
         (is_new(atlas) || constraints.may_shrink(atlas));
}

bool Packing::may_leave(const ImageSet& images, AssetRef texture) const {
  const Texture& original = original_assets_.texture(texture);
  const auto stays = [&](const AtlasMember& member) {
    return !images.contains(member.sprite.guid) && assets().sprite(member.sprite).texture == texture;
  };
  return original.kind != Texture::Kind::Atlas ||
         (std::ranges::any_of(original.members, stays) &&
          std::ranges::all_of(images, [&](Guid image) { return constraints.may_leave(image, texture); }));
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
  if (format && *format != TextureFormat::Automatic) edit.arguments["format"] = memory::format_name(*format);
  return edit;
}

std::optional<Packing::Trial> Packing::tried(const Edit& edit, Rises rises, int screen) const {
  Trial trial{std::make_unique<Experiment>(project_.subject()), screen};
  if (screen != kNoScreen) trial.project->screen = *screens_[screen];
  trial.project->apply({edit});
  ImageSet moved;
  std::set<AssetRef> repacked;
  for (const auto& [id, sprite] : trial.project->assets.edited_sprites()) {
    const Sprite& old = assets().sprite(id);
    if (old.texture == sprite.texture) continue;
    if (trial.project->assets.texture(sprite.texture).surfaces.size() != 1) return std::nullopt;
    if (reason_to_keep_out(sprite, original_assets_, trial.project->assets, constraints.users())) return std::nullopt;
    if (screen != kNoScreen && growth_of(sprite.texture, trial) > Bytes{}) return std::nullopt;
    moved.insert(id.guid);
    repacked.insert(sprite.texture);
    if (old.packed()) repacked.insert(old.texture);
  }
  return measure(trial, moved, repacked, rises) ? std::optional(std::move(trial)) : std::nullopt;
}

Bytes Packing::growth_of(AssetRef atlas, const Trial& trial) const {
  return resident_bytes(trial.project->assets.texture(atlas), device()) -
         resident_bytes(assets().texture(atlas), device());
}

/// A screen that has none of the moved images draws as before, unless its sprites change pages. Most trials fail, so
/// the quick checks come first.
bool Packing::measure(Trial& trial, const ImageSet& moved, const std::set<AssetRef>& repacked, Rises rises) const {
  std::map<AssetRef, Bytes> resized;
  std::set<AssetRef> paged;
  for (const AssetRef atlas : repacked) {
    if (assets().texture(atlas).surfaces.size() > 1) paged.insert(atlas);
    if (const Bytes growth = growth_of(atlas, trial); growth != Bytes{}) resized[atlas] = growth;
  }
  const auto stays_in_limit = [&](int index) {
    const SpriteUse& use = uses_[index];
    if (index == trial.screen || share_any(use.held_images, moved) || share_any(paged, use.held)) return true;
    Bytes& bytes = trial.bytes[index] = use.bytes();
    for (const auto& [atlas, growth] : resized) bytes += use.held.contains(atlas) ? growth : Bytes{};
    return bytes <= limits_[index];
  };
  const auto all_stay_in_limit = [&](bool of_grown) {
    return std::ranges::all_of(resized, [&](const auto& atlas) {
      return (atlas.second > Bytes{}) != of_grown || std::ranges::all_of(index_.holding(atlas.first), stays_in_limit);
    });
  };
  const auto accepts = [&](int index) { return trial.uses.contains(index) || simulate_again(trial, index, rises); };
  return all_stay_in_limit(true) && (trial.screen == kNoScreen || accepts(trial.screen)) &&
         std::ranges::all_of(moved,
                             [&](Guid image) { return std::ranges::all_of(index_.holding_image(image), accepts); }) &&
         std::ranges::all_of(paged,
                             [&](AssetRef atlas) { return std::ranges::all_of(index_.holding(atlas), accepts); }) &&
         all_stay_in_limit(false);
}

/// Returns whether the screen accepts the change.
bool Packing::simulate_again(Trial& trial, int index, Rises rises) const {
  const Screen& screen = index == trial.screen ? trial.project->screen : *screens_[index];
  const Assets& changed = trial.project->assets;
  const SpriteUse& use = trial.uses[index] =
      sprite_use(screen, simulation::simulate(screen, changed, device()), changed, device());
  const Figures& was = uses_[index].figures;
  trial.calls_before += was[Metric::DrawCalls];
  trial.calls_after += use.figures[Metric::DrawCalls];
  return use.bytes() <= limits_[index] && !broken_budget(was, use.figures, budgets_[index]) &&
         (rises == Rises::Allowed || delta_between(was, use.figures)[Metric::DrawCalls].change <= 0);
}

void Packing::accept(Trial trial) {
  if (trial.screen != kNoScreen)
    screens_[trial.screen] = std::make_shared<const Screen>(std::move(trial.project->screen));
  const AssetOverlay& changed = trial.project->assets;
  for (const auto& [id, texture] : changed.edited_textures()) project_.assets.edit_texture(id) = texture;
  for (const auto& [id, sprite] : changed.edited_sprites()) {
    project_.assets.edit_sprite(id) = sprite;
    project_.assets.edit_holdings(id) = changed.holdings(id);
  }
  for (auto& [index, use] : trial.uses) {
    index_.update(index, uses_[index], use);
    uses_[index] = std::move(use);
  }
  for (const auto& [index, bytes] : trial.bytes) {
    Amount& amount = uses_[index].figures.amounts[Metric::TextureBytes];
    amount = Amount::of(bytes.count, amount.complete());
  }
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

}  // namespace drydraw::atlas
