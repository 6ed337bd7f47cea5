
#include "analyzer/cli/commands.h"
#include "analyzer/survey/texture_survey.h"
#include "analyzer/unity/bundle_entries.h"
#include "reports/textures/texture_report.h"

namespace drydraw::cli {

namespace {

struct TexturesArguments {
  std::string by;
  int top = 0;
  bool bundles = false;
  bool pixels = false;
};

void add_groups(const Workspace& workspace, textures::TextureReport& report) {
  const textures::ImportPolicy& policy = workspace.config().import_policy;
  if (report.by == "rule" && policy.empty())
    throw UsageError("--by rule needs an import_policy in drydraw.yaml; docs/memory.md has an example");
  const textures::Grouping by = report.by == "rule"     ? textures::Grouping::Rule
                                : report.by == "format" ? textures::Grouping::Format
                                                        : textures::Grouping::Folder;
  for (const textures::Inventory& inventory : report.inventories)
    report.groups.push_back(textures::group_rows(inventory, by, policy));
}

void add_bundle_copies(const Workspace& workspace, const std::vector<std::string>& paths,
                       textures::TextureReport& report) {
  const unity::ProjectAssets& assets = workspace.project().assets(workspace.device().platform);
  const textures::BundleEntries entries = unity::read_bundle_entries(assets, workspace.options().jobs);
  std::set<std::string_view> bundles;
  for (const auto& [guid, entry] : entries) bundles.insert(entry.bundle);
  report.bundle_count = static_cast<int>(bundles.size());
  report.bundle_copies = unity::bundle_copies_of(entries, assets, workspace.device());
  const std::vector<textures::TextureRow>& rows = report.inventories.front().rows;
  std::erase_if(*report.bundle_copies, [&](const textures::BundleCopy& copy) {
    const auto is_below = [&](const std::string& path) {
      return (lower_case(copy.file) + '/').starts_with(lower_case(path) + '/');
    };
    return !paths.empty() && std::ranges::none_of(paths, is_below) &&
           std::ranges::find(rows, copy.id, &textures::TextureRow::id) == rows.end();
  });
}

void add_pixel_savings(const Workspace& workspace, textures::TextureReport& report) {
  const std::vector<textures::ExaminedImage> images = survey::examine_images(workspace, report.inventories.front());
  report.images_examined = static_cast<int>(images.size());
  report.pixel_savings =
      textures::find_pixel_savings(images, workspace.project().assets(workspace.device().platform), workspace.device());
  report.pixel_total = textures::total_saving(*report.pixel_savings);
}

/// A table has no place for them, and a row already tells of its own texture.
void report_other_problems(Invocation& run, const textures::TextureReport& report) {
  std::set<std::string_view> told;
  for (const textures::TextureRow& row : report.inventories.front().rows) {
    if ((!row.unknown.empty() || !row.atlas.empty()) && report.by.empty() && !report.bundle_copies &&
        !report.pixel_savings)
      told.insert(row.file);
  }
  std::vector<Problem> others = report.problems;
  std::erase_if(others, [&](const Problem& problem) { return told.contains(problem.file); });
  print_problems(run, others);
}

int run_textures(Invocation& run, const TexturesArguments& arguments) {
  const std::array views{!arguments.by.empty(), arguments.bundles, arguments.pixels};
  if (run.format != "json" && std::ranges::count(views, true) > 1)
    throw UsageError("--by, --bundles and --pixels are different tables; give one, or use --format json");
  const Workspace& workspace = run.workspace();
  const std::vector<std::string> paths = run.paths();
  textures::TextureReport report;
  report.by = arguments.by;
  report.top = static_cast<std::size_t>(arguments.top);
  std::set<std::string> seen;
  for (const Device& device : workspace.devices()) {
    if (seen.insert(device.name).second)
      report.inventories.push_back(survey::survey_textures(workspace, paths, device));
  }
  if (!report.by.empty()) add_groups(workspace, report);
  if (arguments.bundles) add_bundle_copies(workspace, paths, report);
  if (arguments.pixels) add_pixel_savings(workspace, report);
  report.problems = workspace.problems();
  run.emit(run.format == "json" ? textures::textures_json(report)
                                : textures::textures_table(report, run.format, run.terminal()));
  if (run.format != "json") report_other_problems(run, report);
  return 0;
}

}  // namespace

void add_textures(Command& program) {
  const auto arguments = std::make_shared<TexturesArguments>();
  program
      .add("textures", "Size, format and memory of each texture; for a screen, of those it holds, and why",
           "drydraw textures Assets/Art --device mali-400,iphone --top 20")
      .paths()
      .option("--by", arguments->by, "Sum by import rule, format or folder", {"rule", "format", "folder"})
      .option("--top", arguments->top, "List only this many of the largest", 1, 1'000'000)
      .flag("--bundles", arguments->bundles, "List what is copied into several AssetBundles or Addressables groups")
      .flag("--pixels", arguments->pixels, "Decode the images, and list duplicates and art that could be smaller")
      .common({"text", "json", "csv", "markdown"})
      .run([arguments](Invocation& run) { return run_textures(run, *arguments); });
}

}  // namespace drydraw::cli
