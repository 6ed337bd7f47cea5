#include <fmt/format.h>

#include <iterator>

#include "analyzer/cli/commands.h"
#include "analyzer/config/edits_file.h"
#include "analyzer/pages/explain_screen.h"
#include "analyzer/pages/project_gallery.h"
#include "analyzer/survey/experiments.h"
#include "reports/fix/formats.h"
#include "reports/html/screen_page.h"
#include "reports/whatif/formats.h"

namespace drydraw::cli {

namespace {

/// The edits that have a flag of their own, in the order they are applied.
constexpr std::array<std::string_view, 8> kFlagEdits{"show",        "hide",    "flatten-z",  "rect-mask",
                                                     "remove-mask", "isolate", "virtualise", "remove"};

struct WhatifArguments {
  std::string edits_file;
  std::vector<std::string> inline_edits;
  std::array<std::vector<std::string>, kFlagEdits.size()> flagged;
  std::string rows;
  bool no_art = false;
  bool apply = false;
  bool unsafe = false;
};

Edits edits_from_flags(const WhatifArguments& arguments) {
  Edits edits;
  for (const std::string& text : arguments.inline_edits) {
    try {
      std::ranges::copy(config::read_edits(config::TypedValue::parse(text)), std::back_inserter(edits));
    } catch (const InputError& error) {
      throw UsageError(fmt::format("--edit '{}': {}", text, error.what()));
    }
  }
  for (Edit& edit : edits) edit.line = 0;
  for (std::size_t kind = 0; kind < kFlagEdits.size(); ++kind) {
    for (const std::string& path : arguments.flagged[kind])
      edits.push_back(edit_at(std::string(kFlagEdits[kind]), path));
  }
  return edits;
}

std::string joined_name(const std::string& name, const std::string& more) {
  return name.empty() ? more : name + ", " + more;
}

/// Each experiment again for each row count.
std::vector<config::NamedEdits> with_row_counts(const std::vector<config::NamedEdits>& experiments,
                                                const std::string& rows) {
  std::vector<config::NamedEdits> result;
  for (const config::NamedEdits& experiment : experiments) {
    if (!any_has_trait(experiment.edits, EditTrait::AddsInstances))
      throw UsageError("--rows needs a 'fill' edit to change");
    for (const config::TypedValue& count : config::TypedValue::parse("rows: [" + rows + "]")["rows"].items()) {
      result.push_back({joined_name(experiment.name, count.text() + " rows"), experiment.edits});
      for (Edit& edit : result.back().edits) {
        if (has_trait(edit, EditTrait::AddsInstances))
          edit.arguments["count"] = static_cast<double>(count.integer(0, limits::kFillRows));
      }
    }
  }
  return result;
}

std::vector<config::NamedEdits> read_experiments(Invocation& run, const WhatifArguments& arguments) {
  const Edits flagged = edits_from_flags(arguments);
  if (arguments.edits_file.empty() && flagged.empty())
    throw UsageError("give --edits FILE, or a flag such as --hide PATH");
  std::vector<config::NamedEdits> experiments(1);
  try {
    if (!arguments.edits_file.empty()) experiments = config::read_edits_file(run.read_named_file(arguments.edits_file));
  } catch (const InputError& error) {
    throw UsageError(arguments.edits_file, error);
  }
  for (config::NamedEdits& experiment : experiments)
    experiment.edits.insert(experiment.edits.end(), flagged.begin(), flagged.end());
  return arguments.rows.empty() ? experiments : with_row_counts(experiments, arguments.rows);
}

/// `show` sees each with its simulations, and gets overdraw in them.
std::vector<whatif::Comparison> run_experiments(
    Invocation& run, const WhatifArguments& arguments,
    const std::function<void(const whatif::Comparison&, survey::TriedEdits&)>& show = {}) {
  const std::vector<config::NamedEdits> experiments = read_experiments(run, arguments);
  const std::string name = run.load_argument().screen->file;
  const Workspace& workspace = run.workspace();
  std::vector<whatif::Comparison> comparisons;
  for (const config::NamedEdits& experiment : experiments) {
    for (const Device& device : workspace.devices()) {
      try {
        survey::TriedEdits tried =
            survey::try_edits(workspace, workspace.load(name, device), experiment.edits, {.overdraw = show != nullptr});
        const std::string target =
            fmt::format("{} {}x{}", device.name, device.resolution.width, device.resolution.height);
        whatif::Comparison& comparison =
            comparisons.emplace_back(survey::compare_edits(workspace, tried, experiment.edits));
        comparison.name = workspace.devices().size() > 1 ? joined_name(experiment.name, target) : experiment.name;

        if (const auto noticed =
                arguments.apply ? std::nullopt : survey::unmeant_change(workspace, tried, experiment.edits))
          run.console.err << "drydraw: players could notice this: " << printable(*noticed) << '\n';
        if (show) show(comparison, tried);
      } catch (const InputError& error) {
        throw error.line() > 0 ? UsageError(arguments.edits_file, error) : UsageError(error.what());
      }
    }
  }
  return comparisons;
}

std::string comparison_page(Invocation& run, const WhatifArguments& arguments) {
  const Workspace& workspace = run.workspace();
  const pages::ProjectGallery gallery(workspace.source(), !arguments.no_art, pages::to_data_address);
  html::Page page(gallery, true);
  std::string body;
  run_experiments(run, arguments, [&](const whatif::Comparison& comparison, survey::TriedEdits& tried) {
    body += html::comparison_html(comparison, pages::explanation_of(tried.before, workspace),
                                  pages::explanation_of(tried.after, workspace), page);
  });
  return page.document("What if", body, {"debugger.js"});
}

void apply_experiment(Invocation& run, const WhatifArguments& arguments) {
  const std::vector<config::NamedEdits> experiments = read_experiments(run, arguments);
  if (experiments.size() != 1) throw UsageError("--apply takes one experiment, not several");
  const std::string name = run.load_argument().screen->file;
  const fix::FixOutcome outcome = write_back(run, false, [&](fix::Draft draft, const writeback::WriteGuard& guard) {
    return fix::plan_experiment(std::move(draft), name, experiments.front().edits, arguments.unsafe, guard);
  });
  run.console.err << fix::written_text(outcome, {}, true);
}

int run_whatif(Invocation& run, const WhatifArguments& arguments) {
  if (run.format == "text") run.emit(whatif::comparison_text(run_experiments(run, arguments), run.terminal()));
  if (run.format == "json") run.emit(whatif::comparison_json(run_experiments(run, arguments)));
  if (run.format == "html") run.emit(comparison_page(run, arguments));
  if (run.format == "markdown") run.emit(whatif::comparison_markdown(run_experiments(run, arguments)));
  if (arguments.apply) apply_experiment(run, arguments);
  return 0;
}

}  // namespace

void add_whatif(Command& program) {
  const auto arguments = std::make_shared<WhatifArguments>();
  Command command = program.add("whatif", "Try edits on a screen, and see its figures before and after",
                                "drydraw whatif Assets/UI/Shop.prefab --rect-mask Shop/Window/Items/Viewport");
  command.file()
      .option("--edits", arguments->edits_file, "A YAML file of edits, or of named experiments")
      .option("--edit", arguments->inline_edits, "One edit, as in that file: 'texture: {file: sky.png, max_size: 512}'")
      .option("--rows", arguments->rows, "Row counts to try in every 'fill' edit: 10,50,200")
      .flag("--apply", arguments->apply, "Write the edits to the project's files")
      .flag("--unsafe", arguments->unsafe,
            "With --apply, write them even where players would notice a mask, a canvas or a format");
  for (std::size_t kind = 0; kind < kFlagEdits.size(); ++kind) {
    command.option(fmt::format("--{}", kFlagEdits[kind]), arguments->flagged[kind],
                   fmt::format("The '{}' edit, on an object's path", kFlagEdits[kind]));
  }
  command.flag("--no-art", arguments->no_art, "In HTML, draw the project's images as labelled boxes");
  command.common({"text", "json", "markdown", "html"}).run([arguments](Invocation& run) {
    return run_whatif(run, *arguments);
  });
}

}  // namespace drydraw::cli
