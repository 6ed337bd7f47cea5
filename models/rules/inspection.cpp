#include "models/rules/inspection.h"

#include "models/edits/edit_kinds.h"
#include "models/rules/trial.h"
#include "models/sameness/sameness.h"
#include "models/simulation/simulate.h"

namespace drydraw::rules {

namespace {

/// What gets worse must leave most of a draw call's worth, where one was the gain.
bool pays(const Saving& saving, Metric metric) {
  return saving[metric] >= row_of(metric).least_gain && worth(saving) > (metric == Metric::DrawCalls ? 0.75 : 0);
}

}  // namespace

Inspection::Inspection(const Subject& subject_in, const Cost& cost_in, const Budgets& budgets_in, const RuleRun& run_in,
                       const atlas::AssetUsers& users_in)
    : subject(subject_in),
      screen(subject.screen),
      assets(subject.assets),
      cost(cost_in),
      drawing(cost.drawing),
      figures(figures_of(screen, cost)),
      budgets(budgets_in),
      run(run_in),
      users(users_in),
      links(screen) {}

std::string Inspection::path(ElementId id) const {
  if (id == kNoElement) return {};
  if (!paths_) paths_.emplace(screen);
  return paths_->path(id);
}

std::string Inspection::names(const ElementIds& ids) const {
  const std::string& first = screen[ids.front()].name;
  return ids.size() == 1 ? first : fmt::format("{} and {} more", first, ids.size() - 1);
}

ElementIds Inspection::active(const std::function<bool(ElementId)>& test) const {
  ElementIds ids;
  for (ElementId id = 0; id < screen.size(); ++id) {
    if (cost.layout[id].active && test(id)) ids.push_back(id);
  }
  return ids;
}

ElementIds Inspection::own(const std::function<bool(ElementId)>& test) const {
  return active([&](ElementId id) {
    return screen[id].instance == kNoInstance && screen.kind != Screen::Kind::Declared && test(id);
  });
}

std::vector<ElementIds> Inspection::by_cause(const ElementIds& ids) const {
  const auto group = [&](bool whole_files) {
    std::map<std::pair<Guid, FileId>, std::size_t> places;
    std::vector<ElementIds> groups;
    for (const ElementId id : ids) {
      const Location& location = screen[id].location;
      const FileId object = location.id == FileId::None ? FileId{id} : location.id;
      const auto [place, is_new] =
          places.try_emplace({location.file, whole_files ? FileId::None : object}, groups.size());
      if (is_new) groups.emplace_back();
      groups[place->second].push_back(id);
    }
    return groups;
  };
  std::vector<ElementIds> groups = group(false);
  return static_cast<int>(groups.size()) > kTrialsPerRule ? group(true) : groups;
}

Edits Inspection::for_each(const ElementIds& ids, Edit edit) const {
  Edits edits;
  for (const ElementId id : ids) {
    edit.arguments["path"] = path(id);
    edits.push_back(edit);
  }
  return edits;
}

std::vector<const Mesh*> Inspection::meshes_below(ElementId id) const {
  if (by_element_.empty()) {
    for (const Mesh& mesh : drawing.meshes) by_element_.push_back(&mesh);
    std::ranges::stable_sort(by_element_, {}, &Mesh::element);
  }
  return {std::ranges::lower_bound(by_element_, id, {}, &Mesh::element),
          std::ranges::lower_bound(by_element_, screen[id].end, {}, &Mesh::element)};
}

std::int64_t Inspection::vertices_below(ElementId id) const {
  std::int64_t vertices = 0;
  for (const Mesh* mesh : meshes_below(id)) vertices += mesh->vertices;
  return vertices;
}

bool Inspection::any_mover_above(ElementId id, const std::function<bool(const Mover&)>& test) const {
  std::vector<const Mover*>& movers = movers_by_element_;
  if (movers.empty()) {
    for (const Mover& mover : cost.rebuild.movers) movers.push_back(&mover);
    std::ranges::sort(movers, {}, &Mover::element);
  }
  for (; id != kNoElement && !movers.empty(); id = screen[id].parent) {
    for (auto at = std::ranges::lower_bound(movers, id, {}, &Mover::element);
         at != movers.end() && (*at)->element == id; ++at) {
      if (test(**at)) return true;
    }
  }
  return false;
}

Site Inspection::at(ElementId id) const {
  if (id == kNoElement) return at_screen();
  Site site{path(id), screen[id].location, screen[id].location.file ? assets.file_of(screen[id].location.file) : ""};
  if (site.cause_file.empty()) site.cause_file = screen.file;
  // The objects of an XML export have no ids.
  if (site.cause.id == FileId::None) site.cause.id = FileId{static_cast<std::int64_t>(Guid::from_name(site.path).low)};
  return site;
}

Site Inspection::at_screen(ElementId example) const {
  Location written;
  if (example != kNoElement) {
    written = screen[example].location;
    for (int index = screen[example].instance; index != kNoInstance; index = screen.instances[index].outer)
      written = screen.instances[index].location;
  }
  return {path(example), {screen.guid, FileId::None, written.file == screen.guid ? written.line : 0}, screen.file};
}

Site Inspection::at(const HeldTexture& texture) const {
  const AssetRef id = texture.texture->id;
  const std::string file = assets.file_of(id.guid);
  return {path(cost.memory.steps[texture.step].element), {id.guid, id.id}, file.empty() ? texture.texture->name : file};
}

const sameness::Scene& Inspection::scene() const {
  if (!scene_) scene_.emplace(SimulatedScreen{screen, assets, cost}, subject.device);
  return *scene_;
}

std::optional<Figures> Inspection::try_edits(const Edits& edits, const std::function<bool(const Figures&)>& wanted) {
  if (level_ == Level::Off) return std::nullopt;
  try {
    const auto is_good = [&](const Figures& after) {
      return wanted(after) && !sameness::spoiled_texture(subject, edits, users);
    };
    if (std::optional<Figures> after = figures_after_reimport(subject, figures, edits))
      return is_good(*after) ? after : std::nullopt;
    if (simulations_left_-- <= 0) return std::nullopt;
    Experiment experiment(subject);
    experiment.apply(edits);
    const Cost edited = simulation::simulate(experiment.screen, experiment.assets, subject.device);
    Figures after = figures_of(experiment.screen, edited);
    if (!is_good(after)) return std::nullopt;
    const bool noticed =
        rule_->keeps_look && !has_trait(edits.front(), EditTrait::ChangesAssets) &&
        sameness::noticeable_change(scene(), {{experiment.screen, experiment.assets, edited}, subject.device});
    return noticed ? std::nullopt : std::optional(std::move(after));
  } catch (const InputError&) {
    return std::nullopt;  // An edit that cannot be applied, as to the assets of an XML export, is no advice.
  }
}

Finding* Inspection::suggest(const Site& site, const std::vector<Remedy>& remedies, std::int64_t least_gain) {
  const Metric metric = *rule_->metric;
  const Remedy* best = nullptr;
  Saving best_saving;
  const auto is_better = [&](const Figures& after) {
    const Saving saving = saving_between(figures, after);
    return delta_between(figures, after)[metric].surely_falls() && !broken_budget(figures, after, budgets) &&
           pays(saving, metric) && saving[metric] >= least_gain && worth(saving) > worth(best_saving);
  };
  for (const Remedy& remedy : remedies) {
    const std::optional<Figures> after = try_edits(remedy.edits, is_better);
    if (!after) continue;
    best = &remedy;
    best_saving = saving_between(figures, *after);
  }
  return best == nullptr ? nullptr : &report_measured(site, *best, best_saving, best_saving[metric]);
}

Finding& Inspection::report(const Site& site, const Remedy& remedy, std::int64_t amount) {
  const std::optional<Figures> after =
      remedy.edits.empty() ? std::nullopt : try_edits(remedy.edits, [](const Figures&) { return true; });
  return report_measured(site, {remedy.message, after ? remedy.edits : Edits{}},
                         saving_between(figures, after ? *after : figures), amount);
}

Finding& Inspection::suspect(const Site& site, const Remedy& remedy, std::int64_t amount) {
  Finding& finding = report(site, remedy, amount);
  finding.level = std::min(finding.level, Level::Warning);
  return finding;
}

Finding& Inspection::report_measured(const Site& site, const Remedy& remedy, const Saving& saving,
                                     std::int64_t amount) {
  review_.findings.push_back({std::string(rule_->id),
                              level_,
                              screen.file,
                              site.path,
                              site.cause,
                              site.cause_file,
                              remedy.message,
                              amount,
                              remedy.edits,
                              saving,
                              {}});
  return review_.findings.back();
}

void Inspection::object_to(Guid asset, std::int64_t tolerated) {
  review_.objections.push_back({rule_->id, asset, tolerated});
}

void Inspection::check(const Rule& rule, Level level) {
  rule_ = &rule;
  level_ = level;
  simulations_left_ = kTrialsPerRule;
  if (const auto* body = std::get_if<void (*)(Inspection&)>(&rule.check)) (*body)(*this);
}

}  // namespace drydraw::rules
