#include "analyzer/changes/change_cause.h"

#include <fmt/core.h>

#include "analyzer/unity/project.h"
#include "models/base/words.h"
#include "models/figures/blame.h"
#include "models/simulation/simulate.h"
#include "models/ui/paths.h"

namespace drydraw {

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

CauseFinder::CauseFinder(const ChangedProject& project, const AffectedScreens& affected,
                         const std::vector<LintedScreen>& screens)
    : project_(project), affected_(affected) {
  for (const LintedScreen& screen : screens) screens_.insert(screen.file);
  for (const std::string& file : project.change().files) {
    for (const Workspace* side : {&project.after(), &project.before()}) {
      if (const Guid guid = side->project().index().guid_of(asset_of(file)); guid && changed_.insert(guid).second)
        changed_files_[guid] = file;
    }
  }
}

void CauseFinder::explain(LintFinding& finding) const {
  const std::optional<Metric> metric = budget_metric(finding.rule);

  if (metric ? blame_object(finding, *metric) : blame_missing_asset(finding)) return;
  const auto cause = changed_files_.find(finding.cause.file);
  const auto origin = affected_.find(finding.file);
  if (!metric && cause != changed_files_.end()) {
    // An image's finding is about its import settings, when those are what changed.
    if (cause->second == finding.cause_file + ".meta") finding.cause_file = cause->second;
  } else if (origin != affected_.end() && (metric || origin->second != finding.cause_file)) {
    blame_file(finding, origin->second);
  }
}

bool CauseFinder::blame_object(LintFinding& finding, Metric metric) const {
  const Workspace& workspace = project_.after();
  const std::optional<std::string> old_name = project_.old_name(finding.file);
  const Workspace* old_side = old_name ? project_.old_workspace(*old_name) : nullptr;
  if (old_side == nullptr) return false;
  const Device& device = *std::ranges::find_if(
      workspace.devices(), [&](const Device& other) { return device_label(workspace, other) == finding.device; });
  try {
    const LoadedScreen before = old_side->load(*old_name, device);
    const LoadedScreen after = workspace.load(finding.file, device);
    const auto cost_of = [&](const LoadedScreen& loaded) {
      return metric == Metric::GameObjects ? Cost{} : simulate(*loaded.screen, *loaded.assets, loaded.device);
    };
    const std::optional<Blame> blame = find_blame(metric, {*before.screen, *before.assets, cost_of(before)},
                                                  {*after.screen, *after.assets, cost_of(after)}, changed_);
    if (!blame) return false;
    const std::string text =
        blame->element == kNoElement
            ? blame->text
            : own_name(workspace, (*after.screen)[blame->element], blame->place) + ' ' + blame->text;
    if (blame->place.file) {
      finding.cause_file = changed_files_.at(blame->place.file);
      finding.cause.line = blame->place.line;
      finding.change = fmt::format("{}{}{}{}", file_name(finding.cause_file),
                                   blame->element == kNoElement ? ": " : " > ", text, reach_of(finding.cause_file));
    } else {
      blame_file(finding, affected_.at(finding.file));
      finding.change += ": " + text;
    }
    if (blame->element != kNoElement) finding.path = ElementPaths(*after.screen).path(blame->element);
    return true;
  } catch (const InputError&) {
    return false;  // It could not be read before the change.
  }
}

bool CauseFinder::blame_missing_asset(LintFinding& finding) const {
  if (!finding.missing) return false;
  const auto changed = changed_files_.find(finding.missing);
  if (changed != changed_files_.end()) {
    blame_file(finding, changed->second);
    return true;
  }
  if (!project_.change().left_out) return false;
  const std::map<Guid, std::string>& left_out = left_out_.get(project_.change().left_out);
  if (const auto found = left_out.find(finding.missing); found != left_out.end())
    finding.change = found->second + " is not staged, so it will be missing for everyone else";
  return !finding.change.empty();
}

void CauseFinder::blame_file(LintFinding& finding, const std::string& file) const {
  const auto holds = [&](const Workspace& side) { return side.source().has(file); };
  const bool remains = holds(project_.after());
  finding.change = fmt::format("{} {}{}", file_name(file),
                               !remains                   ? "was deleted"
                               : holds(project_.before()) ? "changed"
                                                          : "is new",
                               reach_of(file));
  // A code host cannot point at a file that is gone.
  if (!remains || file == finding.cause_file) return;
  finding.cause_file = file;
  finding.cause.line = 0;
}

std::string CauseFinder::reach_of(std::string_view file) const {
  return reaches_.get(std::string(file), [&] {
    const AffectedScreens users = project_.dependencies().affected_since(project_.before(), {std::string(file)});
    const auto count = std::ranges::count_if(
        users, [&](const auto& user) { return screens_.contains(user.first) && user.first != file; });
    return count > 1 ? fmt::format(" (affects {})", counted(count, "screen")) : std::string();
  });
}

}  // namespace drydraw
