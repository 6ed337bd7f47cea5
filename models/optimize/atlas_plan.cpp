#include "models/optimize/atlas_plan.h"

#include <numeric>

#include "models/memory/atlas_pages.h"
#include "models/memory/formats.h"
#include "models/optimize/atlas_candidates.h"
#include "models/ui/spelling.h"

namespace drydraw {

namespace {

class AtlasPlanner {
 public:
  AtlasPlanner(const Subject& project, const std::vector<const Screen*>& screens, const AtlasPlanOptions& options)
      : screens_(screens), options_(options), state_{std::make_unique<Experiment>(project)} {
    blank_.kind = Texture::Kind::Atlas;
    blank_.import.type = ImportSettings::Type::Sprite;
    blank_.import.max_size = options.max_size;
    plan_.allowance = options.allowance;
    for (const Screen* screen : screens) {
      const SpriteUse& use = state_.uses.emplace_back(sprite_use(*screen, project.assets, project.device));
      // Measured from the unpacked size too, so that planning again does not grant the allowance again.
      limits_.push_back(std::clamp(use.loose_bytes + options.allowance, use.bytes, use.bytes + options.allowance));
      plan_.screens.push_back({screen->file, use.draw_calls, use.draw_calls, use.bytes, use.bytes});
    }
  }

  AtlasPlan plan() {
    while (pack_more()) {
    }
    for (PlannedAtlas& atlas : plan_.atlases) describe(atlas);
    for (std::size_t index = 0; index < screens_.size(); ++index) {
      plan_.screens[index].draw_calls_after = state_.uses[index].draw_calls;
      plan_.screens[index].bytes_after = state_.uses[index].bytes;
      propose_copies(*screens_[index], state_.uses[index]);
    }
    std::erase_if(plan_.screens, [](const ScreenTradeOff& row) {
      return row.draw_calls_before == row.draw_calls_after && row.bytes_before == row.bytes_after;
    });
    std::ranges::stable_sort(plan_.screens, {},
                             [](const ScreenTradeOff& row) { return row.draw_calls_after - row.draw_calls_before; });
    return std::move(plan_);
  }

 private:
  /// The project with some atlases made.
  struct State {
    std::unique_ptr<Experiment> project;
    std::vector<SpriteUse> uses;

    int draw_calls() const {
      return std::accumulate(uses.begin(), uses.end(), 0,
                             [](int sum, const SpriteUse& use) { return sum + use.draw_calls; });
    }
  };

  const Assets& assets() const { return state_.project->assets; }
  const Device& device() const { return state_.project->device; }

  /// Grouping only estimates, so each group is simulated before it is taken. Returns whether any was.
  bool pack_more() {
    AtlasPlanOptions options = options_;
    options.can_extend = [&](AssetRef atlas) {
      return planned_.contains(atlas) || (options_.can_extend && options_.can_extend(atlas));
    };
    AtlasCandidates candidates = find_atlas_candidates(state_.project->subject(), state_.uses, options);
    std::vector<Bytes> headroom;
    for (std::size_t index = 0; index < limits_.size(); ++index)
      headroom.push_back(limits_[index] - state_.uses[index].bytes);
    std::vector<AtlasGroup> groups = merge_groups(std::move(candidates.groups), headroom, blank_, assets(), device());
    std::ranges::stable_sort(groups, std::greater{}, [](const AtlasGroup& group) { return group.holders.size(); });
    plan_.loose = std::move(candidates.loose);
    bool any = false;
    for (const AtlasGroup& group : groups) {
      if (group.images.size() > (group.existing ? 0 : 1) && take(group)) {
        any = true;
        continue;
      }
      for (const auto& [image, members] : group.images)
        plan_.loose["no gain within the allowance"].push_back(assets().file_of(image.guid));
    }
    for (auto& [reason, files] : plan_.loose) std::ranges::sort(files);
    return any;
  }

  /// Nothing when a screen would pass its limit.
  std::optional<State> tried(const std::vector<PlannedAtlas>& atlases, const std::set<int>& holders) const {
    State next{std::make_unique<Experiment>(*state_.project), state_.uses};
    for (const PlannedAtlas& atlas : atlases) next.project->apply({atlas.edit});
    for (const int screen : holders) {
      next.uses[screen] = sprite_use(*screens_[screen], next.project->assets, device());
      if (next.uses[screen].bytes > limits_[screen]) return std::nullopt;
    }
    return next;
  }

