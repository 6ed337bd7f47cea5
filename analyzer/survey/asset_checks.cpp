#include "analyzer/survey/asset_checks.h"

#include "analyzer/survey/texture_survey.h"
#include "analyzer/unity/bundle_entries.h"
#include "analyzer/unity/project_files.h"
#include "models/rules/asset_findings.h"
#include "models/ui/builtins.h"

namespace drydraw {

std::vector<Finding> check_import_policy(const Workspace& workspace, const Device& device,
                                         const std::function<bool(std::string_view)>& covers,
                                         const SettingsOfFile& settings) {
  const ImportPolicy& policy = workspace.config().import_policy;
  if (policy.empty()) return {};
  std::vector<std::string> files = workspace.files_at("");
  std::erase_if(files, [&](const std::string& file) {
    return !(is_imported_image(file) || is_atlas_file(file)) || !covers(file) || rule_for(policy, file) == nullptr ||
           workspace.is_excluded(file);
  });
  const ProjectAssets& assets = workspace.project().assets(device.platform);
  const ProjectFiles edit_files(assets);
  const Screen no_screen;
  std::vector<std::optional<Finding>> found(files.size());
  parallel_for(files.size(), workspace.options().jobs, [&](std::size_t index) {
    const std::string& file = files[index];
    const Level level = settings(file).level_of(*find_rule(kImportPolicyRule));
    const Guid guid = workspace.project().index().guid_of(file);
    if (level == Level::Off || !guid || assets.file_of(guid) != file) return;
    const bool is_image = is_image_file(file);
    const Texture& texture = assets.texture({guid, is_image ? kTextureId : kAtlasId});
    // Settings that could not be read prove nothing.
    if (texture.missing || (is_image && !workspace.project().texture_meta(guid).unknown.empty())) return;
    found[index] = finding_of(*rule_for(policy, file), texture, is_image && packing_atlas(assets, guid),
                              {no_screen, assets, edit_files, device}, level);
  });
  std::vector<Finding> findings;
  for (std::optional<Finding>& finding : found) {
    if (finding) findings.push_back(std::move(*finding));
  }
  return findings;
}

std::vector<Finding> check_bundles(const Workspace& workspace, const Device& device, const SettingsOfFile& settings) {
  constexpr Bytes kWorthABundle{16 << 10};
  const Rule& rule = *find_rule(kBundleCopyRule);
  if (settings(std::string(kConfigFile)).level_of(rule) == Level::Off) return {};
  const ProjectAssets& assets = workspace.project().assets(device.platform);
  std::vector<Finding> findings;
  for (const BundleCopy& copy :
       bundle_copies_of(read_bundle_entries(assets, workspace.options().jobs), assets, device)) {
    const Level level = settings(copy.file).level_of(rule);
    if (level != Level::Off && !is_builtin(copy.id.guid) && copy.stored.value_or(kWorthABundle) >= kWorthABundle &&
        !workspace.is_excluded(copy.file))
      findings.push_back(finding_of(copy, level));
  }
  return findings;
}

}  // namespace drydraw
