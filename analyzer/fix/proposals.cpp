#include "analyzer/fix/proposals.h"

#include <fmt/core.h>

#include "analyzer/survey/project_users.h"
#include "models/base/file_names.h"
#include "models/sameness/sameness.h"

namespace drydraw::fix {

namespace {

/// The team's policy has the last word on import settings.
void check_policy_kept(const Workspace& workspace, const Subject& subject, const rules::Finding& finding) {
  const textures::ImportPolicy& policy = workspace.config().import_policy;
  if (policy.empty() || !changes_texture(finding)) return;
  Experiment experiment(subject);
  experiment.apply(finding.edits);
  const BuildTarget& target = subject.assets.settings().target;
  for (const auto& [id, texture] : experiment.assets.edited_textures()) {
    const textures::ImportRule* rule = textures::rule_for(policy, subject.assets.file_of(id.guid));
    if (rule != nullptr && textures::breaches_of(*rule, texture, false, target).size() >
                               textures::breaches_of(*rule, subject.assets.texture(id), false, target).size())
      throw InputError("the import rule " + rule->name + " wants otherwise");
  }
}

}  // namespace

bool FixOptions::selects(const rules::Rule& rule) const {
  const bool is_named = std::ranges::count(rules, rule.id) > 0;
  return (rule.fix == rules::FixSafety::Safe || (rule.fix == rules::FixSafety::Unsafe && unsafe)) &&
         (is_named || (rules.empty() && rule.turn != rules::FixTurn::ByName));
}

bool is_fixable(const Workspace& workspace, const rules::Finding& finding) {
  return !finding.edits.empty() && !rules::is_suppressed(finding) && !is_xml_file(finding.file) &&
         (!workspace.is_declared(finding.file) || changes_texture(finding));
}

Proposal propose(const Workspace& workspace, rules::Finding finding, const FixOptions& options) {
  const LoadedScreen loaded = rules::find_rule(finding.rule)->audits() ? workspace.assets_alone(workspace.device())
                                                                       : workspace.load(finding.file);
  Proposal proposal{{finding.rule, changes_texture(finding) ? finding.cause_file : finding.file, finding.message},
                    std::move(finding)};
  try {
    check_policy_kept(workspace, loaded.subject(), proposal.finding);
    // The rules about screens have asked already.
    if (rules::find_rule(proposal.finding.rule)->audits()) {
      const survey::ProjectUsers users(workspace, loaded.device);
      if (const auto spoiled = sameness::spoiled_texture(loaded.subject(), proposal.finding.edits, users))
        throw InputError(*spoiled + "; give it an import rule of its own");
    }
    proposal.rewrites = writeback::edit_rewrites(workspace, loaded.subject(), proposal.finding.edits);
    if (proposal.rewrites.empty()) proposal.record.refusal = "its edits change nothing in any file";
  } catch (const InputError& error) {
    proposal.record.refusal = error.what();
  }
  proposal.record.unsafe = !options.unsafe && !proposal.finding.risk.empty();
  if (proposal.record.unsafe) proposal.record.refusal = proposal.finding.risk;
  return proposal;
}

}  // namespace drydraw::fix
