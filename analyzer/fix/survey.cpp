#include "analyzer/fix/survey.h"

#include <fmt/core.h>

#include "models/base/words.h"
#include "models/simulation/simulate.h"

namespace drydraw {

namespace {

ScreenState state_of(const Screen& screen, const Cost& cost) {
  ScreenState state{summarize(screen, cost), screen.holds_ui(), {screen.guid}};
  for (const Element& element : screen.elements) state.depends_on.insert(element.location.file);
  for (const PrefabInstance& instance : screen.instances)
    state.depends_on.insert({instance.source, instance.location.file});
  for (const HeldTexture& held : cost.memory.textures) state.depends_on.insert(held.texture->id.guid);
  for (const HoldStep& step : cost.memory.steps) {
    if (step.asset != nullptr) state.depends_on.insert(step.asset->id.guid);
  }
  return state;
}

FixTotals totals_of(const ScreenStates& survey, const std::set<std::string>& names) {
  std::vector<Figures> screens;
  for (const auto& [name, state] : survey) {
    if (state.holds_ui && names.contains(name)) screens.push_back(state.figures);
  }
  const std::vector<const Figures*> standalone = standalone_screens(screens);
  FixTotals totals{0, total_texture_bytes(standalone)};
  for (const Figures* screen : standalone) {
    totals.draw_calls += screen->draw_calls.guess;
    totals.rebuild_vertices += screen->rebuild_vertices;
  }
  return totals;
}

}  // namespace

bool ScreenState::is_affected_by(const Rewrites& rewrites) const {
  return std::ranges::any_of(
      rewrites, [&](const Rewrite& rewrite) { return !rewrite.asset || depends_on.contains(rewrite.asset); });
}

ScreenStates survey_screens(const Workspace& workspace, const std::vector<std::string>& names,
                            const std::function<void(std::size_t, const LoadedScreen&, const Cost&)>& visit) {
  std::vector<std::optional<ScreenState>> states(names.size());
  workspace.for_each_screen(names, workspace.device(), [&](std::size_t index, const LoadedScreen& loaded) {
    const Cost cost = loaded.screen->holds_ui() ? simulate(*loaded.screen, *loaded.assets, loaded.device) : Cost{};
    states[index] = state_of(*loaded.screen, cost);
    if (visit) visit(index, loaded, cost);
  });
  ScreenStates survey;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (states[index]) survey.emplace(names[index], std::move(*states[index]));
  }
  return survey;
}

std::vector<std::string> affected_screens(const ScreenStates& survey, const Rewrites& rewrites) {
  std::vector<std::string> names;
  for (const auto& [name, state] : survey) {
    if (state.is_affected_by(rewrites)) names.push_back(name);
  }
  return names;
}

std::string find_damage(const ScreenState& before, const ScreenStates& after, MeantLosses meant) {
  const std::string& name = before.figures.file;
  if (!after.contains(name)) return name + " could not be read afterwards";
  const Figures& now = after.at(name).figures;
  if (!meant.objects && now.game_objects < before.figures.game_objects) return name + " would lose objects";
  if (!meant.knowledge && now.unknown.size() > before.figures.unknown.size())
    return fmt::format("{} would no longer be read in full", name);
  return {};
}

std::string rise_text(const Figures& before, const Figures& after) {
  return fmt::format("{} would go from {} to {} draw calls", before.file, before.draw_calls.guess,
                     after.draw_calls.guess);
}

void compare_surveys(const ScreenStates& before, const ScreenStates& after, const std::vector<std::string>& names,
                     FixOutcome& outcome) {
  std::set<std::string> counted(names.begin(), names.end());
  for (const auto& [name, state] : after) {
    const Figures& old = before.at(name).figures;
    if (old.draw_calls.guess == state.figures.draw_calls.guess &&
        old.known_texture_bytes == state.figures.known_texture_bytes)
      continue;
    outcome.screens.push_back({name, old.draw_calls.guess, state.figures.draw_calls.guess, old.known_texture_bytes,
                               state.figures.known_texture_bytes});
    counted.insert(name);
  }
  outcome.before = totals_of(before, counted);
  outcome.after = totals_of(after, counted);
}

}  // namespace drydraw
