#include "analyzer/survey/survey.h"

#include <iterator>

#include "analyzer/source/guid_scan.h"
#include "analyzer/survey/audit_files.h"
#include "analyzer/survey/project_users.h"
#include "analyzer/unity/project_settings.h"
#include "analyzer/workspace/dependencies.h"
#include "analyzer/workspace/lint_settings.h"
#include "models/simulation/simulate.h"

namespace drydraw::survey {

namespace {

bool is_contested(const rules::Finding& finding) { return rules::find_rule(finding.rule)->contested; }

/// A screen's states, the opening one first, until they are visited.
struct Measured {
  std::vector<State> states;
  std::vector<rules::Objection> objections;
  std::optional<Surveyed> result;
};

class Surveyor {
 public:
  Surveyor(const Workspace& workspace, const Device& device, Wants wants)
      : workspace_(workspace), device_(device), wants_(std::move(wants)), users_(workspace, device) {
    if (wants_.rules.wanted) wants_.rules.packages_absent = unity::lacks_third_party_packages(workspace.project());
  }

  std::vector<Measured> measure_all(const std::vector<std::string>& names) const {
    std::vector<Measured> all(names.size());
    workspace_.for_each_screen(names, device_, [&](std::size_t index, const LoadedScreen& loaded) {
      Measured screen;
      measure(loaded, screen);
      for (const LoadedScreen& state : wants_.states ? wants_.states(loaded) : std::vector<LoadedScreen>{})
        measure(state, screen);
      const auto must_wait = [](const State& state) { return std::ranges::any_of(state.findings, is_contested); };
      if (!wants_.visit || std::ranges::none_of(screen.states, must_wait)) finish(screen);
      all[index] = std::move(screen);
    });
    return all;
  }

  void measure(const LoadedScreen& loaded, Measured& into) const {
    const Screen& screen = *loaded.screen;
    const rules::RuleSettings settings =
        wants_.rules.wanted ? rule_settings(workspace_.config(), screen.file, loaded.device) : rules::RuleSettings{};
    State& state = into.states.emplace_back(State{loaded});
    if (screen.holds_ui())
      state.cost = simulation::simulate(screen, *loaded.assets, loaded.device,
                                        {.overdraw = wants_.overdraw || settings.budgets[Metric::Overdraw]});
    state.figures = summarize(screen, state.cost);
    state.figures.details.resolution = loaded.device.resolution;
    if (!wants_.rules.wanted) return;
    static const atlas::AssetUsers kNobody;
    const atlas::AssetUsers& users = wants_.asks_users && !is_xml_file(screen.file) ? users_ : kNobody;
    rules::Review review = rules::review_screen(loaded.subject(), state.cost, settings, wants_.rules, users);
    mark_suppressed(review.findings, workspace_.config());
    state.findings = std::move(review.findings);
    rules::Objections own;
    own.add(review.objections);
    own.drop_objected(state.findings);
    // An export has the GUIDs of the project that it came from, and no say in it.
    if (!is_xml_file(screen.file)) std::ranges::move(review.objections, std::back_inserter(into.objections));
  }

  /// Drops the findings that any user of their asset objects to. `names` are those of `all`.
  void hear_users(std::vector<Measured>& all, const std::vector<std::string>& names) const {
    rules::Objections objections;
    std::vector<std::vector<rules::Finding>*> lists;
    for (Measured& screen : all) {
      objections.add(screen.objections);
      if (screen.result) lists.push_back(&screen.result->findings);
      for (State& state : screen.states) lists.push_back(&state.findings);
    }
    std::set<Guid> assets;
    std::set<std::string> rules;
    for (std::vector<rules::Finding>* findings : lists) {
      objections.drop_objected(*findings);
      for (const rules::Finding& finding : *findings) {
        if (!wants_.asks_users || !is_contested(finding) || is_xml_file(finding.file)) continue;
        assets.insert(finding.cause.file);
        rules.insert(finding.rule);
      }
    }
    if (assets.empty()) return;
    const Wants hearing{
        .rules = {[&](const rules::Rule& rule, rules::Level) { return rules.contains(std::string(rule.id)); }},
        .asks_users = false};
    for (const Measured& user : Surveyor(workspace_, device_, hearing).measure_all(other_users(assets, names)))
      objections.add(user.objections);
    for (std::vector<rules::Finding>* findings : lists) objections.drop_objected(*findings);
  }

