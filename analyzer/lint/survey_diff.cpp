#include "analyzer/lint/survey_diff.h"

#include <iterator>

#include "analyzer/unity/project.h"

namespace drydraw::lint {

SurveyDiff::SurveyDiff(const changes::ChangedProject& project, const AffectedScreens& affected,
                       survey::Scope::Files changed, const Device& device)
    : project_(project), device_(device), changed_(std::move(changed)) {
  survey::Scope scope{names_of(affected), changed_};
  for (const std::string& name : scope.names) {
    if (const std::optional<std::string> old = project.old_name(name)) old_names_[name] = *old;
  }
  parallel_for(2, project.after().options().jobs, [&](std::size_t task) {
    if (task == 0) {
      set_aside_bystanders(scope.names);
      after_.absorb(survey::take_survey(project.after(), scope, device, later_wants(false)));
    } else {
      // The earlier side's rules depend on what the later side finds, but its assets can be loaded meanwhile.
      survey::take_survey(project.before(), {changed_old_screens()}, device);
    }
  });
  survey_before();
}

survey::Wants SurveyDiff::later_wants(bool asks_users) const {
  survey::Wants wants{.rules = {rules::every_rule}, .asks_users = asks_users};
  for (const std::string& asset : changed_) {
    const Guid guid = project_.after().project().index().guid_of(asset);
    const auto lacks_content = [&](const Workspace& side) {
      const std::string* path = side.project().index().path_of(guid);
      return path != nullptr && !side.source().has(*path);
    };
    if (may_affect_ui(asset) && lacks_content(project_.after()) && !lacks_content(project_.before()))
      wants.rules.lost_assets.insert(guid);
  }
  return wants;
}

/// In a real project a prefab reaches most screens only through some script's field, which can change nothing but
/// the textures they hold. An NGUI atlas or font is a prefab too, so what is drawn has to be compared as well.
void SurveyDiff::set_aside_bystanders(std::vector<std::string>& names) {
  const survey::Scope candidates{remotely_reached(names)};
  if (candidates.names.empty()) return;
  survey::Survey now = survey::take_survey(project_.after(), candidates, device_);
  survey::Survey then = survey::take_survey(project_.before(), candidates, device_);
  for (auto& [name, file] : now.files) {
    if (const Figures* old = then.find(name); old == nullptr || *old != file.figures) continue;
    bystanders_.insert(name);
    before_.files[name] = after_.files[name] = std::move(file);
  }
  std::erase_if(names, [&](const std::string& name) { return bystanders_.contains(name); });
}

/// The files that hold no instance of a changed prefab, and that no other kind of changed file reaches.
std::vector<std::string> SurveyDiff::remotely_reached(std::vector<std::string> names) const {
  std::set<Guid> prefabs;
  std::vector<std::string> others;
  for (const std::string& file : project_.change().files) {
    if (is_prefab(file))
      prefabs.insert(project_.after().project().index().guid_of(file));
    else
      others.push_back(file);
  }
  const AffectedScreens by_others = project_.reached_by(others);
  std::erase_if(names, [&](const std::string& name) {
    return by_others.contains(name) || changed_.contains(name) || project_.after().is_declared(name);
  });
  std::vector<std::string> remote(names.size());
  project_.after().for_each_screen(names, device_, [&](std::size_t index, const LoadedScreen& loaded) {
    if (std::ranges::none_of(loaded.screen->instances,
                             [&](const PrefabInstance& instance) { return prefabs.contains(instance.source); }))
      remote[index] = names[index];
  });
  std::erase(remote, "");
  return remote;
}

std::vector<std::string> SurveyDiff::changed_old_screens() const {
  std::vector<std::string> names;
  std::ranges::copy_if(changed_, std::back_inserter(names),
                       [&](const std::string& file) { return is_screen_in(project_.before(), file); });
  return names;
}

/// With the affected screens come the deleted ones, and those that already had the debt that a screen now shares.
std::set<std::string> SurveyDiff::old_names_to_survey(const std::vector<rules::Finding>& findings) const {
  const std::vector<std::string> changed = changed_old_screens();
  std::set<std::string> names(changed.begin(), changed.end());
  for (const auto& [name, old] : old_names_) {
    if (!bystanders_.contains(name)) names.insert(old);
  }
  std::set<std::string> shared_assets;
  for (const rules::Finding& finding : findings) {
    if (finding.cause_file == finding.file) continue;
    if (is_screen_in(project_.before(), finding.cause_file))
      names.insert(finding.cause_file);
    else if (finding.level == rules::Level::Error)
      shared_assets.insert(finding.cause_file);
  }
  if (shared_assets.empty()) return names;
  for (const auto& [user, origin] :
       project_.after().dependencies().users_of(std::vector(shared_assets.begin(), shared_assets.end()))) {
    if (const std::optional<std::string> old = project_.old_name(user)) names.insert(*old);
  }
  return names;
}

/// Budgets need no rule on this side, since they go by the figures.
void SurveyDiff::survey_before() {
  const std::vector<rules::Finding> findings = after_.findings_with_suppressed();
  std::set<std::string, std::less<>> rules;
  survey::Wants wants{
      .rules = {[&](const rules::Rule& rule, rules::Level) { return !rule.is_budget && rules.contains(rule.id); },
                true},
      .asks_users = false};
  for (const rules::Finding& finding : findings) {
    rules.insert(finding.rule);
    wants.overdraw = wants.overdraw || rules::budget_metric(finding) == Metric::Overdraw;
  }
  std::map<const Workspace*, survey::Scope> scopes;
  scopes[&project_.before()].files = changed_;
  for (const std::string& name : old_names_to_survey(findings))
    scopes[project_.old_workspace(name)].names.push_back(name);
  scopes.erase(nullptr);
  for (const auto& [workspace, scope] : scopes) before_.absorb(survey::take_survey(*workspace, scope, device_, wants));
  old_findings_ = rules::OldFindings(before_.findings_with_suppressed());
}

void SurveyDiff::ask_users() {
  std::set<std::string> names;
  for (const rules::Finding& finding : new_or_worse()) {
    // A budget's finding borrows another's advice.
    const rules::Rule& rule = *rules::find_rule(finding.rule);
    if (rule.is_budget || (rule.scope == rules::RuleScope::Asset && !rule.audits())) names.insert(finding.file);
  }
  if (names.empty()) return;
  survey::Wants wants = later_wants(true);
  wants.rules.wanted = rules::screen_rules;
  after_.absorb(survey::take_survey(project_.after(), {{names.begin(), names.end()}}, device_, wants));
}

const Figures* SurveyDiff::old_figures(const std::string& name) const {
  const auto old = old_names_.find(name);
  return old == old_names_.end() ? nullptr : before_.find(old->second);
}

/// A file can keep its name and get a new GUID, or its first.
rules::FindingKey SurveyDiff::key_before(const rules::Finding& finding) const {
  const auto old = old_names_.find(finding.cause_file);
  if (old_findings_.has(rules::FindingKey(finding)) || old == old_names_.end()) return rules::FindingKey(finding);
  const Guid guid = project_.before().project().index().guid_of(old->second);
  return {finding.rule, guid ? guid : Guid::from_name(old->second), finding.cause.id};
}

Trend SurveyDiff::trend_of(const rules::Finding& finding) const {
  const Figures* old = old_figures(finding.file);
  const Figures* now = after_.find(finding.file);
  const rules::FindingKey key = key_before(finding);
  const bool is_old = old_findings_.has(key);
  // What an old suggestion would save moves with everything around it, which makes it no worse.
  if (is_old && finding.level < rules::Level::Error && !changed_.contains(finding.cause_file) &&
      !changed_.contains(finding.file))
    return Trend::Same;
  // Whoever mends an unreadable file must not be stopped by the debt that it hid.
  const bool was_unreadable = old == nullptr && now != nullptr && old_names_.contains(finding.file) &&
                              !project_.after().is_declared(finding.file);
  return was_unreadable && !is_old ? Trend::LikelyWorse : old_findings_.trend_of(finding, key, old, now);
}

std::vector<rules::Finding> SurveyDiff::new_or_worse() const {
  std::vector<rules::Finding> worse;
  for (rules::Finding& finding : after_.findings_with_suppressed()) {
    const Trend trend = trend_of(finding);
    if (trend == Trend::LikelyWorse) finding.level = std::min(finding.level, rules::Level::Warning);
    if (trend >= Trend::LikelyWorse) worse.push_back(std::move(finding));
  }
  return worse;
}

std::vector<std::string> SurveyDiff::deleted() const {
  std::set<std::string_view> kept;
  for (const auto& [name, old] : old_names_) kept.insert(old);
  std::vector<std::string> names = changed_old_screens();
  std::erase_if(names, [&](const std::string& name) { return kept.contains(name) || before_.find(name) == nullptr; });
  return names;
}

}  // namespace drydraw::lint
