#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/edits/edit_kinds.h"
#include "models/memory/formats.h"
#include "reports/common/table.h"
#include "reports/fix/formats.h"

namespace drydraw::fix {

namespace {

constexpr std::array kAtlasRoles{"shared", "feature", "extended", "split off"};

std::string planned_atlases_text(const atlas::AtlasPlan& plan, const Terminal& terminal) {
  Table table(
      {{"Atlas"}, {"Role"}, {"Images", true}, {"Page"}, {"Format"}, {"Full", true}, {"Size", true}, {"Screens", true}});
  int newly_compressed = 0;
  for (const atlas::PlannedAtlas& atlas : plan.atlases) {
    table.add({atlas.name, kAtlasRoles[static_cast<std::size_t>(atlas.role)], with_commas(std::ssize(atlas.images)),
               fmt::format("{}x{}", atlas.page.size.width, atlas.page.size.height),
               memory::format_name(atlas.page.format), fmt::format("{:.0f}%", 100 * atlas.fill), to_text(atlas.bytes),
               with_commas(atlas.screens)});
    newly_compressed += atlas.newly_compressed;
  }
  std::string text = table.empty() ? "" : table.text(terminal);
  if (!plan.woken.empty())
    text += fmt::format("Turning the Sprite Packer on wakes {}, without rotation or tight packing.\n",
                        printable(listed(plan.woken, 3)));
  text += fmt::format("Page sizes are estimates. {} screen grows by more than {}.\n",
                      plan.woken.empty() ? "No" : "Beyond that, no", to_text(plan.allowance));
  if (newly_compressed > 0)
    text += fmt::format("Check the look of {} that packing would compress for the first time.\n",
                        counted(newly_compressed, "image"));
  return text;
}

std::string moves_text(const atlas::AtlasPlan& plan, bool all) {
  std::string text;
  for (const atlas::PlannedAtlas& atlas : plan.atlases) {
    for (const auto& [source, files] : atlas.taken_from) {
      text += fmt::format("  from {} to {}: {}\n", printable(source), printable(atlas.name),
                          printable(listed(files, all ? files.size() : 2)));
    }
  }
  return text.empty() ? "" : "\nMoved:\n" + text;
}

std::string copies_text(const std::vector<atlas::PlannedCopy>& copies, bool all) {
  std::string text =
      copies.empty() ? "" : fmt::format("\nCopied for one screen, into {}:\n", folder_of(atlas::kCopiesFolder));
  for (std::size_t index = 0; index < shown_count(copies.size(), all); ++index) {
    const atlas::PlannedCopy& copy = copies[index];
    text += fmt::format("  {} saves {} and {} with\n    - {}\n", printable(copy.screen),
                        counted(copy.draw_calls_saved, "draw call"), to_text(copy.bytes_saved),
                        printable(to_yaml(copy.edit)));
  }
  return text + rest_line(copies.size(), all);
}

}  // namespace

std::string atlas_plan_text(const atlas::AtlasPlan& plan, const Terminal& terminal, bool all) {
  if (!plan.obstacle.empty()) return printable(plan.obstacle) + '\n';
  std::string text = plan.atlases.empty() && plan.copies.empty() && plan.woken.empty()
                         ? "No atlas would save a draw call within the allowance.\n"
                         : planned_atlases_text(plan, terminal) + '\n' +
                               screen_changes_text(plan.screens, terminal, all) + moves_text(plan, all) +
                               copies_text(plan.copies, all);
  if (!plan.loose.empty()) text += "\nLeft loose:\n";
  for (const auto& [reason, files] : plan.loose)
    text += fmt::format("  {}: {}\n", reason, printable(listed(files, all ? files.size() : 2)));
  return text;
}

std::string atlas_plan_json(const atlas::AtlasPlan& plan) {
  Json atlases = Json::array();
  for (const atlas::PlannedAtlas& atlas : plan.atlases) {
    atlases.push_back({{"name", atlas.name},
                       {"role", kAtlasRoles[static_cast<std::size_t>(atlas.role)]},
                       {"images", atlas.images},
                       {"taken_from", atlas.taken_from},
                       {"width", atlas.page.size.width},
                       {"height", atlas.page.size.height},
                       {"format", memory::format_name(atlas.page.format)},
                       {"resident_bytes", atlas.bytes.count},
                       {"screens", atlas.screens}});
  }
  Json copies = Json::array();
  for (const atlas::PlannedCopy& copy : plan.copies) {
    copies.push_back(
        {{"file", copy.screen},
         {"edits", json_of(Edits{copy.edit})},
         {"saving", {{"draw_calls", copy.draw_calls_saved}, {"known_texture_bytes", copy.bytes_saved.count}}}});
  }
  return json_text({{"schema", kJsonSchema},
                    {"allowance_bytes", plan.allowance.count},
                    {"obstacle", plan.obstacle.empty() ? Json() : Json(plan.obstacle)},
                    {"woken", plan.woken},
                    {"atlases", atlases},
                    {"edits", json_of(plan.edits())},
                    {"screens", screen_changes_json(plan.screens)},
                    {"loose", plan.loose},
                    {"copies", copies}});
}

}  // namespace drydraw::fix
