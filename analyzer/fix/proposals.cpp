#include "analyzer/fix/proposals.h"

#include <fmt/core.h>

#include "analyzer/survey/texture_survey.h"
#include "analyzer/workspace/lint_settings.h"
#include "analyzer/writeback/edit_rewrites.h"
#include "analyzer/xml/records.h"
#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/optimize/ngui_depths.h"
#include "models/simulation/simulate.h"
#include "models/ui/paths.h"

namespace drydraw {

namespace {

/// `atlas plan` does the first for all screens at once. The others move art or add objects, and which of those pay
/// changes with the atlases, so they are for after the plan.
constexpr std::array<std::string_view, 3> kOnlyByName{"loose-sprites", "needless-overlap", "uneven-layers"};

bool is_wanted(const Rule& rule, const FixOptions& options) {
  if (rule.fix == FixSafety::AdviceOnly || rule.id == kDepthRule || !options.selects(rule.id)) return false;
  return (options.unsafe || rule.fix == FixSafety::Safe) &&
         (std::ranges::count(kOnlyByName, rule.id) == 0 || !options.rules.empty());
}

/// The team's policy has the last word on import settings.
void check_policy_kept(const Workspace& workspace, const Subject& subject, const Finding& finding) {
  const ImportPolicy& policy = workspace.config().import_policy;
  if (policy.empty() || !changes_texture(finding)) return;
  Experiment experiment(subject);
  experiment.apply(finding.edits);
  const BuildTarget& target = subject.assets.settings().target;
  for (const auto& [id, texture] : experiment.assets.edited_textures()) {
    const ImportRule* rule = rule_for(policy, subject.assets.file_of(id.guid));
    if (rule != nullptr && breaches_of(*rule, texture, false, target).size() >
                               breaches_of(*rule, subject.assets.texture(id), false, target).size())
      throw InputError("the import rule " + rule->name + " wants otherwise");
  }
}

std::string ties_left_text(const DepthPlan& plan) {
  if (plan.left_tied == 0) return {};
  return fmt::format(
      " {} widgets of different materials overlap at one depth and stay tied, since no file says which is in front; "
      "--unsafe separates them.",
      plan.left_tied);
}

Proposal depth_proposal(const Workspace& workspace, const Subject& subject, const DepthPlan& plan,
                        const FixOptions& options) {
  Finding finding{.rule = std::string(kDepthRule),
                  .file = subject.screen.file,
                  .cause_file = subject.screen.file,
                  .edits = {plan.edit}};
  if (plan.panel != kNoElement) finding.path = ElementPaths(subject.screen).path(plan.panel);
  if (plan.panel != kNoElement) finding.cause = subject.screen[plan.panel].location;
  finding.message = (finding.path.empty() ? "With " : finding.path + ": with ") +
                    counted(std::ssize(plan.depths), "depth") + " changed, " + plan.summary() + '.' +
                    ties_left_text(plan);
  finding.saving.draw_calls = plan.draw_calls_before - plan.draw_calls_after;
  Proposal proposal = propose(workspace, subject, std::move(finding));
  proposal.settles_ties = options.unsafe && !plan.risk.empty();
  proposal.record.unsafe = !options.unsafe && !plan.risk.empty();
  if (proposal.record.unsafe) proposal.record.refusal = plan.risk;
  return proposal;
}

}  // namespace

bool Proposal::renumbers() const { return finding.rule == kDepthRule; }

Proposal propose(const Workspace& workspace, const Subject& subject, Finding finding) {
  Proposal proposal{{finding.rule, changes_texture(finding) ? finding.cause_file : finding.file, finding.message},
                    std::move(finding)};
  try {
    check_policy_kept(workspace, subject, proposal.finding);
    proposal.rewrites = edit_rewrites(workspace, subject, proposal.finding.edits);
    if (proposal.rewrites.empty()) proposal.record.refusal = "its edits change nothing in any file";
  } catch (const InputError& error) {
    proposal.record.refusal = error.what();
  }
  return proposal;
}

Review review_for_fixes(const Workspace& workspace, const std::string& name, const LoadedScreen& loaded,
                        const Cost& cost, const FixOptions& options) {
  RuleSettings settings = rule_settings(workspace.config(), name, loaded.device);
  for (const Rule& rule : rules()) {
    if (!is_wanted(rule, options)) settings.levels[std::string(rule.id)] = Level::Off;
  }
  Review review = review_screen(loaded.subject(), cost, settings);
  const bool has_file = loaded.screen->kind != Screen::Kind::Declared;
  std::erase_if(review.findings, [&](const Finding& finding) {
    return finding.edits.empty() || is_xml_file(name) || (!has_file && !changes_texture(finding));
  });
  return review;
}

std::vector<Proposal> propose_depths(const Workspace& workspace, const std::string& name, const FixOptions& options) {
  const bool off =
      rule_settings(workspace.config(), name, workspace.device()).level_of(*find_rule(kDepthRule)) == Level::Off;
  if (off || !options.selects(kDepthRule) || workspace.is_declared(name) || is_xml_file(name)) return {};
  const LoadedScreen loaded = workspace.load(name);
  std::vector<Proposal> proposals;
  for (const DepthPlan& plan : plan_depths(loaded.subject(), simulate(*loaded.screen, *loaded.assets, loaded.device),
                                           {Effort::Thorough, options.unsafe})) {
    Proposal proposal = depth_proposal(workspace, loaded.subject(), plan, options);
    std::vector<Finding> alone{proposal.finding};
    drop_suppressed(alone, workspace.config());
    if (!alone.empty()) proposals.push_back(std::move(proposal));
  }
  return proposals;
}

std::vector<Proposal> propose_import_policy(const Workspace& workspace, const FixOptions& options) {
  const Rule* rule = find_rule("import-policy");
  if (workspace.config().import_policy.empty() || rule == nullptr || !is_wanted(*rule, options)) return {};
  const LoadedScreen assets = assets_alone(workspace);
  std::vector<Finding> findings;
  for (const TextureRow& row : survey_textures(workspace, options.paths, workspace.device()).rows) {
    Edits cure = cure_of(row.file, row.breaches);
    if (cure.empty() || rule_settings(workspace.config(), row.file, workspace.device()).level_of(*rule) == Level::Off)
      continue;
    findings.push_back({.rule = std::string(rule->id),
                        .file = row.file,
                        .cause = {row.id.guid},
                        .cause_file = row.file,
                        .message = "Against the import rule " + row.rule + ", " + to_text(row.breaches) + '.',
                        .edits = std::move(cure)});
  }
  drop_suppressed(findings, workspace.config());
  std::vector<Proposal> proposals;
  for (Finding& finding : findings) proposals.push_back(propose(workspace, assets.subject(), std::move(finding)));
  return proposals;
}

}  // namespace drydraw
