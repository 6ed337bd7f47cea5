#include "analyzer/unity/bundle_entries.h"

#include <fmt/format.h>

#include "analyzer/unity/unity_file.h"

namespace drydraw::unity {

namespace {

/// The bundle that an asset or a folder is put in.
struct Assignment {
  std::string bundle;
  bool addressable = false;
};
using Assignments = std::map<std::string, Assignment, std::less<>>;

/// BundledAssetGroupSchema.BundlePackingMode.
enum class Packing { Together, Separately, ByLabel };

/// Calls `read` with each object of a native file, if the file mentions `key` near its start.
template <class Read>
void read_behaviour(const Project& project, const std::string& path, std::string_view key, Read read) {
  constexpr std::size_t kStart = 4096;
  try {
    if (!contains(project.source().read(path, kStart).value_or(""), key)) return;
    const std::string text = project.source().read(path).value_or("");
    YamlTree tree;
    for (const UnityObject& object : split_objects(text)) read(object.parse(tree));
  } catch (const InputError& error) {
    project.problems().add(path, error);
  }
}

std::string bundle_name_in(const Project& project, const std::string& path) {
  try {
    const std::string meta = project.source().read(path + ".meta").value_or("");
    // Nearly every .meta has the key with no value, which is not worth a parse.
    constexpr std::string_view kKey = "assetBundleName:";
    const std::size_t key = meta.rfind(kKey);
    if (key == std::string::npos || trimmed(std::string_view(meta).substr(key, meta.find('\n', key) - key)) == kKey)
      return {};
    YamlTree tree;
    for (const YamlNode importer : tree.parse(meta)) {
      const std::string name = importer["assetBundleName"].text();
      const std::string variant = importer["assetBundleVariant"].text();
      if (!name.empty()) return variant.empty() ? name : fmt::format("{}.{}", name, variant);
    }
  } catch (const InputError& error) {
    project.problems().add(path + ".meta", error);
  }
  return {};
}

/// Nothing for a group that is not built into bundles.
std::optional<Packing> packing_of(const Project& project, YamlNode group) {
  std::optional<Packing> packing;
  for (const AssetRef schema : group.at("m_SchemaSet.m_Schemas").references()) {
    const std::string* path = project.index().path_of(schema.guid);
    if (path == nullptr) continue;
    read_behaviour(project, *path, "m_BundleMode:", [&](YamlNode fields) {
      if (fields["m_BundleMode"] && fields["m_IncludeInBuild"].flag(true))
        packing = static_cast<Packing>(std::clamp(fields["m_BundleMode"].whole(), 0, 2));
    });
  }
  return packing;
}

void add_group(const Project& project, YamlNode group, Assignments& assignments) {
  const std::optional<Packing> packing = packing_of(project, group);
  if (!packing) return;
  for (const YamlNode entry : group["m_SerializeEntries"]) {
    const std::string* path = project.index().path_of(Guid::parse(entry["m_GUID"].raw()).value_or(Guid{}));
    if (path == nullptr) continue;
    std::set<std::string> parts;
    if (packing == Packing::Separately) parts = {*path};
    for (const YamlNode label : packing == Packing::ByLabel ? entry["m_SerializedLabels"] : YamlNode{})
      parts.insert(label.text());
    const std::string name = group["m_GroupName"].or_else(group["m_Name"]).text();
    assignments[*path] = {parts.empty() ? name : fmt::format("{} ({})", name, fmt::join(parts, ", ")), true};
  }
}

void add_groups_in(const Project& project, const std::string& path, Assignments& assignments) {
  read_behaviour(project, path, "m_SerializeEntries:", [&](YamlNode group) { add_group(project, group, assignments); });
}

Assignments read_assignments(const Project& project, int jobs) {
  const std::vector<std::string>& paths = project.index().assets();
  std::vector<std::string> names(paths.size());
  parallel_for(paths.size(), jobs, [&](std::size_t index) { names[index] = bundle_name_in(project, paths[index]); });
  Assignments assignments;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (!names[index].empty()) assignments[paths[index]] = {names[index]};
  }
  for (const std::string& path : project.index().assets_of_type(".asset")) add_groups_in(project, path, assignments);
  return assignments;
}

const Assignment* nearest_assignment(const Assignments& assignments, std::string_view path) {
  for (; !path.empty(); path = folder_of(path)) {
    if (const auto found = assignments.find(path); found != assignments.end()) return &found->second;
  }
  return nullptr;
}

/// Prefab instances are flattened into what holds them, so a hierarchy stands for all that it refers to.
std::vector<AssetRef> hierarchy_references(const Project& project, const std::string& path) {
  std::vector<AssetRef> references;
  try {
    const std::shared_ptr<const Screen> screen = project.prefabs().load(path);
    for (const Element& element : screen->elements) {
      for (const auto& component : element.components)
        std::ranges::transform(component->held, std::back_inserter(references), &HeldAsset::asset);
    }
  } catch (const InputError& error) {
    project.problems().add(path, error);
  }
  return references;
}

std::vector<AssetRef> bundled_objects(const ProjectAssets& assets, Guid guid, const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".prefab" || extension == ".unity") return hierarchy_references(assets.project(), path);
  std::vector<AssetRef> objects;
  if (is_image_file(path)) objects = sprite_ids_of(assets.project().texture_meta(guid), guid);
  if (extension == ".asset" || extension == ".mat" || extension == ".anim" || extension.ends_with("controller") ||
      extension == ".fontsettings") {
    for (const auto& object : assets.project().asset_file(guid).objects) objects.push_back({guid, object.first});
  }
  return objects;
}

}  // namespace

