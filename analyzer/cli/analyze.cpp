
#include "analyzer/cli/commands.h"
#include "analyzer/lint/lint.h"
#include "models/base/strings.h"
#include "models/figures/totals.h"
#include "models/ui/capture.h"
#include "reports/analyze/formats.h"

namespace drydraw::cli {

namespace {

struct AnalyzeArguments {
  bool elements = false;
  bool overdraw = false;
  bool all = false;
};

analyze::Analysis analyze(Invocation& run, const Device& device, const AnalyzeArguments& arguments) {
  const Workspace& workspace = run.workspace();
  survey::Wants wants{.overdraw = arguments.overdraw, .visit = [&](survey::State& state) {
                        const Screen& screen = *state.loaded.screen;
                        if (screen.capture && screen.capture->draw_calls >= 0)
                          state.figures.details.measured_draw_calls = screen.capture->draw_calls;
                        if (arguments.elements && state.figures.has_ui)
                          state.figures.details.elements = element_rects(screen, state.cost.layout);
                      }};
  const bool paints = run.format == "text" && run.terminal().color && workspace.devices().size() == 1;
  if (paints) wants.rules.wanted = [](const rules::Rule& rule, rules::Level) { return rule.is_budget; };
  survey::Survey survey = survey::take_survey(workspace, {workspace.screen_names(run.paths())}, device, wants);
  analyze::Analysis analysis{.device = device, .problems = workspace.problems(), .with_overdraw = arguments.overdraw};
  if (paints) analysis.verdicts = lint::judge(workspace, survey).verdicts;
  analysis.screens = survey.take_screens();
  analysis.files_without_ui = static_cast<int>(survey.files.size() - analysis.screens.size());
  if (run.paths().empty()) find_exclusive_textures(analysis.screens);
  return analysis;
}

/// Reports the files that were named themselves and gave no screen. Returns whether one could not be read.
bool report_named_files(Invocation& run, const analyze::Analysis& analysis) {
  bool failed = false;
  for (const std::string& path : run.paths()) {
    const auto is_named = [&](const auto& entry) { return equal_ignoring_case(entry.file, path); };
    if (std::ranges::any_of(analysis.screens, is_named)) continue;
    for (const Problem& problem : analysis.problems) {
      if (!is_named(problem) || problem.fault == Fault::NoMeta) continue;
      run.console.err << "drydraw: " << printable(problem_text(problem)) << '\n';
      failed = true;
    }
  }
  return failed;
}

int run_analyze(Invocation& run, const AnalyzeArguments& arguments) {
  constexpr std::size_t kRowsShown = 20;
  const analyze::Analysis analysis = analyze(run, run.workspace().device(), arguments);
  const std::size_t rows = arguments.all ? analysis.screens.size() : kRowsShown;
  if (const std::vector<Device>& devices = run.workspace().devices(); devices.size() > 1) {
    std::vector<analyze::Analysis> analyses{analysis};
    for (std::size_t index = 1; index < devices.size(); ++index)
      analyses.push_back(analyze(run, devices[index], arguments));
    run.emit(analyze::device_columns(analyses, run.format, run.terminal(), rows));
    return report_named_files(run, analysis) ? 2 : 0;
  }
  const Timed timed(Phase::Output);
  if (run.format == "json")
    run.emit(analyze::analysis_json(
        analysis, [&](std::size_t count, const auto& work) { parallel_for(count, run.options.jobs, work); }));
  if (run.format == "csv") run.emit(analyze::analysis_csv(analysis));
  if (run.format == "markdown") run.emit(analyze::analysis_markdown(analysis));
  if (run.format == "text") run.emit(analyze::analysis_text(analysis, run.terminal(), rows));
  if (run.format == "csv" && !analysis.problems.empty()) run.console.err << analyze::coverage_text(analysis) << '\n';
  return report_named_files(run, analysis) ? 2 : 0;
}

}  // namespace

void add_analyze(Command& program) {
  const auto arguments = std::make_shared<AnalyzeArguments>();
  program
      .add("analyze", "Draw calls, vertices, rebuild cost and texture memory of each screen",
           "drydraw analyze Assets/UI --device mali-400")
      .paths()
      .flag("--all", arguments->all, "List every screen in the text table, not only the worst")
      .flag("--elements", arguments->elements, "Add each element's rectangle to the JSON")
      .flag("--overdraw", arguments->overdraw, "Add the screens' worth of pixels that each screen fills")
      .common({"text", "json", "csv", "markdown"})
      .run([arguments](Invocation& run) { return run_analyze(run, *arguments); });
}

}  // namespace drydraw::cli
