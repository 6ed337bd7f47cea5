#include "analyzer/workspace/dependencies.h"

#include <iterator>

#include "analyzer/source/guid_scan.h"
#include "analyzer/unity/project_assets.h"
#include "models/edits/edit_kinds.h"

namespace drydraw {

namespace {

/// Stands among a file's references when its rich text may load a font, a material or sprites by name.
constexpr Guid kAnyNamedResource{0, 1};

bool is_scene_or_prefab(std::string_view path) { return is_prefab(path) || is_scene(path); }

bool can_refer(std::string_view path) {
  // Of all .meta files, only a font's leads anywhere: to its fallbacks.
  return path.ends_with(".meta") ? is_font_file(asset_of(path)) : is_unity_text(path);
}

std::vector<Guid> references_in(std::string_view text) {
  constexpr std::array<std::string_view, 3> kNamingTags{"font", "sprite", "material"};
  std::vector<Guid> guids = guids_in(text);
  for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
    if (std::ranges::any_of(kNamingTags, [&](std::string_view tag) {
          return equal_ignoring_case(text.substr(at + 1, tag.size()), tag);
        }))
      guids.push_back(kAnyNamedResource);
  }
  std::ranges::sort(guids);
  guids.erase(std::unique(guids.begin(), guids.end()), guids.end());
  return guids;
}

/// The files that an edit or a declaration may name.
std::vector<std::string> files_named_by(const config::DeclaredScreen& screen) {
  std::vector<std::string> files = screen.prefabs;
  for (const Edit& edit : screen.edits) {
    for (const EditParameter& parameter : find_edit_kind(edit.kind)->parameters) {
      const bool may_be_file =
          parameter.type == EditParameter::Type::File || parameter.type == EditParameter::Type::Text;
      if (const std::string file = edit.text(parameter.name); may_be_file && !file.empty())
        files.push_back(file.substr(0, file.find('#')));
    }
  }
  return files;
}

}  // namespace

bool is_screen_in(const Workspace& workspace, const std::string& file) {
  return is_scene_or_prefab(file) && (file.starts_with("Assets/") || file.starts_with("Packages/")) &&
         std::ranges::binary_search(workspace.project().index().assets(), file) && !workspace.is_excluded(file) &&
         workspace.source().has(file);
}

bool is_unity_text(std::string_view path) {
  return has_extension(
      path, {".prefab", ".unity", ".asset", ".mat", ".anim", ".controller", ".overrideController", ".spriteatlas",
             ".spriteatlasv2", ".renderTexture", ".fontsettings", ".playable", ".guiskin", ".flare"});
}

bool may_affect_ui(std::string_view path) {
  const std::string_view name = file_name(path);
  return is_unity_text(path) || is_image_file(path) || is_font_file(path) || name == config::kConfigFile ||
         name == "ProjectVersion.txt" || name == "manifest.json";
}

std::vector<Guid> guids_in(std::string_view text) {
  constexpr std::string_view kKey = "guid: ";
  constexpr std::size_t kDigits = 32;
  std::vector<Guid> guids;
  for (std::size_t at = text.find(kKey); at != std::string_view::npos; at = text.find(kKey, at + 1)) {
    if (const std::optional<Guid> guid = Guid::parse(text.substr(at + kKey.size(), kDigits)); guid && *guid)
      guids.push_back(*guid);
  }
  return guids;
}

std::vector<std::string> names_of(const AffectedScreens& screens) {
  std::vector<std::string> names;
  std::ranges::transform(screens, std::back_inserter(names), &AffectedScreens::value_type::first);
  return names;
}

/// What a change has reached so far, each with the changed file that it came from.
struct Dependencies::Reach {
  std::unordered_map<Guid, std::string_view> assets;
  std::map<std::string, std::string_view, std::less<>> files;
  /// Set when every screen is reached.
  std::string_view everything;
  /// The assets whose users have not been looked for yet.
  std::vector<Guid> frontier;

  void add_asset(Guid guid, std::string_view origin) {
    if (assets.emplace(guid, origin).second) frontier.push_back(guid);
  }

  void add(std::string_view file, Guid guid, std::string_view origin) {
    files.emplace(file, origin);
    if (guid) add_asset(guid, origin);
    const bool is_resource = contains(file, "/Resources/") && (file.ends_with(".asset") || file.ends_with(".mat"));
    if (is_resource) add_asset(kAnyNamedResource, origin);
    const bool is_setting = (file.starts_with("ProjectSettings/") && may_affect_ui(file)) ||
                            file == "Packages/manifest.json" ||
                            (is_resource && equal_ignoring_case(file_stem(file), "TMP Settings"));
    if (is_setting && everything.empty()) everything = origin;
  }

  /// A screen refers to a sprite and never to its atlas, yet pays for the whole atlas.
  void add_atlas_mates(const unity::AtlasIndex& side, const unity::AtlasIndex& other_side,
                       const std::unordered_map<Guid, std::string_view>& changed) {
    for (const AssetRef atlas : side.atlases()) {
      const std::vector<AssetRef>& members = side.members_of(atlas.guid);
      const std::vector<AssetRef>& others = other_side.members_of(atlas.guid);
      auto cause = changed.find(atlas.guid);
      for (const auto* list : {&members, &others}) {
        for (auto member = list->begin(); member != list->end() && cause == changed.end(); ++member)
          cause = changed.find(member->guid);
      }
      if (cause == changed.end() && members == others) continue;
      // Left without a cause is a change to a variant's master, or to a packed folder's GUID.
      const std::string_view origin = cause != changed.end() ? cause->second : files.begin()->second;
      add_asset(atlas.guid, origin);
      for (const AssetRef member : members) add_asset(member.guid, origin);
    }
  }
};

