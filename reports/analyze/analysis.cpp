#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iterator>

#include "models/base/words.h"
#include "reports/analyze/formats.h"
#include "reports/common/figures_text.h"
#include "reports/common/table.h"

namespace drydraw::analyze {

namespace {

constexpr std::size_t kProblemsShown = 5;

Ink cell_ink(const Analysis& analysis, const Figures& screen, Metric metric) {
  const auto verdict = analysis.verdicts.find(screen.file);
  return verdict == analysis.verdicts.end() ? Ink::Plain : ink_of(verdict->second.standing[metric]);
}

bool has_measured_calls(const Analysis& analysis) {
  return std::ranges::any_of(analysis.screens,
                             [](const Figures& screen) { return screen.details.measured_draw_calls.has_value(); });
}

Table screen_table(const Analysis& analysis, std::size_t rows) {
  std::vector<const Figures*> screens = worst_first(analysis);
  screens.resize(std::min(screens.size(), rows));
  Table table({{"Screen"}});
  for (const Figures* screen : screens) table.add({screen->file});
  const auto add = [&](std::string_view title, const std::function<Table::Cell(const Figures&)>& cell) {
    table.add_column({std::string(title), true}, [&](std::size_t row) { return cell(*screens[row]); });
  };
  const auto blank_if_none = [](std::optional<int> count) { return count ? std::to_string(*count) : ""; };
  for (const MetricRow& metric : metrics()) {
    if (metric.id == Metric::Overdraw && !analysis.with_overdraw) continue;
    add(metric.heading, [&](const Figures& screen) {
      return Table::Cell(short_amount_text(metric.id, screen), cell_ink(analysis, screen, metric.id));
    });
    // Unity's own count goes beside the prediction, where a capture has one.
    if (metric.id == Metric::DrawCalls && has_measured_calls(analysis))
      add("Measured", [&](const Figures& screen) { return blank_if_none(screen.details.measured_draw_calls); });
    if (!metric.has_range) continue;
    add("Range", [&](const Figures& screen) {
      const Amount& amount = screen[metric.id];
      return Table::Cell(amount.min == amount.max ? "" : fmt::format("{}-{}", amount.min, amount.max), Ink::Dim);
    });
  }
  add("Unknown", [](const Figures& screen) {
    return Table::Cell(screen.unknowns == 0 ? "" : std::to_string(screen.unknowns), Ink::Yellow);
  });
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

/// The one that all screens have, or else the device's.
PixelSize main_resolution(const Analysis& analysis) {
  if (analysis.screens.empty()) return analysis.device.resolution;
  const PixelSize first = analysis.screens.front().details.resolution;
  const auto has_it = [&](const Figures& screen) { return screen.details.resolution == first; };
  return std::ranges::all_of(analysis.screens, has_it) ? first : analysis.device.resolution;
}

std::string heading(const Analysis& analysis) {
  const PixelSize main = main_resolution(analysis);
  std::string text = fmt::format("{} on {} at {}x{}", counted(std::ssize(analysis.screens), "screen"),
                                 analysis.device.name, main.width, main.height);
  for (const Figures& screen : analysis.screens) {
    if (const PixelSize own = screen.details.resolution; own != main)
      text += fmt::format("; {} at {}x{}", screen.file, own.width, own.height);
  }
  return text;
}

std::string notes_text(const Analysis& analysis, const Terminal& terminal) {
  std::vector<std::string> faults;
  for (const Figures& screen : analysis.screens) {
    for (const std::string& fault : screen.details.faults) faults.push_back(screen.file + ": " + fault);
    for (const std::string& gap : analysis.screens.size() == 1 ? screen.details.unknown : std::vector<std::string>{})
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
    return std::pair(screen->draw_calls(), screen->known_texture_bytes());
  });
  return screens;
}

std::string coverage_text(const Analysis& analysis) {
  std::string text = "Read " + counted(std::ssize(analysis.screens), "screen");
  if (analysis.files_without_ui > 0) text += " and " + counted(analysis.files_without_ui, "file") + " without UI";
  const auto incomplete =
      std::ranges::count_if(analysis.screens, [](const Figures& screen) { return screen.unknowns > 0; });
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
  std::vector<std::string> columns{
      "file",     "draw_calls",    "draw_calls_min",      "draw_calls_max",   "vertices", "game_objects",
      "graphics", "texture_bytes", "texture_bytes_known", "rebuild_vertices", "unknown"};
  if (has_measured_calls(analysis)) columns.insert(columns.begin() + 2, "draw_calls_measured");
  if (analysis.with_overdraw) columns.emplace_back("overdraw");
  columns.emplace_back("rebuild_work");
  std::vector<Json> rows;
  for (const Figures* screen : worst_first(analysis)) {
    const Details& details = screen->details;
    Json& row = rows.emplace_back(Json{{"file", screen->file},
                                       {"graphics", details.graphics},
                                       {"unknown", fmt::format("{}", fmt::join(details.unknown, "; "))}});
    put_amounts(row, *screen);
    if (details.measured_draw_calls) row["draw_calls_measured"] = *details.measured_draw_calls;
  }
  return csv_of(columns, rows);
}

std::string analysis_json(const Analysis& analysis, const ForEachIndex& for_each) {
  const PixelSize main = main_resolution(analysis);
  const auto screen = [&](std::size_t index) {
    Json object = json_of(analysis.screens[index]);
    if (analysis.with_overdraw && !object.contains("overdraw")) object["overdraw"] = nullptr;
    if (const PixelSize own = analysis.screens[index].details.resolution; own != main)
      object["resolution"] = {own.width, own.height};
    return object;
  };
  const auto problem = [&](std::size_t index) { return json_of(analysis.problems[index]); };
  return json_text(
      {{"schema", kJsonSchema}, {"device", analysis.device.name}, {"resolution", {main.width, main.height}}},
      {{"screens", analysis.screens.size(), screen}, {"problems", analysis.problems.size(), problem}}, for_each);
}

}  // namespace drydraw::analyze
