#include "models/rules/inspection.h"

#include "models/simulation/simulate.h"

namespace drydraw {

namespace {

std::int64_t gained(const Saving& saving, Gain gain) {
  switch (gain) {
    case Gain::DrawCalls:
      return saving.draw_calls;
    case Gain::TextureBytes:
      return saving.known_texture_bytes.count;
    case Gain::Vertices:
      return saving.vertices;
    case Gain::RebuildVertices:
      return saving.rebuild_vertices;
    default:
      return 0;
  }
}

/// Less than this is not worth opening the editor for.
std::int64_t least_gain(Gain gain) {
  switch (gain) {
    case Gain::TextureBytes:
      return 64 * 1024;
    case Gain::Vertices:
      return 1000;
    case Gain::RebuildVertices:
      return 100;
    default:
      return 1;
  }
}

/// What gets worse must leave most of a draw call's worth, where one was the gain.
bool pays(const Saving& saving, Gain gain) {
  return gained(saving, gain) >= least_gain(gain) && worth(saving) > (gain == Gain::DrawCalls ? 0.75 : 0);
}

/// An edit can reshuffle the guessed order of ties. That is luck, and moves neither bound.
bool bounds_improve(Range before, Range after) {
  return after.min <= before.min && after.max <= before.max && after.min + after.max < before.min + before.max;
}

}  // namespace

Inspection::Inspection(const Subject& subject_in, const Cost& cost_in, const RuleSettings& settings_in)
    : subject(subject_in),
      screen(subject.screen),
      assets(subject.assets),
      cost(cost_in),
      drawing(cost.drawing),
      settings(settings_in),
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
  return static_cast<int>(groups.size()) > settings.effort ? group(true) : groups;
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

std::optional<Saving> Inspection::try_edits(const Edits& edits, const std::function<bool(const Cost&)>& accept) {
  try {
    if (only_reimports(subject, edits)) return measure_saving(subject, cost, edits);
    if (simulations_left_-- <= 0) return std::nullopt;
    Experiment experiment(subject);
    experiment.apply(edits);
    const Cost after = simulate(experiment.screen, experiment.assets, subject.device);
    if (rule_->gain == Gain::DrawCalls && !bounds_improve(drawing.draw_calls(), after.drawing.draw_calls()))
      return std::nullopt;
    Saving saving = saving_between(cost, after);
    return !accept || accept(after) ? std::optional(saving) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;  // An edit that cannot be applied, as to the assets of an XML export, is no advice.
  }
}

Finding* Inspection::suggest(const Site& site, const std::vector<Remedy>& remedies,
                             const std::function<bool(const Cost&)>& accept) {
  const Remedy* best = nullptr;
  Saving best_saving;
  for (const Remedy& remedy : remedies) {
    const std::optional<Saving> saving = try_edits(remedy.edits, accept);
    if (!saving || !pays(*saving, rule_->gain) || worth(*saving) <= worth(best_saving)) continue;
    best = &remedy;
    best_saving = *saving;
  }
  return best == nullptr ? nullptr : &report_measured(site, *best, best_saving, gained(best_saving, rule_->gain));
}

Finding& Inspection::report(const Site& site, const Remedy& remedy, std::int64_t amount) {
  const std::optional<Saving> saving = remedy.edits.empty() ? std::nullopt : try_edits(remedy.edits, {});
  return report_measured(site, {remedy.message, saving ? remedy.edits : Edits{}}, saving ? *saving : no_saving(),
                         amount);
}

Finding& Inspection::suspect(const Site& site, const Remedy& remedy, std::int64_t amount) {
  Finding& finding = report(site, remedy, amount);
  finding.level = std::min(finding.level, Level::Warning);
  return finding;
}

Finding& Inspection::report_measured(const Site& site, const Remedy& remedy, const Saving& saving,
                                     std::int64_t amount) {
  review_.findings.push_back({std::string(rule_->id),
                              settings.level_of(*rule_),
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
  review_.objections.push_back({std::string(rule_->id), asset, tolerated});
}

void Inspection::run(const Rule& rule) {
  rule_ = &rule;
  simulations_left_ = settings.effort;
  rule.check(*this);
}

}  // namespace drydraw
