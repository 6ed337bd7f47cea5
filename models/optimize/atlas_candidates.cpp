#include "models/optimize/atlas_candidates.h"

#include "models/memory/atlas_pages.h"
#include "models/memory/import.h"
#include "models/ui/builtins.h"
#include "models/ui/spelling.h"

namespace drydraw {

namespace {

class CandidateFinder {
 public:
  CandidateFinder(const Subject& project, const std::vector<SpriteUse>& uses, const AtlasPlanOptions& options)
      : project_(project), assets_(project.assets), uses_(uses), options_(options) {
    for (const SpriteUse& use : uses) {
      unpackable_.insert(use.unpackable.begin(), use.unpackable.end());
      for (const AssetRef sprite : use.sprites) {
        if (is_builtin(sprite.guid)) continue;
        bound_.insert(assets_.sprite(sprite).texture);
        used_in_folder_[std::string(folder_of(assets_.file_of(sprite.guid)))].insert(sprite.guid);
      }
    }
  }

  AtlasCandidates find() {
    AtlasCandidates found;
    for (const AssetRef id : bound_) {
      const Texture& texture = assets_.texture(id);
      AtlasGroup group = group_of(texture);
      if (texture.kind == Texture::Kind::Atlas) {
        group.existing = id;
        if (texture.surfaces.size() == 1 && !options_.split_by_format && options_.can_extend && options_.can_extend(id))
          found.groups.push_back(std::move(group));
      } else if (const std::string reason = reason_to_stay_loose(texture); !reason.empty()) {
        found.loose[reason].push_back(assets_.file_of(id.guid));
      } else {
        group.images[id] = members_of(texture);
        found.groups.push_back(std::move(group));
      }
    }
    return found;
  }

 private:
  AtlasGroup group_of(const Texture& texture) {
    AtlasGroup group;
    group.bytes = resident_bytes(texture, project_.device);
    for (int screen = 0; screen < static_cast<int>(uses_.size()); ++screen) {
      if (uses_[screen].held.contains(texture.id)) group.holders.insert(screen);
      if (uses_[screen].drawn.contains(texture.id)) group.drawers.insert(screen);
    }
    if (options_.split_by_format && texture.source)
      group.format = wanted_format(*texture.source, texture.import, assets_.settings().target);
    return group;
  }

  std::vector<AtlasMember> members_of(const Texture& texture) const {
    std::vector<AtlasMember> members;
    for (const AssetRef sprite : project_.files.sprites(assets_.file_of(texture.id.guid)))
      members.push_back(to_atlas_member(assets_.sprite(sprite), texture));
    return members;
  }

  /// Many pictures of one size, of which files name few: a script picks among them, and a screen shows a handful.
  bool is_of_icon_set(const Texture& texture) {
    constexpr int kLargeSet = 50;
    constexpr int kFewUsed = 4;
    const std::string folder(folder_of(assets_.file_of(texture.id.guid)));
    const auto [sizes, is_new] = sizes_in_folder_.try_emplace(folder);
    for (const AssetRef sprite : is_new ? project_.files.sprites(folder) : std::vector<AssetRef>{}) {
      const std::optional<SourceImage>& source = assets_.texture(assets_.sprite(sprite).image).source;
      if (source && folder_of(assets_.file_of(sprite.guid)) == folder) sizes->second[source->size].insert(sprite.guid);
    }
    const std::set<Guid>& alike = sizes->second[texture.source->size];
    const auto used = std::ranges::count_if(alike, [&](Guid guid) { return used_in_folder_[folder].contains(guid); });
    return std::ssize(alike) >= kLargeSet && used * kFewUsed <= std::ssize(alike);
  }

  std::string reason_to_stay_loose(const Texture& texture) {
    const std::string file = assets_.file_of(texture.id.guid);
    if (texture.kind != Texture::Kind::Image || !texture.source || texture.surfaces.empty()) return "of unknown size";
    if (!file.starts_with("Assets/")) return "part of a package";
    if (texture.import.type != ImportSettings::Type::Sprite) return "not imported as a sprite";
    const PixelSize size = texture.surfaces.front().size;
    // More than a sixteenth of the largest page, or longer than half of it.
    if (size.area() * 16 > PixelSize{options_.max_size, options_.max_size}.area() ||
        std::max(size.width, size.height) * 2 > options_.max_size)
      return "large art";
    if (const auto use = unpackable_.find(texture.id); use != unpackable_.end()) return std::string(use->second);
    if (texture.import.readable) return "readable, so a script may read its pixels";
    if (std::string reason = options_.objection ? options_.objection(texture.id) : ""; !reason.empty()) return reason;
    return is_of_icon_set(texture) ? "one of a big icon set" : "";
  }

  const Subject& project_;
  const Assets& assets_;
  const std::vector<SpriteUse>& uses_;
  const AtlasPlanOptions& options_;
  /// The images and atlases that some graphic's sprite is on.
  std::set<AssetRef> bound_;
  std::map<AssetRef, std::string_view> unpackable_;
  std::map<std::string, std::set<Guid>> used_in_folder_;
  std::map<std::string, std::map<PixelSize, std::set<Guid>>> sizes_in_folder_;
};

}  // namespace

AtlasCandidates find_atlas_candidates(const Subject& project, const std::vector<SpriteUse>& uses,
                                      const AtlasPlanOptions& options) {
  return CandidateFinder(project, uses, options).find();
}

}  // namespace drydraw