std::string BundleNames::of(std::string_view path) const {
  const auto& grouped = in_groups_.get([&] {
    Assignments assignments;
    for (const std::string& file : project_.index().assets()) {
      if (file.ends_with(".asset") && (contains(file, "Addressable") || contains(file, "Groups/")))
        add_groups_in(project_, file, assignments);
    }
    std::map<std::string, std::string, std::less<>> names;
    for (const auto& [file, assignment] : assignments) names[file] = assignment.bundle;
    return names;
  });
  for (; contains(path, "/"); path = folder_of(path)) {
    if (const auto found = grouped.find(path); found != grouped.end()) return found->second;
    const std::string file(path);
    if (const std::string& name = in_metas_.get(file, [&] { return bundle_name_in(project_, file); }); !name.empty())
      return name;
  }
  return {};
}

textures::BundleEntries read_bundle_entries(const ProjectAssets& assets, int jobs) {
  const GuidIndex& index = assets.project().index();
  const Assignments assignments = read_assignments(assets.project(), jobs);
  textures::BundleEntries entries;
  if (assignments.empty()) return entries;
  for (const std::string& path : index.assets()) {
    const Assignment* assigned = nearest_assignment(assignments, path);
    const Guid guid = index.guid_of(path);
    if (assigned == nullptr || !guid || extension_of(path).empty()) continue;
    // Scenes never share a bundle with other assets.
    const bool apart = assigned->addressable && is_scene(path);
    entries[guid] = {assigned->bundle + (apart ? " scenes" : ""), assigned->addressable,
                     bundled_objects(assets, guid, path)};
  }
  return entries;
}

std::vector<textures::BundleCopy> bundle_copies_of(const textures::BundleEntries& entries, const ProjectAssets& assets,
                                                   const Device& device) {
  return textures::find_bundle_copies(entries, assets, device, [&](Guid font) -> std::optional<Bytes> {
    try {
      const std::optional<std::string> bytes = read_content(assets.project().source(), assets.file_of(font));
      if (bytes) return Bytes{std::ssize(*bytes)};
    } catch (const InputError& error) {
      assets.project().problems().add(assets.file_of(font), error);
    }
    return std::nullopt;
  });
}

}  // namespace drydraw::unity
