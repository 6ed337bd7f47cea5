#include <bit>

#include "analyzer/cli/commands.h"
#include "reports/fix/formats.h"

namespace drydraw::cli {

namespace {

struct AtlasArguments {
  int allowance_kib = 1024;
  int max_size = atlas::AtlasPlanOptions{}.max_size;
  bool loose_only = false;
  bool unsafe = false;
  bool apply = false;
  bool diff = false;
  bool all = false;
};

int run_atlas_plan(Invocation& run, const AtlasArguments& arguments) {
  if (!std::has_single_bit(static_cast<unsigned>(arguments.max_size)))
    throw UsageError("--max-size must be a power of two");
  if (run.arguments.size() > 1 ||
      (!run.arguments.empty() && !std::filesystem::is_directory(run.resolve(run.arguments.front()))))
    throw UsageError("atlases are planned for a whole project; give its folder, or no PATH");
  run.no_cache = run.no_cache || arguments.diff;
  atlas::AtlasPlan plan;
  const bool writes = arguments.apply && !arguments.diff;
  const fix::FixOutcome outcome = write_back(run, !writes, [&](fix::Draft draft, const writeback::WriteGuard& guard) {
    return fix::plan_atlas_files(
        std::move(draft),
        {Bytes{arguments.allowance_kib} * 1024, arguments.max_size, arguments.loose_only, arguments.unsafe}, guard,
        plan);
  });
  if (!plan.obstacle.empty() && (arguments.apply || arguments.diff))
    throw UsageError("nothing was written. " + plan.obstacle);
  const std::string totals = arguments.apply || arguments.diff ? fix::written_text(outcome, {}, writes) : "";
  if (arguments.diff || run.format == "json") {
    run.emit(arguments.diff ? patch_of(run, outcome) : fix::atlas_plan_json(plan));
    run.console.err << totals;
  } else {
    run.emit(fix::atlas_plan_text(plan, run.terminal(), arguments.all) + (totals.empty() ? "" : '\n' + totals));
  }
  return 0;
}

}  // namespace

void add_atlas(Command& program) {
  const auto arguments = std::make_shared<AtlasArguments>();
  program.add("atlas", "Plan sprite atlases", "drydraw atlas plan")
      .add("plan", "Propose shared and per-feature atlases for the whole project",
           "drydraw atlas plan --allowance-kib 512 --apply")
      .paths()
      .option("--allowance-kib", arguments->allowance_kib,
              "The most that any screen's textures may grow (default: 1024)", 0, 1 << 20)
      .option("--max-size", arguments->max_size, "The largest page side (default: 2048)", 256, 8192)
      .flag("--loose-only", arguments->loose_only, "Only pack loose images: move no packed sprite, and copy none")
      .flag("--unsafe", arguments->unsafe, "Also copy art, compress uncompressed images and turn the Sprite Packer on")
      .flag("--apply", arguments->apply, "Write the atlases and the copies")
      .flag("--diff", arguments->diff, "Print them as a patch for `git apply`, and write nothing")
      .flag("--all", arguments->all, "List every screen and loose image")
      .common({"text", "json"})
      .run([arguments](Invocation& run) { return run_atlas_plan(run, *arguments); });
}

}  // namespace drydraw::cli
