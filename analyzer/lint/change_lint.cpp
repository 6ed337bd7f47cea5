#include "analyzer/lint/change_lint.h"

#include <fmt/core.h>

#include "analyzer/changes/change_cause.h"
#include "analyzer/unity/project.h"
#include "models/lint/regression.h"

namespace drydraw {

namespace {

bool is_at_or_below(std::string_view name, const std::vector<std::string>& paths) {
  return paths.empty() || std::ranges::any_of(paths, [&](const std::string& path) {
           return path.empty() || path == "." || asset_of(name) == path || name.starts_with(path + '/');
         });
}

RuleSettings no_rules() {
  RuleSettings settings;
  for (const Rule& rule : rules()) settings.levels[std::string(rule.id)] = Level::Off;
  return settings;
}

void absorb(Survey& all, Survey part) {
  all.figures.merge(part.figures);
  all.screens.merge(part.screens);
  std::ranges::move(part.findings, std::back_inserter(all.findings));
}

using FindingsByScreen = std::map<std::string_view, std::vector<const Finding*>>;

FindingsByScreen by_screen(const std::vector<Finding>& findings) {
  FindingsByScreen screens;
  for (const Finding& finding : findings) screens[finding.file].push_back(&finding);
  return screens;
}

/// Null when none of the screen's findings gains anything.
const Finding* best_remedy(const FindingsByScreen& findings, std::string_view screen, Metric metric) {
  const auto own = findings.find(screen);
  if (own == findings.end()) return nullptr;
  const auto gain = [&](const Finding* finding) { return metric_gain(metric, finding->saving); };
  const Finding* best = std::ranges::max(own->second, {}, gain);
  return gain(best) > 0 ? best : nullptr;
}

/// An NGUI atlas or font is a prefab too, so what is drawn has to be compared as well.
bool holds_the_same(const Figures& a, const Figures& b) {
  const auto same_share = [](const TextureShare& x, const TextureShare& y) {
    return x.id == y.id && x.resident == y.resident;
  };
  return std::ranges::equal(a.textures, b.textures, same_share) &&
         std::tie(a.draw_calls, a.vertices, a.game_objects, a.unknown, a.faults) ==
             std::tie(b.draw_calls, b.vertices, b.game_objects, b.unknown, b.faults);
}

/// Compares the two sides on one device.
class DeviceComparison {
 public:
  DeviceComparison(const ChangedProject& project, const AffectedScreens& affected,
                   const std::vector<std::string>& paths, const Device& device)
      : project_(project), device_(device), label_(device_label(project.after(), device)) {
    for (const std::string& file : project.change().files) {
      if (is_at_or_below(file, paths)) changed_.emplace(asset_of(file));
    }
    SurveyScope scope{.files = changed_};
    for (const auto& [name, origin] : affected) {
      scope.names.push_back(name);
      if (const std::optional<std::string> old = project.old_name(name)) old_names_[name] = *old;
    }
    parallel_for(2, project.after().options().jobs, [&](std::size_t task) {
      if (task == 1) return load_earlier_assets();
      set_aside_bystanders(scope.names);
      absorb(after_,
             survey(project.after(), scope, device, [&](const std::string& name) { return settings_of(name); }));
    });
    survey_before();
  }

  void add_to(LintResult& result) const {
    std::vector<Finding> worse;
    for (const Finding& finding : after_.findings) {
      if (const Growth growth = growth_of(finding); growth != Growth::None) {
        worse.push_back(finding);
        if (growth == Growth::Likely) worse.back().level = std::min(finding.level, Level::Warning);
      }
    }
    for (const std::string& asset : changed_) add_lost_content(asset, worse);
    for (const int uses : drop_suppressed(worse, project_.after().config())) result.suppressed += uses;
    const FindingsByScreen new_ones = by_screen(worse);
    const FindingsByScreen all = by_screen(after_.findings);
    std::vector<LintFinding> findings;
    for (const Finding& finding : worse) findings.push_back(described(finding, new_ones, all));
    add_findings(result, findings);
    add_screens(result);
  }

 private:
  RuleSettings settings_of(const std::string& name) const {
    return rule_settings(project_.after().config(), name, device_);
  }

  /// The earlier side's rules depend on what the later side finds, but its assets can be loaded meanwhile.
  void load_earlier_assets() const {
    SurveyScope changed_screens{{}, std::set<std::string, std::less<>>()};
    std::ranges::copy_if(changed_, std::back_inserter(changed_screens.names),
                         [&](const std::string& file) { return is_screen_in(project_.before(), file); });
    survey(project_.before(), changed_screens, device_, [](const std::string& /*name*/) { return no_rules(); });
  }

