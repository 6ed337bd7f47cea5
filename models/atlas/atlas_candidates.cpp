#include "models/atlas/atlas_candidates.h"

#include "models/base/file_names.h"
#include "models/memory/atlas_pages.h"
#include "models/memory/import.h"
#include "models/ui/builtins.h"
#include "models/ui/ugui_components.h"

namespace drydraw {

namespace {

class CandidateFinder {
 public:
  explicit CandidateFinder(const Packing& packing)
      : packing_(packing), assets_(packing.assets()), tags_(packing.constraints.uses_packing_tags()) {
    FlatSet<AssetRef> seen;
    for (const SpriteUse& use : packing.uses()) {
      unpackable_.insert(use.unpackable.begin(), use.unpackable.end());
      for (const AssetRef sprite : use.sprites) {
        if (is_builtin(sprite.guid) || !seen.insert(sprite).second) continue;
        bound_.insert(assets_.sprite(sprite).texture);
        if (assets_.sprite(sprite).size && sprite.guid == assets_.sprite(sprite).image.guid) sized_.insert(sprite.guid);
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
        if (tags_) group.format = texture.import.format;
        if (packing_.may_grow(id)) found.groups.push_back(std::move(group));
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
    group.bytes = resident_bytes(texture, packing_.device());
    group.holders = packing_.screens().holding(texture.id);
    group.drawers = packing_.screens().drawing(texture.id);
    if (tags_ && texture.source)
      group.format = wanted_format(*texture.source, texture.import, assets_.settings().target);
    return group;
  }

  std::vector<AtlasMember> members_of(const Texture& texture) const {
    std::vector<AtlasMember> members;
    for (const AssetRef sprite : packing_.files().sprites(assets_.file_of(texture.id.guid)))
      members.push_back(to_atlas_member(assets_.sprite(sprite), texture));
    return members;
  }

  /// Many pictures of one size, of which files name few: a script picks among them, and a screen shows a handful.
  bool is_of_icon_set(const Texture& texture) {
    constexpr int kLargeSet = 50;
    constexpr int kFewUsed = 4;
    const std::string folder(folder_of(assets_.file_of(texture.id.guid)));
    const auto [sizes, is_new] = sizes_in_folder_.try_emplace(folder);
    for (const AssetRef sprite : is_new ? packing_.files().sprites(folder) : std::vector<AssetRef>{}) {
      const std::optional<SourceImage>& source = assets_.texture(assets_.sprite(sprite).image).source;
      if (source && folder_of(assets_.file_of(sprite.guid)) == folder) sizes->second[source->size].insert(sprite.guid);
    }
    const std::set<Guid>& alike = sizes->second[texture.source->size];
    const auto used = std::ranges::count_if(alike, [&](Guid guid) { return used_in_folder_[folder].contains(guid); });
    return std::ssize(alike) >= kLargeSet && used * kFewUsed <= std::ssize(alike);
  }

  /// More than a sixteenth of the largest page, or longer than half of it. The .meta of a sheet that cannot be read
  /// still has the sizes of its sprites. Its own bytes are then unknown, so all that they add counts as growth.
  bool is_large(const Texture& texture) const {
    std::int64_t area = 0;
    int longest = 0;
    const auto add = [&](PixelSize size) {
      area += size.area();
      longest = std::max({longest, size.width, size.height});
    };
    if (!texture.surfaces.empty()) add(texture.surfaces.front().size);
    for (const AtlasMember& member : texture.surfaces.empty() ? members_of(texture) : std::vector<AtlasMember>{})
      add(member.size.value_or(PixelSize{}));
    const int page = packing_.options.max_size;
    return area * 16 > PixelSize{page, page}.area() || longest * 2 > page;
  }

  std::string reason_to_stay_loose(const Texture& texture) {
    const std::string file = assets_.file_of(texture.id.guid);
    const bool sized = texture.source ? !texture.surfaces.empty() : sized_.contains(texture.id.guid) && !tags_;
    if (texture.kind != Texture::Kind::Image || !sized) return "of unknown size";
    if (!file.starts_with("Assets/")) return "part of a package";
    if (texture.import.type != ImportSettings::Type::Sprite) return "not imported as a sprite";
    if (is_large(texture)) return "large art";
    if (const auto use = unpackable_.find(texture.id); use != unpackable_.end()) return std::string(use->second);
    if (texture.import.readable) return "readable, so a script may read its pixels";
    if (std::string reason = packing_.constraints.objection_to_packing(texture.id.guid); !reason.empty()) return reason;
    return texture.source && is_of_icon_set(texture) ? "one of a big icon set" : "";
  }

  const Packing& packing_;
  const Assets& assets_;
  bool tags_;
  /// The images and atlases that some graphic's sprite is on.
  std::set<AssetRef> bound_;
  /// The images whose sprites have a known size.
  std::set<Guid> sized_;
  std::map<AssetRef, std::string_view> unpackable_;
  std::map<std::string, std::set<Guid>> used_in_folder_;
  std::map<std::string, std::map<PixelSize, std::set<Guid>>> sizes_in_folder_;
};

}  // namespace

AtlasCandidates find_atlas_candidates(const Packing& packing) { return CandidateFinder(packing).find(); }

}  // namespace drydraw
