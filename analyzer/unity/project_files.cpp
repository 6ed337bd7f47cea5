#include "analyzer/unity/project_files.h"

#include <fmt/core.h>

#include "analyzer/unity/asset_readers.h"
#include "models/base/words.h"

namespace drydraw::unity {

const std::string& require_asset(const GuidIndex& index, std::string_view typed) {
  while (typed.starts_with("./")) typed.remove_prefix(2);
  while (typed.ends_with('/')) typed.remove_suffix(1);
  if (const std::string* found = index.find(typed)) return *found;
  const auto nearest = std::ranges::min_element(index.assets(), {}, [&](const std::string& path) {
    return std::pair(edit_distance(file_name(typed), file_name(path)), edit_distance(typed, path));
  });
  throw InputError(fmt::format("there is no '{}' in the project{}", typed,
                               nearest == index.assets().end() ? "" : "; did you mean '" + *nearest + "'?"));
}

std::vector<AssetRef> ProjectFiles::sprites(std::string_view file) const {
  const std::size_t hash = index_.find(file) != nullptr ? std::string_view::npos : file.rfind('#');
  std::span<const std::string> images = index_.assets_below(file.substr(0, file.find_last_not_of('/') + 1));
  if (images.empty()) images = {&require_asset(index_, file.substr(0, hash)), 1};
  std::vector<AssetRef> result;
  for (const std::string& image : images) {
    if (!is_image_file(image)) continue;
    for (const Sprite& sprite : assets_.loose_sprites(index_.guid_of(image))) {
      if (hash == std::string_view::npos || sprite.name == image + std::string(file.substr(hash)))
        result.push_back(sprite.id);
    }
  }
  if (result.empty()) throw InputError(fmt::format("'{}' holds no sprite", file));
  return result;
}

AssetRef ProjectFiles::texture(std::string_view file) const {
  if (const AssetRef packed = index_.find(file) == nullptr || contains(file, ".spriteatlas") ? atlas(file) : AssetRef{})
    return packed;
  const std::string& path = require_asset(index_, file);
  if (!is_image_file(path))
    throw InputError(
        fmt::format("'{}' is not an image, nor an atlas that the project's Sprite Packer mode uses", path));
  return {index_.guid_of(path), kTextureId};
}

AssetRef ProjectFiles::font(std::string_view file) const {
  const std::string& path = require_asset(index_, file);
  const Font& found = assets_.font({index_.guid_of(path), is_font_file(path) ? kFontId : kScriptableObjectId});
  if (found.missing) throw InputError(fmt::format("'{}' is not a font", path));
  return found.id;
}

const Screen& ProjectFiles::prefab(std::string_view file) const {
  const std::string& path = require_asset(index_, file);
  if (!is_prefab(path)) throw InputError(fmt::format("'{}' is not a prefab", path));
  try {
    return *assets_.project().prefabs().load(path);
  } catch (const InputError& error) {
    throw InputError(path + ' ' + error.what());
  }
}

}  // namespace drydraw::unity