  void finish(Measured& screen) const {
    Surveyed result;
    for (State& state : screen.states) {
      result.findings.insert(result.findings.end(), state.findings.begin(), state.findings.end());
      if (wants_.visit) {
        std::erase_if(state.findings, rules::is_suppressed);
        rules::rank_findings(state.findings);
        wants_.visit(state);
      }
      (&state == screen.states.data() ? result.figures : result.states.emplace_back()) = std::move(state.figures);
    }
    screen.states = std::vector<State>();
    screen.result = std::move(result);
  }

 private:
  std::vector<std::string> other_users(const std::set<Guid>& assets, const std::vector<std::string>& heard) const {
    if (heard.size() > 1 && heard == workspace_.screen_names()) return {};
    AffectedScreens users = workspace_.dependencies().users_of(assets);
    for (const std::string& name : heard) users.erase(name);
    return names_of(users);
  }

  const Workspace& workspace_;
  const Device& device_;
  Wants wants_;
  ProjectUsers users_;
};

}  // namespace

Scope Scope::of_paths(const Workspace& workspace, const std::vector<std::string>& paths) {
  return {workspace.screen_names(paths),
          paths.empty() ? std::nullopt : std::optional(Files(paths.begin(), paths.end()))};
}

Scope Scope::reached_by(const Workspace& workspace, const std::vector<std::string>& files) {
  Scope scope{names_of(workspace.dependencies().users_of(files))};
  for (const std::string& file : files) scope.files->emplace(asset_of(file));
  return scope;
}

const Figures* Survey::find(std::string_view name) const {
  const auto found = files.find(name);
  return found == files.end() ? nullptr : &found->second.figures;
}

std::vector<Figures> Survey::take_screens() {
  std::vector<Figures> screens;
  screens.reserve(files.size());
  for (auto& [name, file] : files) {
    if (file.figures.has_ui) screens.push_back(std::move(file.figures));
  }
  return screens;
}

std::vector<rules::Finding> Survey::findings_with_suppressed() const {
  std::vector<rules::Finding> all;
  for (const auto& [name, file] : files) all.insert(all.end(), file.findings.begin(), file.findings.end());
  all.insert(all.end(), audited.begin(), audited.end());
  rules::rank_findings(all);
  return all;
}

std::vector<rules::Finding> Survey::findings() const {
  std::vector<rules::Finding> all = findings_with_suppressed();
  std::erase_if(all, rules::is_suppressed);
  return all;
}

void Survey::absorb(Survey newer) {
  for (auto& [name, file] : newer.files) files[name] = std::move(file);
  unreadable.merge(newer.unreadable);
  std::ranges::move(newer.audited, std::back_inserter(audited));
}

Survey take_survey(const Workspace& workspace, const Scope& scope, const Device& device, const Wants& wants) {
  const Surveyor surveyor(workspace, device, wants);
  std::vector<Measured> all = surveyor.measure_all(scope.names);
  if (wants.rules.wanted) surveyor.hear_users(all, scope.names);
  std::vector<std::size_t> waiting;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (!all[index].states.empty()) waiting.push_back(index);
  }
  parallel_for(waiting.size(), workspace.options().jobs, [&](std::size_t turn) {
    workspace.noting_problems(scope.names[waiting[turn]], [&] { surveyor.finish(all[waiting[turn]]); });
  });
  Survey survey;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (all[index].result)
      survey.files.emplace_hint(survey.files.end(), scope.names[index], std::move(*all[index].result));
    else
      survey.unreadable.insert(scope.names[index]);
  }
  if (wants.rules.wanted) survey.audited = audit_files(workspace, scope, device, wants.rules);
  mark_suppressed(survey.audited, workspace.config());
  return survey;
}

State survey_state(const Workspace& workspace, const LoadedScreen& loaded, const Wants& wants) {
  const Device device = loaded.device;
  const Surveyor surveyor(workspace, device, wants);
  std::vector<Measured> alone(1);
  const std::string name = loaded.screen->file;
  surveyor.measure(loaded, alone.front());
  surveyor.hear_users(alone, {name});
  State state = std::move(alone.front().states.front());
  std::erase_if(state.findings, rules::is_suppressed);
  rules::rank_findings(state.findings);
  return state;
}

}  // namespace drydraw::survey
