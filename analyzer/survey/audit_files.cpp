#include "analyzer/survey/audit_files.h"

#include <fmt/format.h>

#include <iterator>

#include "analyzer/source/guid_scan.h"
#include "analyzer/survey/texture_survey.h"
#include "analyzer/unity/bundle_entries.h"
#include "analyzer/workspace/lint_settings.h"
#include "models/rules/audit.h"

namespace drydraw::survey {

namespace {

class Auditor {
 public:
  Auditor(const Workspace& workspace, const Scope& scope, const Device& device, const rules::RuleRun& run)
      : workspace_(workspace),
        scope_(scope),
        device_(device),
        run_(run),
        project_(workspace.project()),
        assets_(project_.assets(device.platform)),
        names_(scope.names.begin(), scope.names.end()) {}

  void check(const rules::Rule& rule, std::vector<rules::Audit::UnusedSuppression> unused,
             std::vector<rules::Finding>& findings) const {
    const LoadedScreen project = workspace_.assets_alone(device_);
    rules::Audit audit{project.subject(), std::move(unused), [&] { return damaged_files(); },
                       [&] { return governed_textures(rule); }, [&] { return bundle_copies(rule); }};
    std::get<void (*)(rules::Audit&)>(rule.check)(audit);
    for (rules::Finding& finding : audit.findings) {
      finding.rule = rule.id;
      finding.level = level_of(rule, finding.file);
      if (finding.level != rules::Level::Off && !workspace_.is_excluded(finding.file))
        findings.push_back(std::move(finding));
    }
  }

 private:
  rules::Level level_of(const rules::Rule& rule, const std::string& file) const {
    return run_.level_of(rule, rule_settings(workspace_.config(), file, device_));
  }

  bool covers(std::string_view file) const {
    if (!scope_.files) return true;
    for (std::string_view path = asset_of(file); !path.empty(); path = folder_of(path)) {
      if (scope_.files->contains(path)) return true;
    }
    return names_.contains(file);
  }

  std::vector<rules::Audit::DamagedFile> damaged_files() const {
    std::vector<rules::Audit::DamagedFile> files;
    for (const Problem& problem : workspace_.problems()) {
      if (covers(problem.file)) files.push_back({problem, project_.index().guid_of(problem.file)});
    }
    return files;
  }

  std::vector<rules::Audit::GovernedTexture> governed_textures(const rules::Rule& rule) const {
    const textures::ImportPolicy& policy = workspace_.config().import_policy;
    std::vector<std::string> files = policy.empty() ? std::vector<std::string>{} : workspace_.files_at("");
    std::erase_if(files, [&](const std::string& file) {
      return !(is_imported_image(file) || is_atlas_file(file)) || !covers(file) ||
             textures::rule_for(policy, file) == nullptr || workspace_.is_excluded(file);
    });
    std::vector<rules::Audit::GovernedTexture> textures(files.size());
    parallel_for(files.size(), workspace_.options().jobs, [&](std::size_t index) {
      const std::string& file = files[index];
      const Guid guid = project_.index().guid_of(file);
      if (level_of(rule, file) == rules::Level::Off || !guid || assets_.file_of(guid) != file) return;
      const bool is_image = is_image_file(file);
      const Texture& texture = assets_.texture({guid, is_image ? kTextureId : kAtlasId});
      if (!texture.missing && texture.has_import_settings)
        textures[index] = {textures::rule_for(policy, file), &texture, is_image && packing_atlas(assets_, guid)};
    });
    std::erase_if(textures, [](const rules::Audit::GovernedTexture& found) { return found.texture == nullptr; });
    return textures;
  }

  /// It reads every .meta, so it is for the whole project alone.
  std::vector<textures::BundleCopy> bundle_copies(const rules::Rule& rule) const {
    if (scope_.files || level_of(rule, std::string(config::kConfigFile)) == rules::Level::Off) return {};
    return unity::bundle_copies_of(unity::read_bundle_entries(assets_, workspace_.options().jobs), assets_, device_);
  }

  const Workspace& workspace_;
  const Scope& scope_;
  const Device& device_;
  const rules::RuleRun& run_;
  const unity::Project& project_;
  const unity::ProjectAssets& assets_;
  std::set<std::string_view> names_;
};

rules::Audit::UnusedSuppression unused_entry(const config::Suppression* suppression) {
  const Guid identity = Guid::from_name(fmt::format(
      "{} {} {} {}", suppression->rule, fmt::join(suppression->files, " "), suppression->object, suppression->reason));
  return {suppression->rule, {identity, FileId::None, suppression->line}, std::string(config::kConfigFile)};
}

}  // namespace

std::vector<rules::Finding> audit_files(const Workspace& workspace, const Scope& scope, const Device& device,
                                        const rules::RuleRun& run,
                                        const std::vector<const config::Suppression*>& unused) {
  std::vector<rules::Audit::UnusedSuppression> entries;
  std::ranges::transform(unused, std::back_inserter(entries), unused_entry);
  const Auditor auditor(workspace, scope, device, run);
  std::vector<rules::Finding> findings;
  // The rules about assets read files, and so may meet damage that the others report.
  for (const rules::RuleScope about : {rules::RuleScope::Asset, rules::RuleScope::Project}) {
    for (const rules::Rule& rule : rules::rules()) {
      if (rule.audits() && rule.scope == about && run.wanted(rule, rules::Level::Error))
        auditor.check(rule, entries, findings);
    }
  }
  return findings;
}

}  // namespace drydraw::survey
