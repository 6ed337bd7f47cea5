#include "analyzer/unity/project.h"
#include "analyzer/writeback/atlas_files.h"
#include "analyzer/writeback/import_rewrite.h"
#include "analyzer/writeback/unity_text.h"

namespace drydraw::writeback {

namespace {

constexpr FileId kFolderId{102900000};

std::string packables_path(const UnityText::Object& atlas) {
  return atlas_data_path(atlas.class_id() == unity::ClassId::SpriteAtlasAsset) + ".packables";
}

Rewrite change_packables(const std::string& atlas_path, std::function<void(std::vector<YamlText>&)> change) {
  return {atlas_path, {}, [change = std::move(change)](const std::optional<std::string>& text) {
            UnityText file(text.value_or(""));
            if (file.first().get("m_IsVariant").value_or("0") != "0")
              throw InputError("is a variant, which has no sprites of its own");
            std::vector<YamlText> items = file.first().items(packables_path(file.first()));
            change(items);
            file.first().set_items(packables_path(file.first()), items);
            return file.text();
          }};
}

class PackableSplitter {
 public:
  PackableSplitter(const unity::Project& project, const std::set<AssetRef>& leaving)
      : project_(project), leaving_(leaving) {}

  /// The packable itself when none of its sprites leaves.
  std::vector<AssetRef> what_stays(AssetRef packable) const {
    const std::string* path = project_.index().path_of(packable.guid);
    if (leaving_.contains(packable)) return {};
    if (path == nullptr ||
        std::ranges::none_of(leaving_, [&](AssetRef sprite) { return holds(packable, *path, sprite); }))
      return {packable};
    std::vector<AssetRef> rest;
    for (const AssetRef part : parts_of(packable, *path)) std::ranges::copy(what_stays(part), std::back_inserter(rest));
    return rest;
  }

 private:
  bool holds(AssetRef packable, const std::string& path, AssetRef sprite) const {
    if (is_image_file(path)) return packable == AssetRef{sprite.guid, kTextureId};
    const std::string* file = project_.index().path_of(sprite.guid);
    return file != nullptr && file->starts_with(path + '/');
  }

  std::vector<AssetRef> parts_of(AssetRef packable, const std::string& path) const {
    if (is_image_file(path)) return unity::sprite_ids_of(project_.texture_meta(packable.guid), packable.guid);
    std::vector<AssetRef> parts;
    for (const std::string& inner : project_.index().assets_below(path)) {
      const Guid guid = project_.index().guid_of(inner);
      if (!guid || (folder_of(inner) != path && project_.index().guid_of(folder_of(inner)))) continue;
      if (is_image_file(inner) && project_.texture_meta(guid).makes_sprites) parts.push_back({guid, kTextureId});
      if (!project_.index().assets_below(inner).empty()) parts.push_back({guid, kFolderId});
    }
    return parts;
  }

  const unity::Project& project_;
  const std::set<AssetRef>& leaving_;
};

}  // namespace

Rewrite add_packables(const std::string& atlas_path, const std::vector<AssetRef>& packables) {
  return change_packables(atlas_path, [packables](std::vector<YamlText>& items) {
    std::set<AssetRef> listed;
    std::ranges::transform(items, std::inserter(listed, listed.end()), listed_asset);
    for (const AssetRef packable : packables) {
      if (!listed.contains(packable)) items.emplace_back(asset_reference(packable, 3));
    }
  });
}

Rewrite remove_packables(const Workspace& workspace, const std::string& atlas_path, const std::set<AssetRef>& sprites) {
  UnityText file(workspace.source().read(atlas_path).value_or(""));
  const PackableSplitter splitter(workspace.project(), sprites);
  std::map<AssetRef, std::vector<AssetRef>> replaced;
  for (const YamlText& item : file.first().items(packables_path(file.first()))) {
    const AssetRef packable = listed_asset(item);
    if (std::vector<AssetRef> rest = splitter.what_stays(packable); rest != std::vector{packable})
      replaced[packable] = std::move(rest);
  }
  return change_packables(atlas_path, [replaced](std::vector<YamlText>& items) {
    for (YamlText& item : std::exchange(items, {})) {
      const auto found = replaced.find(listed_asset(item));
      if (found == replaced.end()) {
        items.push_back(std::move(item));
        continue;
      }
      for (const AssetRef part : found->second) items.emplace_back(asset_reference(part, 3));
    }
  });
}

}  // namespace drydraw::writeback
