#include "models/ugui/id_order.h"

#include <tuple>

#include "models/base/file_names.h"
#include "models/base/strings.h"
#include "models/ui/capture.h"

// Within a layer, Unity sorts by the instance id of the material, and then by the order in which textures were loaded.

namespace drydraw::ugui {

namespace {

/// In the order of their instance ids. What is made at run time has ever lower ids, and assets have positive ones.
enum class Origin { Captured, Script, Stencil, Copy, Default, Resource, MaterialFile, InsideAsset };

struct Place {
  Origin origin;
  int number = 0;
  /// A build numbers materials by path.
  std::string path;

  auto operator<=>(const Place&) const = default;
};

Place place_of(const MaterialName& name, const Stage& stage, const Canvases& canvases) {
  const MaterialKey& key = name.key;
  if (name.private_to != kNoMesh) return {Origin::Script};
  if (const std::optional<int> id = instance_id(stage.screen.capture.get(), key)) return {Origin::Captured, *id};
  if (const auto age = canvases.stencil_ages.find(key); age != canvases.stencil_ages.end())
    return {Origin::Stencil, -age->second};
  if (key.copied_for || key.split_alpha) return {Origin::Copy};
  if (!key.asset) return {Origin::Default};
  std::string path = stage.assets.file_of(key.asset.guid);
  const Origin in_scene_data = has_extension(path, {".mat"}) ? Origin::MaterialFile : Origin::InsideAsset;
  return {path.empty() || contains(path, "/Resources/") ? Origin::Resource : in_scene_data, 0, std::move(path)};
}

/// Sorts the entries by `place`, and numbers them from `next`. Returns them in that order.
template <class Name, class PlaceOf>
auto number(std::map<Name, int>& ids, int next, PlaceOf place) {
  std::vector<std::pair<std::invoke_result_t<PlaceOf, Name>, int*>> sorted;
  sorted.reserve(ids.size());
  for (auto& [name, id] : ids) sorted.emplace_back(place(name), &id);
  std::ranges::stable_sort(sorted, [](const auto& a, const auto& b) { return a.first < b.first; });
  for (const auto& entry : sorted) *entry.second = next++;
  return sorted;
}

}  // namespace

order::KnownOrder Ids::assign(const Stage& stage, const Canvases& canvases) {
  const auto sorted = number(materials, 0, [&](const MaterialName& name) { return place_of(name, stage, canvases); });
  // A build numbers textures by GUID, which puts white and the built-in ones first. A captured id only informs the
  // guess.
  number(textures, static_cast<int>(materials.size()), [&](const TextureName& name) {
    return std::tuple(instance_id(stage.screen.capture.get(), {name.key.asset}), name.key.asset);
  });
  const auto captured =
      std::ranges::count(sorted, Origin::Captured, [](const auto& entry) { return entry.first.origin; });
  order::KnownOrder known = order::in_order(static_cast<int>(captured));
  if (const auto white = textures.find({}); white != textures.end()) {
    for (const auto& [name, id] : textures) {
      if (id > white->second) known.emplace_back(white->second, id);
    }
  }
  if (captured > 0) return known;
  // Masks' copies can be in any order: another screen's Mask may have made the pop and the content, and not this push.
  const int standard = materials.at({});
  for (const auto& [place, id] : sorted) {
    if (place.origin == Origin::Stencil || place.origin == Origin::Copy) known.emplace_back(*id, standard);
    if (place.origin > Origin::Default) known.emplace_back(standard, *id);
  }

  return known;
}

}  // namespace drydraw::ugui