  bool take(const AtlasGroup& group) {
    std::vector<PlannedAtlas> atlases{planned(group, name_for(group))};
    std::optional<State> next = tried(atlases, group.holders);
    if (!next || next->draw_calls() >= state_.draw_calls()) return false;
    if (const std::optional<std::pair<AtlasGroup, AtlasGroup>> parts = split(group)) {
      std::vector<PlannedAtlas> pair{planned(parts->first, atlases.front().name),
                                     planned(parts->second, free_name(atlases.front().name + "Rest"))};
      pair.back().role = PlannedAtlas::Role::SplitOff;
      if (std::optional<State> apart = tried(pair, group.holders); apart && apart->draw_calls() <= next->draw_calls()) {
        next = std::move(apart);
        atlases = std::move(pair);
      }
    }
    state_ = std::move(*next);
    for (const PlannedAtlas& atlas : atlases) record(atlas);
    return true;
  }

  /// A page that is under half full becomes one of half the size, and a small one for the least drawn images.
  std::optional<std::pair<AtlasGroup, AtlasGroup>> split(const AtlasGroup& group) const {
    if (group.existing || atlas_fill(group.atlas) >= 0.5F) return std::nullopt;
    std::vector<std::pair<std::int64_t, AssetRef>> by_use;
    for (const auto& entry : group.images)
      by_use.emplace_back(
          std::ranges::count_if(state_.uses, [&](const SpriteUse& use) { return use.drawn.contains(entry.first); }),
          entry.first);
    std::ranges::sort(by_use);
    std::pair<AtlasGroup, AtlasGroup> parts{group, {.format = group.format}};
    for (const auto& [drawers, image] : by_use) {
      parts.second.images.insert(parts.first.images.extract(image));
      if (parts.first.images.size() < 2) break;
      repack(parts.first, blank_, assets(), device());
      if (parts.first.bytes >= group.bytes) continue;
      repack(parts.second, blank_, assets(), device());
      if (parts.first.bytes + parts.second.bytes < group.bytes) return parts;
      break;
    }
    return std::nullopt;
  }

  std::string free_name(const std::string& wanted) const {
    const auto is_taken = [&](const std::string& name) {
      return state_.project->files.atlas(name) || std::ranges::any_of(plan_.atlases, [&](const PlannedAtlas& atlas) {
               return equal_ignoring_case(atlas.name, name);
             });
    };
    std::string name = wanted;
    for (int number = 2; is_taken(name); ++number) name = wanted + std::to_string(number);
    return name;
  }

  bool is_shared(const AtlasGroup& group) const {
    return group.holders.size() > 2 && group.holders.size() * 4 >= screens_.size();
  }

  /// A feature's atlas is named for the screen that shows most of it.
  std::string name_for(const AtlasGroup& group) const {
    if (group.existing)
      return planned_.contains(group.existing) ? plan_.atlases[planned_.at(group.existing)].name
                                               : assets().file_of(group.existing.guid);
    if (is_shared(group)) return free_name("Shared");
    const int main = std::ranges::max(group.holders, {}, [&](int screen) {
      return std::ranges::count_if(group.images,
                                   [&](const auto& entry) { return state_.uses[screen].held.contains(entry.first); });
    });
    std::string name;
    std::ranges::copy_if(file_stem(screens_[main]->file), std::back_inserter(name),
                         [](unsigned char letter) { return std::isalnum(letter) != 0 && letter < 0x80; });
    return free_name(name + "Sprites");
  }

  Edit packing_edit(const std::string& name, const std::vector<std::string>& images, bool extends) const {
    Edit edit{"atlas", {{"name", name}, {"sprites", images}}};
    if (!extends && options_.max_size != ImportSettings{}.max_size)
      edit.arguments["max_size"] = static_cast<double>(options_.max_size);
    return edit;
  }