Dependencies::Dependencies(const Workspace& workspace) : workspace_(workspace) {
  std::vector<std::string> folders = unity::package_folders(workspace.source(), workspace.project().problems());
  // Downloaded packages neither change nor refer to the project.
  std::erase(folders, unity::kPackageCache);
  const GuidScan scan{.cache_folder = workspace.options().cache_folder,
                      .cache_name = "references-2",
                      .wants = can_refer,
                      .extract = references_in,
                      .jobs = workspace.options().jobs};
  scan.run(workspace.source(), folders, [&](std::string_view path, std::span<const Guid> guids) {
    for (const Guid guid : guids) references_.push_back({guid, files_.size()});
    files_.emplace_back(asset_of(path));
  });
  std::ranges::sort(references_, {}, &Reference::target);
}

std::span<const Dependencies::Reference> Dependencies::references_to(Guid asset) const {
  return {std::ranges::lower_bound(references_, asset, {}, &Reference::target),
          std::ranges::upper_bound(references_, asset, {}, &Reference::target)};
}

std::vector<std::string> Dependencies::files_naming(Guid asset) const {
  std::vector<std::string> files;
  for (const Reference& reference : references_to(asset)) files.push_back(files_[reference.from]);
  std::ranges::sort(files);
  return files;
}

AffectedScreens Dependencies::affected_since(const Workspace& before, const std::vector<std::string>& changed) const {
  Reach reach;
  for (const std::string& file : changed) {
    for (const Workspace* side : {&before, &workspace_})
      reach.add(asset_of(file), side->project().index().guid_of(asset_of(file)), file);
  }
  const auto may_repack = [](std::string_view file) {
    return file.ends_with(".meta") || is_image_file(file) || contains(file, ".spriteatlas");
  };
  if (reach.everything.empty() && std::ranges::any_of(changed, may_repack)) {
    const auto direct = reach.assets;
    for (const Device& device : workspace_.devices()) {
      const unity::AtlasIndex& old_atlases = before.project().assets(device.platform).atlases();
      const unity::AtlasIndex& new_atlases = workspace_.project().assets(device.platform).atlases();
      reach.add_atlas_mates(old_atlases, new_atlases, direct);
      reach.add_atlas_mates(new_atlases, old_atlases, direct);
    }
  }
  spread(reach);
  return screens_in(reach);
}

AffectedScreens Dependencies::users_of(const std::set<Guid>& assets) const {
  const unity::Project& project = workspace_.project();
  std::vector<std::string> files;
  for (Guid asset : assets) {
    for (const Device& device : workspace_.devices()) {
      if (project.index().path_of(asset) != nullptr) break;
      const std::vector<AssetRef>& members = project.assets(device.platform).atlases().members_of(asset);
      if (!members.empty()) asset = members.front().guid;
    }
    if (const std::string* file = project.index().path_of(asset)) files.push_back(*file);
  }
  return users_of(files);
}

void Dependencies::spread(Reach& reach) const {
  while (!reach.frontier.empty()) {
    // One ring at a time, with ties settled by name, so that the order of the scan cannot show.
    std::map<std::string_view, std::string_view> ring;
    for (const Guid asset : std::exchange(reach.frontier, {})) {
      const std::string_view cause = reach.assets.at(asset);
      for (const Reference& reference : references_to(asset)) {
        if (reach.files.contains(files_[reference.from])) continue;
        std::string_view& origin = ring.try_emplace(files_[reference.from], cause).first->second;
        origin = std::min(origin, cause);
      }
    }
    for (const auto& [file, origin] : ring) reach.add(file, workspace_.project().index().guid_of(file), origin);
  }
}

AffectedScreens Dependencies::screens_in(const Reach& reach) const {
  AffectedScreens screens;
  for (const auto& [file, origin] : reach.files) {
    if (is_screen_in(workspace_, file)) screens.emplace(file, origin);
  }
  const unity::GuidIndex& index = workspace_.project().index();
  for (const config::DeclaredScreen& declared : workspace_.config().screens) {
    for (const std::string& typed : files_named_by(declared)) {
      const std::string* file = index.find(typed);
      if (const auto found = reach.files.find(file == nullptr ? typed : *file); found != reach.files.end())
        screens.emplace(declared.name, found->second);
      if (const auto found = reach.assets.find(file == nullptr ? Guid{} : index.guid_of(*file));
          found != reach.assets.end())
        screens.emplace(declared.name, found->second);
    }
    // An atlas edit can name whole folders and other atlases.
    const bool repacks = !reach.files.empty() && any_has_trait(declared.edits, EditTrait::Repacks);
    if (reach.files.contains(config::kConfigFile))
      screens.emplace(declared.name, config::kConfigFile);
    else if (repacks)
      screens.emplace(declared.name, reach.files.begin()->second);
  }
  if (reach.everything.empty()) return screens;
  for (const std::string& name : workspace_.screen_names()) screens.emplace(name, reach.everything);
  return screens;
}

}  // namespace drydraw