  /// In a real project a prefab reaches most screens only through some script's field, which can change nothing but
  /// the textures they hold. Where it has not, they get their figures and skip the rules, which cost far more.
  void set_aside_bystanders(std::vector<std::string>& names) {
    const SurveyScope candidates{remotely_reached(names), std::set<std::string, std::less<>>()};
    if (candidates.names.empty()) return;
    const auto figures_only = [](const std::string& /*name*/) { return no_rules(); };
    Survey now = survey(project_.after(), candidates, device_, figures_only);
    Survey then = survey(project_.before(), candidates, device_, figures_only);
    for (const auto& [name, figures] : now.figures) {
      const auto old = then.figures.find(name);
      if (old == then.figures.end() || !holds_the_same(old->second, figures)) continue;
      bystanders_.insert(name);
      after_.figures[name] = figures;
      before_.figures[name] = old->second;
      if (now.screens.contains(name)) after_.screens.insert(name);
    }
    std::erase_if(names, [&](const std::string& name) { return bystanders_.contains(name); });
  }

  /// The files that hold no instance of a changed prefab, and that no other kind of changed file reaches.
  std::vector<std::string> remotely_reached(std::vector<std::string> names) const {
    std::set<Guid> prefabs;
    std::vector<std::string> others;
    for (const std::string& file : project_.change().files) {
      if (file.ends_with(".prefab"))
        prefabs.insert(project_.after().project().index().guid_of(file));
      else
        others.push_back(file);
    }
    const AffectedScreens by_others = project_.dependencies().affected_since(project_.before(), others);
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

  /// The earlier side runs only the rules that found something now, and no budgets, which go by the figures.
  void survey_before() {
    RuleSettings settings = no_rules();
    for (const Finding& finding : after_.findings) {
      if (!budget_metric(finding.rule)) settings.levels[finding.rule] = Level::Warning;
    }
    const bool overdraw =
        std::ranges::any_of(after_.figures, [](const auto& entry) { return entry.second.overdraw.has_value(); });
    if (overdraw) settings.budgets.overdraw = 0;
    std::map<const Workspace*, SurveyScope> scopes;
    scopes[&project_.before()].files = changed_;
    for (const std::string& name : old_names_to_survey()) scopes[project_.old_workspace(name)].names.push_back(name);
    scopes.erase(nullptr);
    for (auto& [workspace, scope] : scopes) {
      if (!scope.files) scope.files.emplace();
      Survey found = survey(*workspace, scope, device_, [&](const std::string& /*name*/) { return settings; });
      absorb(before_, std::move(found));
    }
    for (const Finding& finding : before_.findings) {
      std::int64_t& amount = old_amounts_[FindingKey(finding)][finding.file];
      amount = std::max(amount, finding.amount);
    }
  }

  /// With the affected screens come the deleted ones, and those that already had the debt that a screen now shares.
  std::set<std::string> old_names_to_survey() const {
    std::set<std::string> names;
    for (const auto& [name, old] : old_names_) {
      if (!bystanders_.contains(name)) names.insert(old);
    }
    std::ranges::copy_if(changed_, std::inserter(names, names.end()),
                         [&](const std::string& file) { return is_screen_in(project_.before(), file); });
    std::set<std::string> shared_assets;
    for (const Finding& finding : after_.findings) {
      if (finding.cause_file == finding.file) continue;
      if (is_screen_in(project_.before(), finding.cause_file))
        names.insert(finding.cause_file);
      else if (finding.level == Level::Error)
        shared_assets.insert(finding.cause_file);
    }
    if (shared_assets.empty()) return names;
    for (const auto& [user, origin] : project_.dependencies().users_of({shared_assets.begin(), shared_assets.end()})) {
      if (const std::optional<std::string> old = project_.old_name(user)) names.insert(*old);
    }
    return names;
  }

  /// A .meta without its file still answers to its GUID, so to the rules the asset is only unknown. In a change, it is
  /// lost.
  void add_lost_content(const std::string& asset, std::vector<Finding>& findings) const {
    const Guid guid = project_.after().project().index().guid_of(asset);
    const auto lacks_content = [&](const Workspace& side) {
      const std::string* path = side.project().index().path_of(guid);
      return path != nullptr && !side.source().has(*path);
    };
    if (!may_affect_ui(asset) || !lacks_content(project_.after()) || lacks_content(project_.before())) return;
    const Rule& rule = *find_rule("broken-reference");
    for (const auto& [name, origin] : project_.dependencies().referring_to(asset)) {
      const Level level = settings_of(name).level_of(rule);
      if (level == Level::Off || !after_.screens.contains(name)) continue;
      findings.push_back(
          {.rule = std::string(rule.id),
           .level = level,
           .file = name,
           .cause = {guid},
           .cause_file = asset + ".meta",
           .message = fmt::format("{} is used, but only its .meta is there; add the file itself.", file_name(asset))});
    }
  }

  const Figures* old_figures(const std::string& name) const {
    const auto old = old_names_.find(name);
    const auto found = old == old_names_.end() ? before_.figures.end() : before_.figures.find(old->second);
    return found == before_.figures.end() ? nullptr : &found->second;
  }

  Growth growth_of(const Finding& finding) const {
    const Figures* old = old_figures(finding.file);
    // Whoever mends an unreadable file must not be stopped by the debt that it hid.
    const bool was_unreadable = old == nullptr && after_.figures.contains(finding.file) &&
                                old_names_.contains(finding.file) && !project_.after().is_declared(finding.file);
    const Growth if_new = was_unreadable ? Growth::Likely : Growth::Certain;
    if (const std::optional<Metric> metric = budget_metric(finding.rule))
      return old == nullptr ? if_new : drydraw::growth_of(*metric, *old, after_.figures.at(finding.file));
    const auto found = old_amounts_.find(key_before(finding));
    if (found == old_amounts_.end()) return if_new;
    // What an old suggestion would save moves with everything around it, which makes it no worse.
    if (finding.level < Level::Error && !changed_.contains(finding.cause_file) && !changed_.contains(finding.file))
      return Growth::None;
    const auto same_screen = old == nullptr ? found->second.end() : found->second.find(old->file);
    const auto amount =
        same_screen != found->second.end()
            ? same_screen
            : std::ranges::max_element(found->second, {}, [](const auto& entry) { return entry.second; });
    return finding.amount > amount->second ? Growth::Certain : Growth::None;
  }

  /// A file can keep its name and get a new GUID, or its first.
  FindingKey key_before(const Finding& finding) const {
    const auto old = old_names_.find(finding.cause_file);
    if (old_amounts_.contains(FindingKey(finding)) || old == old_names_.end()) return FindingKey(finding);
    const Guid guid = project_.before().project().index().guid_of(old->second);
    return {finding.rule, guid ? guid : Guid::from_name(old->second), finding.cause.id};
  }

  /// A budget's finding gets the figures before and after, and the suggestion that gains most, a new one if any does.
  LintFinding described(const Finding& finding, const FindingsByScreen& new_ones, const FindingsByScreen& all) const {
    LintFinding shown{finding, label_};
    const std::optional<Metric> metric = budget_metric(finding.rule);
    if (!metric) return shown;
    const Figures& figures = after_.figures.at(finding.file);
    if (const Figures* old = old_figures(finding.file))
      shown.message = describe_regression(*metric, *old, figures, settings_of(finding.file).budgets);
    const Finding* best = best_remedy(new_ones, finding.file, *metric);
    if (best == nullptr) best = best_remedy(all, finding.file, *metric);
    if (best == nullptr) return shown;
    shown.suggestion = fmt::format("{} Then: {}.", best->message, describe_outcome(figures, best->saving));
    shown.edits = best->edits;
    shown.saving = best->saving;
    return shown;
  }

  void add_screens(LintResult& result) const {
    std::set<std::string> kept;
    for (const auto& [name, old] : old_names_) kept.insert(old);
    for (const std::string& name : after_.screens) {
      const Figures* old = old_figures(name);
      result.screens.push_back(
          {name, label_, old == nullptr ? std::nullopt : std::optional(*old), after_.figures.at(name)});
    }
    for (const std::string& name : before_.screens) {
      if (changed_.contains(name) && !kept.contains(name))
        result.screens.push_back({name, label_, before_.figures.at(name), std::nullopt});
    }
  }

  const ChangedProject& project_;
  const Device& device_;
  std::string label_;
  /// Assets, not their .meta files.
  std::set<std::string, std::less<>> changed_;
  std::map<std::string, std::string> old_names_;
  std::set<std::string> bystanders_;
  Survey after_;
  Survey before_;
  /// By the screen's old name.
  std::map<FindingKey, std::map<std::string, std::int64_t>> old_amounts_;
};

/// A file that could not be read before the change is not this change's news.
std::vector<Problem> new_problems(const ChangedProject& project) {
  const std::vector<Problem> old = project.before().problems();
  std::vector<Problem> problems = project.after().problems();
  std::erase_if(problems, [&](const Problem& problem) {
    return !std::ranges::binary_search(project.change().files, problem.file) &&
           std::ranges::binary_search(old, problem);
  });
  return problems;
}

}  // namespace

LintResult lint_change(const ChangedProject& project, const std::vector<std::string>& paths) {
  const Workspace& after = project.after();
  check_overrides(after);
  AffectedScreens affected = project.dependencies().affected_since(project.before(), project.change().files);
  std::erase_if(affected, [&](const auto& entry) { return !is_at_or_below(entry.first, paths); });
  LintResult result{.compared = true};
  for (const Device& device : after.devices()) DeviceComparison(project, affected, paths, device).add_to(result);
  const CauseFinder causes(project, affected, result.screens);
  parallel_for(result.findings.size(), after.options().jobs,
               [&](std::size_t index) { causes.explain(result.findings[index]); });
  result.problems = new_problems(project);
  return result;
}

void keep_common_findings(LintResult& result, const LintResult& against_other_parent) {
  std::map<std::string_view, Level> levels;
  for (const LintFinding& finding : against_other_parent.findings) levels.emplace(finding.fingerprint, finding.level);
  for (LintFinding& finding : result.findings) {
    const auto other = levels.find(finding.fingerprint);
    finding.level = other == levels.end() ? Level::Off : std::min(finding.level, other->second);
  }
  std::erase_if(result.findings, [](const LintFinding& finding) { return finding.level == Level::Off; });
  std::ranges::stable_sort(result.findings, std::greater{}, &Finding::level);
}

}  // namespace drydraw
