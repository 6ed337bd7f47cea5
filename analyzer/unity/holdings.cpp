#include "analyzer/unity/asset_readers.h"
#include "models/ui/builtins.h"

namespace drydraw::unity {

namespace {

constexpr int kMaterialClass = 21;
constexpr int kSceneClass = 1029;

/// An asset's main object has its class id times 100,000, which tells what a missing one was.
int class_of(FileId id) {
  const auto number = static_cast<std::int64_t>(id);
  return number > 0 && number < 200'000'000 ? static_cast<int>(number / 100'000) : 0;
}

void add_missing(const ProjectAssets& assets, Holdings& holdings) {
  constexpr std::array kPictures{28, 84, 213};
  // Meshes, shaders, text, sound, scripts, fonts, physics materials, mixers, videos, scenes and folders.
  constexpr std::array kHarmless{43, 48, 49, 83, 115, 128, 134, 241, 243, 245, 329, 1029};
  const int class_id = class_of(holdings.id.id);
  holdings.name = missing_name(holdings.id);
  holdings.missing = std::ranges::find(kHarmless, class_id) == kHarmless.end();
  if (std::ranges::find(kPictures, class_id) != kPictures.end())
    holdings.textures = {class_id == 213 ? assets.sprite(holdings.id).texture : holdings.id};
}

void add_sprite(const Sprite& sprite, Holdings& holdings) {
  if (sprite.missing) return;
  holdings.name = sprite.name;
  holdings.textures = sprite.rival_atlases;
  holdings.textures.push_back(sprite.texture);
}

void add_prefab(const Project& project, const std::string& path, Holdings& holdings) {
  try {
    const std::shared_ptr<const Screen> prefab = project.prefabs().load(path);
    std::set<AssetRef> references;
    for (const Element& element : prefab->elements) {
      for (const auto& component : element.components) {
        for (const HeldAsset& held : component->held) references.insert(held.asset);
      }
    }
    holdings.references.assign(references.begin(), references.end());
    if (!prefab->unknown.empty()) holdings.unknown = "could not be read whole";
  } catch (const InputError& error) {
    project.problems().add(path, error);
    holdings.unknown = error.what();
  }
}

void add_native(const AssetFile& file, Holdings& holdings) {
  holdings.unknown = file.unknown;
  const auto found = file.objects.find(holdings.id.id);
  if (found == file.objects.end()) return;
  if (std::holds_alternative<Texture>(found->second.content)) holdings.textures = {holdings.id};
  holdings.references = found->second.references;
}

}  // namespace

Holdings find_holdings(const ProjectAssets& assets, AssetRef ref) {
  const Project& project = assets.project();
  Holdings holdings{ref, assets.file_of(ref.guid)};
  const std::string path = holdings.name;
  // A scene is only ever referred to for a material or a texture that lives in it.
  const bool embedded =
      is_scene(path) ? class_of(ref.id) != kSceneClass : is_prefab(path) && class_of(ref.id) == kMaterialClass;
  if (is_builtin(ref.guid)) {
    if (builtin_sprite(ref).size) add_sprite(assets.sprite(ref), holdings);
  } else if (path.empty()) {
    add_missing(assets, holdings);
  } else if (is_image_file(path)) {
    if (ref.id == kTextureId)
      holdings.textures = {ref};
    else
      add_sprite(assets.sprite(ref), holdings);
  } else if (is_atlas_file(path)) {
    if (const AssetRef atlas = assets.atlases().find(path)) holdings.textures = {atlas};
  } else if (embedded ||
             has_extension(path, {".asset", ".mat", ".anim", ".controller", ".overrideController", ".renderTexture",
                                  ".fontsettings", ".playable", ".guiskin", ".flare", ".texture"})) {
    add_native(project.asset_file(ref.guid), holdings);
  } else if (is_prefab(path)) {
    add_prefab(project, path, holdings);
  } else if (has_extension(path, {".fbx", ".obj", ".blend", ".gltf", ".glb", ".dae", ".svg", ".psb", ".aseprite",
                                  ".ase", ".cubemap"})) {
    holdings.unknown = "is of a kind that is not read";
  }
  return holdings;
}

}  // namespace drydraw::unity