  PlannedAtlas planned(const AtlasGroup& group, const std::string& name) const {
    using Role = PlannedAtlas::Role;
    PlannedAtlas atlas{group.existing ? Role::Extended : is_shared(group) ? Role::Shared : Role::Feature, name};
    for (const auto& [image, members] : group.images) {
      atlas.images.push_back(assets().file_of(image.guid));
      atlas.newly_compressed +=
          assets().texture(image).import.compression == ImportSettings::Compression::None && !options_.split_by_format
              ? 1
              : 0;
    }
    std::ranges::sort(atlas.images);
    atlas.edit = packing_edit(name, atlas.images, atlas.role == Role::Extended);
    if (group.format != TextureFormat::Automatic) atlas.edit.arguments["format"] = format_name(group.format);
    return atlas;
  }

  AssetRef id_of(const PlannedAtlas& atlas) const {
    return assets().sprite(state_.project->files.sprites(atlas.images.front()).front()).texture;
  }

  void record(const PlannedAtlas& atlas) {
    const auto [place, is_new] = planned_.try_emplace(id_of(atlas), plan_.atlases.size());
    if (is_new) return plan_.atlases.push_back(atlas);
    PlannedAtlas& grown = plan_.atlases[place->second];
    grown.images.insert(grown.images.end(), atlas.images.begin(), atlas.images.end());
    grown.newly_compressed += atlas.newly_compressed;
    grown.edit.arguments["sprites"] = grown.images;
  }

  void describe(PlannedAtlas& atlas) const {
    const Texture& texture = assets().texture(id_of(atlas));
    atlas.page = texture.surfaces.at(0);
    atlas.fill = atlas_fill(texture);
    atlas.bytes = resident_bytes(texture, device());
    atlas.screens = static_cast<int>(
        std::ranges::count_if(state_.uses, [&](const SpriteUse& use) { return use.held.contains(texture.id); }));
  }

  /// A screen that needs a few sprites of a foreign atlas can have copies in its own, if they fit on its page.
  void propose_copies(const Screen& screen, const SpriteUse& use) {
    constexpr std::size_t kMostCopies = 4;
    std::map<AssetRef, std::set<std::string>> by_atlas;
    for (const AssetRef sprite : use.sprites) {
      if (assets().sprite(sprite).packed())
        by_atlas[assets().sprite(sprite).texture].insert(assets().file_of(sprite.guid));
    }
    if (by_atlas.size() < 2) return;
    const AssetRef home =
        std::ranges::max_element(by_atlas, {}, [](const auto& entry) { return entry.second.size(); })->first;
    const std::string name = name_for({.existing = home});
    for (const auto& [atlas, files] : by_atlas) {
      if (atlas == home || files.size() > kMostCopies || name.empty() || assets().texture(home).surfaces.empty())
        continue;
      Edit edit = packing_edit(name, {files.begin(), files.end()}, true);
      edit.arguments["copy"] = true;
      Experiment experiment({screen, assets(), state_.project->files, device()});
      experiment.apply({edit});
      const SpriteUse after = sprite_use(experiment.screen, experiment.assets, device());
      const bool fits =
          resident_bytes(experiment.assets.texture(home), device()) == resident_bytes(assets().texture(home), device());
      if (fits && after.draw_calls < use.draw_calls && after.bytes <= use.bytes)
        plan_.copies.push_back({screen.file, edit, use.draw_calls - after.draw_calls, use.bytes - after.bytes});
    }
  }

  const std::vector<const Screen*>& screens_;
  const AtlasPlanOptions& options_;
  State state_;
  Texture blank_;
  /// The most bytes that each screen may end with.
  std::vector<Bytes> limits_;
  /// Places in the plan's atlases.
  std::map<AssetRef, std::size_t> planned_;
  AtlasPlan plan_;
};

}  // namespace

Edits AtlasPlan::edits() const {
  Edits all;
  for (const PlannedAtlas& atlas : atlases) all.push_back(atlas.edit);
  return all;
}

AtlasPlan plan_atlases(const Subject& project, const std::vector<const Screen*>& screens,
                       const AtlasPlanOptions& options) {
  return AtlasPlanner(project, screens, options).plan();
}

}  // namespace drydraw
