#include "reports/analyze/analysis.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

#include "models/base/words.h"
#include "reports/common/figures_text.h"
#include "reports/common/json.h"
#include "reports/common/table.h"

namespace drydraw {

namespace {

constexpr std::size_t kProblemsShown = 5;
constexpr int kManyDrawCalls = 50;

Table::Cell draw_call_cell(const Range& calls) {
  if (calls.min > kManyDrawCalls) return {std::to_string(calls.guess), Ink::Red};
  return {std::to_string(calls.guess), calls.guess > kManyDrawCalls / 2 ? Ink::Yellow : Ink::Plain};
}

/// The table's rows must be the worst screens, in order.
void add_overdraw(Table& table, const Analysis& analysis, const std::string& title, const std::string& unknown) {
  if (!analysis.with_overdraw) return;
  const std::vector<const Figures*> screens = worst_first(analysis);
  table.add_column({title, true}, [&](std::size_t row) {
    const std::optional<float> overdraw = screens[row]->overdraw;
    return overdraw ? fmt::format("{:.2f}", *overdraw) : unknown;
  });
}

/// Unity's own count goes beside the prediction, where a capture has one.
void add_measured(Table& table, const Analysis& analysis, const std::string& title) {
  if (std::ranges::none_of(analysis.screens,
                           [](const Figures& screen) { return screen.measured_draw_calls.has_value(); }))
    return;
  const std::vector<const Figures*> screens = worst_first(analysis);
  table.insert_column(2, {title, true}, [&](std::size_t row) {
    const std::optional<int> calls = screens[row]->measured_draw_calls;
    return calls ? std::to_string(*calls) : "";
  });
}

Table screen_table(const Analysis& analysis, std::size_t rows) {
  Table table({{"Screen"},
               {"Draw calls", true},
               {"Range", true},
               {"Vertices", true},
               {"Rebuilt", true},
               {"Objects", true},
               {"Textures", true},
               {"Unknown", true}});
  for (const Figures* screen : worst_first(analysis)) {
    if (rows-- == 0) break;
    const Range& calls = screen->draw_calls;
    table.add({screen->file,
               draw_call_cell(calls),
               {calls.min == calls.max ? "" : fmt::format("{}-{}", calls.min, calls.max), Ink::Dim},
               with_commas(screen->vertices),
               with_commas(screen->rebuild_vertices),
               with_commas(screen->game_objects),
               texture_text(*screen),
               {screen->unknown.empty() ? "" : std::to_string(screen->unknown.size()), Ink::Yellow}});
  }
  add_measured(table, analysis, "Measured");
  add_overdraw(table, analysis, "Overdraw", "unknown");
  return table;
}

std::string_view cause_of(const Problem& problem) {
  switch (problem.fault) {
    case Fault::LfsPointer:
      return "Git LFS pointer";
    case Fault::Binary:
      return "binary file";
    case Fault::MergeConflict:
      return "merge conflict";
    case Fault::Absent:
      return "absent file";
    case Fault::MissingPrefab:
      return "missing prefab";
    case Fault::NoMeta:
    case Fault::NoGuid:
    case Fault::DuplicateGuid:
      return "GUID fault";
    case Fault::PrefabCycle:
      return "prefab cycle";
    case Fault::PastLimit:
      return "oversized file";
    case Fault::Damaged:
      break;
  }
  return "damaged file";
}

/// LFS pointers come by the hundred and would bury the rest.
std::vector<Problem> rarest_first(std::vector<Problem> problems) {
  std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.fault == Fault::LfsPointer; });
  return problems;
}

PixelSize resolution_of(const Analysis& analysis, const Figures& screen) {
  const auto own = analysis.own_resolutions.find(screen.file);
  return own == analysis.own_resolutions.end() ? analysis.device.resolution : own->second;
}

/// The one that all screens have, or else the device's.
PixelSize main_resolution(const Analysis& analysis) {
  if (analysis.own_resolutions.empty()) return analysis.device.resolution;
  const PixelSize first = analysis.own_resolutions.begin()->second;
  const auto has_it = [&](const Figures& screen) { return resolution_of(analysis, screen) == first; };
  return std::ranges::all_of(analysis.screens, has_it) ? first : analysis.device.resolution;
}

std::string heading(const Analysis& analysis) {
  const PixelSize main = main_resolution(analysis);
  std::string text = fmt::format("{} on {} at {}x{}", counted(std::ssize(analysis.screens), "screen"),
                                 analysis.device.name, main.width, main.height);
  for (const auto& [file, own] : analysis.own_resolutions) {
    if (own != main) text += fmt::format("; {} at {}x{}", file, own.width, own.height);
  }
  return text;
}

