#include "analyzer/survey/audit_files.h"

#include <fmt/format.h>

#include <iterator>

#include "analyzer/source/guid_scan.h"
#include "analyzer/survey/texture_survey.h"
#include "analyzer/unity/bundle_entries.h"
#include "analyzer/unity/project.h"
#include "analyzer/unity/project_assets.h"
#include "analyzer/workspace/lint_settings.h"
#include "models/rules/audit.h"

namespace drydraw {

namespace {

class Auditor {
 public:
  Auditor(const Workspace& workspace, const Scope& scope, const Device& device, const RuleRun& run)
      : workspace_(workspace),
        scope_(scope),
        device_(device),
        run_(run),
        project_(workspace.project()),
        assets_(project_.assets(device.platform)),
        names_(scope.names.begin(), scope.names.end()) {}

  void check(const Rule& rule, std::vector<Audit::UnusedSuppression> unused, std::vector<Finding>& findings) const {
    const LoadedScreen project = workspace_.assets_alone(device_);
    Audit audit{project.subject(), std::move(unused), [&] { return damaged_files(); },
                [&] { return governed_textures(rule); }, [&] { return bundle_copies(rule); }};
    std::get<void (*)(Audit&)>(rule.check)(audit);
    for (Finding& finding : audit.findings) {
      finding.rule = rule.id;
      finding.level = level_of(rule, finding.file);
      if (finding.level != Level::Off && !workspace_.is_excluded(finding.file)) findings.push_back(std::move(finding));
    }
  }

 private:
  Level level_of(const Rule& rule, const std::string& file) const {
    return run_.level_of(rule, rule_settings(workspace_.config(), file, device_));
  }

  bool covers(std::string_view file) const {
    if (!scope_.files) return true;
    for (std::string_view path = asset_of(file); !path.empty(); path = folder_of(path)) {
      if (scope_.files->contains(path)) return true;
    }
    return names_.contains(file);
  }

  std::vector<Audit::DamagedFile> damaged_files() const {
    std::vector<Audit::DamagedFile> files;
    for (const Problem& problem : workspace_.problems()) {
      if (covers(problem.file)) files.push_back({problem, project_.index().guid_of(problem.file)});
    }
    return files;
  }

  std::vector<Audit::GovernedTexture> governed_textures(const Rule& rule) const {
    const ImportPolicy& policy = workspace_.config().import_policy;
    std::vector<std::string> files = policy.empty() ? std::vector<std::string>{} : workspace_.files_at("");
    std::erase_if(files, [&](const std::string& file) {
      return !(is_imported_image(file) || is_atlas_file(file)) || !covers(file) || rule_for(policy, file) == nullptr ||
             workspace_.is_excluded(file);
    });
    std::vector<Audit::GovernedTexture> textures(files.size());
    parallel_for(files.size(), workspace_.options().jobs, [&](std::size_t index) {
      const std::string& file = files[index];
      const Guid guid = project_.index().guid_of(file);
      if (level_of(rule, file) == Level::Off || !guid || assets_.file_of(guid) != file) return;
      const bool is_image = is_image_file(file);
      const Texture& texture = assets_.texture({guid, is_image ? kTextureId : kAtlasId});
      if (!texture.missing && texture.has_import_settings)
        textures[index] = {rule_for(policy, file), &texture, is_image && packing_atlas(assets_, guid)};
    });
    std::erase_if(textures, [](const Audit::GovernedTexture& found) { return found.texture == nullptr; });
    return textures;
  }

  /// It reads every .meta, so it is for the whole project alone.
  std::vector<BundleCopy> bundle_copies(const Rule& rule) const {
    if (scope_.files || level_of(rule, std::string(kConfigFile)) == Level::Off) return {};
    return bundle_copies_of(read_bundle_entries(assets_, workspace_.options().jobs), assets_, device_);
  }

  const Workspace& workspace_;
  const Scope& scope_;
  const Device& device_;
  const RuleRun& run_;
  const Project& project_;
  const ProjectAssets& assets_;
  std::set<std::string_view> names_;
};

Audit::UnusedSuppression unused_entry(const Suppression* suppression) {
  const Guid identity = Guid::from_name(fmt::format(
      "{} {} {} {}", suppression->rule, fmt::join(suppression->files, " "), suppression->object, suppression->reason));
  return {suppression->rule, {identity, FileId::None, suppression->line}, std::string(kConfigFile)};
}

}  // namespace

std::vector<Finding> audit_files(const Workspace& workspace, const Scope& scope, const Device& device,
                                 const RuleRun& run, const std::vector<const Suppression*>& unused) {
  std::vector<Audit::UnusedSuppression> entries;
  std::ranges::transform(unused, std::back_inserter(entries), unused_entry);
  const Auditor auditor(workspace, scope, device, run);
  std::vector<Finding> findings;
  // The rules about assets read files, and so may meet damage that the others report.
  for (const RuleScope about : {RuleScope::Asset, RuleScope::Project}) {
    for (const Rule& rule : rules()) {
      if (rule.audits() && rule.scope == about && run.wanted(rule, Level::Error))
        auditor.check(rule, entries, findings);
    }
  }
  return findings;
}

}  // namespace drydraw
