#include "analyzer/changes/change_cause.h"

#include <fmt/core.h>

#include "analyzer/source/guid_scan.h"
#include "analyzer/survey/survey.h"
#include "analyzer/unity/project.h"
#include "models/base/words.h"
#include "models/ui/paths.h"

namespace drydraw::changes {

namespace {

/// What the blamed prefab itself calls an object, which each screen may rename.
std::string own_name(const Workspace& workspace, const Element& element, const Location& place) {
  const std::string* file = workspace.project().index().path_of(place.file);
  if (file == nullptr || place.file != element.location.file) return element.name;
  const std::shared_ptr<const Screen> prefab = workspace.project().prefabs().load(*file);
  const auto own = std::ranges::find_if(prefab->elements, [&](const Element& other) {
    return other.location.file == place.file && other.location.id == place.id;
  });
  return own == prefab->elements.end() ? element.name : own->name;
}

}  // namespace

CauseFinder::CauseFinder(const ChangedProject& project, AffectedScreens affected, std::set<std::string> screens)
    : project_(project), affected_(std::move(affected)), screens_(std::move(screens)) {
  for (const std::string& file : project.change().files) {
    for (const Workspace* side : {&project.after(), &project.before()}) {
      if (const Guid guid = side->project().index().guid_of(asset_of(file)); guid && changed_.insert(guid).second)
        changed_files_[guid] = file;
    }
  }
}

std::optional<Cause> CauseFinder::of_growth(const std::string& screen, Metric metric, const Device& device) const {
  const auto origin = affected_.find(screen);
  if (origin == affected_.end()) return std::nullopt;
  const std::optional<Cause> cause = changed_object(screen, metric, device);
  return cause ? *cause : changed_file(origin->second);
}

void CauseFinder::explain(lint::LintFinding& finding, const Device& device) const {
  const std::optional<Metric> metric = rules::budget_metric(finding);
  std::optional<Cause> cause = metric ? of_growth(finding.file, *metric, device) : of_missing(finding.missing);
  const auto changed = changed_files_.find(finding.cause.file);
  const auto origin = affected_.find(finding.file);
  if (!cause && changed != changed_files_.end()) {
    // An image's finding is about its import settings, when those are what changed.
    if (changed->second == finding.cause_file + ".meta") finding.cause_file = changed->second;
  } else if (!cause && origin != affected_.end() && origin->second != finding.cause_file) {
    cause = changed_file(origin->second);
  }
  if (!cause) return;
  finding.change = cause->text;
  finding.path = cause->path.value_or(finding.path);
  if (cause->file.empty() || (cause->file == finding.cause_file && cause->line == 0)) return;
  finding.cause_file = cause->file;
  finding.cause.line = cause->line;
}

std::optional<Cause> CauseFinder::changed_object(const std::string& screen, Metric metric, const Device& device) const {
  const Workspace& workspace = project_.after();
  const std::optional<std::string> old_name = project_.old_name(screen);
  const Workspace* old_side = old_name ? project_.old_workspace(*old_name) : nullptr;
  if (old_side == nullptr) return std::nullopt;
  try {
    const survey::State before = survey::survey_state(*old_side, old_side->load(*old_name, device));
    const survey::State after = survey::survey_state(workspace, workspace.load(screen, device));
    const std::optional<Blame> blame = find_blame(metric, before.simulated(), after.simulated(), changed_);
    if (!blame) return std::nullopt;
    const bool is_object = blame->element != kNoElement;
    const std::string text =
        is_object ? own_name(workspace, (*after.loaded.screen)[blame->element], blame->place) + ' ' + blame->text
                  : blame->text;
    Cause cause;
    if (blame->place.file) {
      cause = {changed_files_.at(blame->place.file), blame->place.line};
      cause.text = fmt::format("{}{}{}{}", file_name(cause.file), is_object ? " > " : ": ", text, reach_of(cause.file));
    } else {
      cause = changed_file(affected_.at(screen));
      cause.text += ": " + text;
    }
    if (is_object) cause.path = ElementPaths(*after.loaded.screen).path(blame->element);
    return cause;
  } catch (const InputError&) {
    return std::nullopt;  // It could not be read before the change.
  }
}

std::optional<Cause> CauseFinder::of_missing(Guid asset) const {
  if (const auto changed = changed_files_.find(asset); changed != changed_files_.end())
    return changed_file(changed->second);
  if (!asset || !project_.change().left_out) return std::nullopt;
  const std::map<Guid, std::string>& left_out = left_out_.get(project_.change().left_out);
  const auto found = left_out.find(asset);
  if (found == left_out.end()) return std::nullopt;
  return Cause{.text = found->second + " is not staged, so it will be missing for everyone else"};
}

Cause CauseFinder::changed_file(const std::string& file) const {
  const bool remains = project_.after().source().has(file);
  const std::string_view what = !remains ? "was deleted" : project_.before().source().has(file) ? "changed" : "is new";
  return {.file = remains ? file : "", .text = fmt::format("{} {}{}", file_name(file), what, reach_of(file))};
}

std::string CauseFinder::reach_of(std::string_view file) const {
  if (screens_.empty()) return {};
  return reaches_.get(std::string(file), [&] {
    const AffectedScreens users = project_.reached_by({std::string(file)});
    const auto count = std::ranges::count_if(
        users, [&](const auto& user) { return screens_.contains(user.first) && user.first != file; });
    return count > 1 ? fmt::format(" (affects {})", counted(count, "screen")) : std::string();
  });
}

}  // namespace drydraw::changes