std::string notes_text(const Analysis& analysis, const Terminal& terminal) {
  std::vector<std::string> faults;
  for (const Figures& screen : analysis.screens) {
    for (const std::string& fault : screen.faults) faults.push_back(screen.file + ": " + fault);
    for (const std::string& gap : analysis.screens.size() == 1 ? screen.unknown : std::vector<std::string>{})
      faults.push_back("Unknown: " + gap);
  }
  std::vector<std::string> problems;
  std::ranges::transform(rarest_first(analysis.problems), std::back_inserter(problems), problem_text);
  std::string text;
  for (const std::vector<std::string>* lines : {&faults, &problems}) {
    for (std::size_t index = 0; index < std::min(lines->size(), kProblemsShown); ++index)
      text += terminal.paint(Ink::Yellow, (*lines)[index]) + '\n';
    if (lines->size() > kProblemsShown)
      text += terminal.paint(Ink::Dim, fmt::format("... and {} more; --format json lists them all",
                                                   lines->size() - kProblemsShown)) +
              '\n';
  }
  return text.empty() ? text : text + '\n';
}

}  // namespace

std::vector<const Figures*> worst_first(const Analysis& analysis) {
  std::vector<const Figures*> screens;
  std::ranges::transform(analysis.screens, std::back_inserter(screens), [](const Figures& screen) { return &screen; });
  std::ranges::stable_sort(screens, std::greater{}, [](const Figures* screen) {
    return std::pair(screen->draw_calls.guess, screen->known_texture_bytes);
  });
  return screens;
}

std::string coverage_text(const Analysis& analysis) {
  std::string text = "Read " + counted(std::ssize(analysis.screens), "screen");
  if (analysis.files_without_ui > 0) text += " and " + counted(analysis.files_without_ui, "file") + " without UI";
  const auto incomplete =
      std::ranges::count_if(analysis.screens, [](const Figures& screen) { return !screen.unknown.empty(); });
  if (incomplete > 0) text += fmt::format("; {} with unknowns", incomplete);
  std::map<std::string_view, int> causes;
  for (const Problem& problem : analysis.problems) ++causes[cause_of(problem)];
  std::vector<std::string> parts;
  std::ranges::transform(causes, std::back_inserter(parts),
                         [](const auto& cause) { return counted(cause.second, cause.first); });
  return text + (parts.empty() ? ". Every file was readable." : fmt::format(". Not read: {}.", fmt::join(parts, ", ")));
}

std::string analysis_text(const Analysis& analysis, const Terminal& terminal, std::size_t rows) {
  std::string text;
  if (!analysis.screens.empty()) {
    text = terminal.paint(Ink::Dim, heading(analysis)) + "\n\n" + screen_table(analysis, rows).text(terminal);
    if (analysis.screens.size() > rows)
      text +=
          terminal.paint(Ink::Dim, fmt::format("... and {} more; --all lists them", analysis.screens.size() - rows)) +
          '\n';
    text += '\n' + terminal.paint(Ink::Dim, "`drydraw explain FILE` says why; `drydraw lint` says what to change.") +
            "\n\n";
  }
  return text + notes_text(analysis, terminal) + coverage_text(analysis) + '\n';
}

std::string analysis_markdown(const Analysis& analysis) {
  std::string text = fmt::format("## {}\n\n{}\n", markdown_text(heading(analysis)),
                                 screen_table(analysis, analysis.screens.size()).markdown());
  for (const Problem& problem : rarest_first(analysis.problems))
    text += "- " + markdown_text(problem_text(problem)) + '\n';
  return text + (analysis.problems.empty() ? "" : "\n") + coverage_text(analysis) + '\n';
}

std::string analysis_csv(const Analysis& analysis) {
  Table table({{"file"},
               {"draw_calls", true},
               {"draw_calls_min", true},
               {"draw_calls_max", true},
               {"vertices", true},
               {"game_objects", true},
               {"graphics", true},
               {"texture_bytes", true},
               {"texture_bytes_known", true},
               {"rebuild_vertices", true},
               {"unknown"}});
  using std::to_string;
  for (const Figures* screen : worst_first(analysis)) {
    const std::string known = to_string(screen->known_texture_bytes.count);
    table.add({screen->file, to_string(screen->draw_calls.guess), to_string(screen->draw_calls.min),
               to_string(screen->draw_calls.max), to_string(screen->vertices), to_string(screen->game_objects),
               to_string(screen->graphics), screen->textures_complete ? known : "", known,
               to_string(screen->rebuild_vertices), fmt::format("{}", fmt::join(screen->unknown, "; "))});
  }
  add_measured(table, analysis, "draw_calls_measured");
  add_overdraw(table, analysis, "overdraw", "");
  return table.csv();
}

std::string analysis_json(const Analysis& analysis, const ForEachIndex& for_each) {
  const PixelSize main = main_resolution(analysis);
  const auto screen = [&](std::size_t index) {
    Json object = json_of(analysis.screens[index]);
    if (analysis.with_overdraw && !analysis.screens[index].overdraw) object["overdraw"] = nullptr;
    if (const PixelSize own = resolution_of(analysis, analysis.screens[index]); own != main)
      object["resolution"] = {own.width, own.height};
    return object;
  };
  const auto problem = [&](std::size_t index) { return json_of(analysis.problems[index]); };
  return json_text(
      {{"schema", kJsonSchema}, {"device", analysis.device.name}, {"resolution", {main.width, main.height}}},
      {{"screens", analysis.screens.size(), screen}, {"problems", analysis.problems.size(), problem}}, for_each);
}

}  // namespace drydraw
