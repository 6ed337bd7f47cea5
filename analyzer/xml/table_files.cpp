#include "analyzer/xml/table_files.h"

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/edits/hierarchy.h"
#include "models/ui/paths.h"

namespace drydraw::xml {

namespace {

template <class Asset>
bool is_called(const AssetTable& table, const Asset& asset, std::string_view name) {
  return equal_ignoring_case(asset.name, name) || equal_ignoring_case(table.file_of(asset.id.guid), name);
}

template <class Asset>
[[noreturn]] void fail_to_find(const std::map<AssetRef, Asset>& assets, std::string_view what, std::string_view name) {
  std::vector<std::string_view> names;
  names.reserve(assets.size());
  for (const auto& [ref, asset] : assets) names.push_back(asset.name);
  throw InputError("the XML file has an " + unknown_word(what, name, names));
}

template <class Asset>
AssetRef find_called(const AssetTable& table, const std::map<AssetRef, Asset>& assets, std::string_view what,
                     std::string_view name) {
  for (const auto& [ref, asset] : assets) {
    if (is_called(table, asset, name)) return ref;
  }
  fail_to_find(assets, what, name);
}

}  // namespace

std::vector<AssetRef> TableFiles::sprites(std::string_view file) const {
  const std::string wanted = lower_case(file);
  const std::string folder = wanted.ends_with('/') ? wanted : wanted + '/';
  std::vector<AssetRef> found;
  for (const auto& [ref, sprite] : assets_.sprites()) {
    const std::string image = lower_case(assets_.file_of(sprite.image.guid));
    if (is_called(assets_, sprite, file) || image == wanted || image.starts_with(folder) ||
        image + '#' + lower_case(sprite.name) == wanted)
      found.push_back(ref);
  }
  if (found.empty()) fail_to_find(assets_.sprites(), "sprite", file);
  return found;
}

AssetRef TableFiles::texture(std::string_view file) const {
  return find_called(assets_, assets_.textures(), "texture", file);
}

AssetRef TableFiles::font(std::string_view file) const { return find_called(assets_, assets_.fonts(), "font", file); }

AssetRef TableFiles::atlas(std::string_view name) const {
  for (const auto& [ref, texture] : assets_.textures()) {
    if (texture.kind == Texture::Kind::Atlas &&
        (is_called(assets_, texture, name) || equal_ignoring_case(file_stem(texture.name), name)))
      return ref;
  }
  return {};
}

const Screen& TableFiles::prefab(std::string_view file) const {
  const ElementPaths paths(screen_);
  const std::vector<ElementId> matches = paths.match(file);
  if (matches.empty()) {
    throw InputError("in an XML file a prefab is the path of one of its objects, and '" + std::string(file) +
                     "' is none; the nearest are " + listed(paths.nearest(file)));
  }
  const ElementId root = matches.front();
  return subtrees_.get(root, [&] {
    Screen part{screen_.file, screen_.guid, Screen::Kind::Prefab, copy_subtree(screen_, root), {}, {}};
    part[0].active = true;
    close_subtrees(part);
    return part;
  });
}

}  // namespace drydraw::xml
