#include <fmt/format.h>

#include <iterator>

#include "analyzer/cli/commands.h"
#include "analyzer/cli/write_back.h"
#include "analyzer/config/edits_file.h"
#include "analyzer/pages/explain_screen.h"
#include "analyzer/pages/project_gallery.h"
#include "analyzer/survey/experiments.h"
#include "models/base/limits.h"
#include "models/edits/edit_kinds.h"
#include "reports/fix/fix_text.h"
#include "reports/html/screen_page.h"
#include "reports/whatif/comparison_report.h"

namespace drydraw {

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
};

Edits edits_from_flags(const WhatifArguments& arguments) {
  Edits edits;
  for (const std::string& text : arguments.inline_edits) {
    try {
      std::ranges::copy(read_edits(TypedValue::parse(text)), std::back_inserter(edits));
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
std::vector<NamedEdits> with_row_counts(const std::vector<NamedEdits>& experiments, const std::string& rows) {
  std::vector<NamedEdits> result;
  for (const NamedEdits& experiment : experiments) {
    if (!any_has_trait(experiment.edits, EditTrait::AddsInstances))
      throw UsageError("--rows needs a 'fill' edit to change");
    for (const TypedValue& count : TypedValue::parse("rows: [" + rows + "]")["rows"].items()) {
      result.push_back({joined_name(experiment.name, count.text() + " rows"), experiment.edits});
      for (Edit& edit : result.back().edits) {
        if (has_trait(edit, EditTrait::AddsInstances))
          edit.arguments["count"] = static_cast<double>(count.integer(0, limits::kFillRows));
      }
    }
  }
  return result;
}

std::vector<NamedEdits> read_experiments(Invocation& run, const WhatifArguments& arguments) {
  const Edits flagged = edits_from_flags(arguments);
  if (arguments.edits_file.empty() && flagged.empty())
    throw UsageError("give --edits FILE, or a flag such as --hide PATH");
  std::vector<NamedEdits> experiments(1);
  try {
    if (!arguments.edits_file.empty()) experiments = read_edits_file(run.read_named_file(arguments.edits_file));
  } catch (const InputError& error) {
    throw UsageError(arguments.edits_file, error);
  }
  for (NamedEdits& experiment : experiments)
    experiment.edits.insert(experiment.edits.end(), flagged.begin(), flagged.end());
  return arguments.rows.empty() ? experiments : with_row_counts(experiments, arguments.rows);
}

/// `show` sees each with its simulations, and gets overdraw in them.
std::vector<Comparison> run_experiments(Invocation& run, const WhatifArguments& arguments,
                                        const std::function<void(const Comparison&, TriedEdits&)>& show = {}) {
  const std::vector<NamedEdits> experiments = read_experiments(run, arguments);
  const std::string name = run.load_argument().screen->file;
  const Workspace& workspace = run.workspace();
  std::vector<Comparison> comparisons;
  for (const NamedEdits& experiment : experiments) {
    for (const Device& device : workspace.devices()) {
      try {
        TriedEdits tried =
            try_edits(workspace, workspace.load(name, device), experiment.edits, {.overdraw = show != nullptr});
        const std::string target =
            fmt::format("{} {}x{}", device.name, device.resolution.width, device.resolution.height);
        Comparison& comparison = comparisons.emplace_back(compare_edits(workspace, tried, experiment.edits));
        comparison.name = workspace.devices().size() > 1 ? joined_name(experiment.name, target) : experiment.name;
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
  const ProjectGallery gallery(workspace.source(), !arguments.no_art, to_data_address);
  Page page(gallery, true);
  std::string body;
  run_experiments(run, arguments, [&](const Comparison& comparison, TriedEdits& tried) {
    body += comparison_html(comparison, explanation_of(tried.before, workspace), explanation_of(tried.after, workspace),
                            page);
  });
  return page.document("What if", body, {"debugger.js"});
}

void apply_experiment(Invocation& run, const WhatifArguments& arguments) {
  const std::vector<NamedEdits> experiments = read_experiments(run, arguments);
  if (experiments.size() != 1) throw UsageError("--apply takes one experiment, not several");
  const std::string name = run.load_argument().screen->file;
  const FixOutcome outcome = write_back(run, false, [&](Draft draft, const WriteGuard& guard) {
    return plan_experiment(std::move(draft), name, experiments.front().edits, guard);
  });
  run.console.err << written_text(outcome, {}, true);
}

int run_whatif(Invocation& run, const WhatifArguments& arguments) {
  if (run.format == "text") run.emit(comparison_text(run_experiments(run, arguments), run.terminal()));
  if (run.format == "json") run.emit(comparison_json(run_experiments(run, arguments)));
  if (run.format == "html") run.emit(comparison_page(run, arguments));
  if (run.format == "markdown") run.emit(comparison_markdown(run_experiments(run, arguments)));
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
      .flag("--apply", arguments->apply, "Write the edits to the project's files");
  for (std::size_t kind = 0; kind < kFlagEdits.size(); ++kind) {
    command.option(fmt::format("--{}", kFlagEdits[kind]), arguments->flagged[kind],
                   fmt::format("The '{}' edit, on an object's path", kFlagEdits[kind]));
  }
  command.flag("--no-art", arguments->no_art, "In HTML, draw the project's images as labelled boxes");
  command.common({"text", "json", "markdown", "html"}).run([arguments](Invocation& run) {
    return run_whatif(run, *arguments);
  });
}

}  // namespace drydraw
