#include "reports/fix_text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "models/edits/edit_kinds.h"
#include "models/memory/formats.h"
#include "models/ui/spelling.h"
#include "reports/json.h"
#include "reports/table.h"

namespace drydraw {

namespace {

constexpr std::size_t kShownFixes = 20;
constexpr std::array kAtlasRoles{"shared", "feature", "extended", "split off"};

std::size_t shown_count(std::size_t count, bool all) { return all ? count : std::min(count, kShownFixes); }
std::string rest_line(std::size_t count, bool all) {
  return shown_count(count, all) == count ? "" : fmt::format("and {} more; --all lists them\n", count - kShownFixes);
}

std::string fix_records_text(const std::vector<FixRecord>& records, const std::string& verb, const Terminal& terminal,
                             bool all) {
  std::string text;
  for (std::size_t index = 0; index < shown_count(records.size(), all); ++index) {
    const FixRecord& record = records[index];
    const bool made = record.refusal.empty();
    text += fmt::format("{} {} {}\n  {}\n", terminal.paint(made ? Ink::Green : Ink::Yellow, verb),
                        terminal.paint(Ink::Bold, record.file), terminal.paint(Ink::Dim, '[' + record.rule + ']'),
                        printable(record.message));
    if (!made)
      text += fmt::format("  {}: {}\n", record.unsafe ? "needs --unsafe" : "reason", printable(record.refusal));
  }
  return text + rest_line(records.size(), all);
}

std::string screen_changes_text(const std::vector<ScreenTradeOff>& screens, const Terminal& terminal, bool all) {
  Table table({{"Screen"}, {"Draw calls", true}, {"After", true}, {"Textures", true}, {"After", true}});
  const auto ink = [](auto before, auto after) {
    return after < before ? Ink::Green : after > before ? Ink::Yellow : Ink::Plain;
  };
  for (std::size_t index = 0; index < shown_count(screens.size(), all); ++index) {
    const ScreenTradeOff& row = screens[index];
    table.add({row.screen,
               with_commas(row.draw_calls_before),
               {with_commas(row.draw_calls_after), ink(row.draw_calls_before, row.draw_calls_after)},
               to_text(row.bytes_before),
               {to_text(row.bytes_after), ink(row.bytes_before, row.bytes_after)}});
  }
  return table.empty() ? "" : table.text(terminal) + rest_line(screens.size(), all);
}

Json screen_changes_json(const std::vector<ScreenTradeOff>& screens) {
  Json list = Json::array();
  for (const ScreenTradeOff& row : screens) {
    list.push_back({{"file", row.screen},
                    {"draw_calls_before", row.draw_calls_before},
                    {"draw_calls_after", row.draw_calls_after},
                    {"known_texture_bytes_before", row.bytes_before.count},
                    {"known_texture_bytes_after", row.bytes_after.count}});
  }
  return list;
}

Json fix_records_json(const std::vector<FixRecord>& records) {
  Json list = Json::array();
  for (const FixRecord& record : records) {
    list.push_back({{"rule", record.rule}, {"file", record.file}, {"message", record.message}});
    if (!record.refusal.empty()) list.back().update({{"reason", record.refusal}, {"needs_unsafe", record.unsafe}});
  }
  return list;
}

Json fix_totals_json(const FixTotals& totals) {
  return {{"draw_calls", totals.draw_calls},
          {"known_texture_bytes", totals.texture_bytes.count},
          {"rebuild_vertices", totals.rebuild_vertices}};
}

std::string planned_atlases_text(const AtlasPlan& plan, const Terminal& terminal) {
  Table table(
      {{"Atlas"}, {"Role"}, {"Images", true}, {"Page"}, {"Format"}, {"Full", true}, {"Size", true}, {"Screens", true}});
  int newly_compressed = 0;
  for (const PlannedAtlas& atlas : plan.atlases) {
    table.add({atlas.name, kAtlasRoles[static_cast<std::size_t>(atlas.role)], with_commas(std::ssize(atlas.images)),
               fmt::format("{}x{}", atlas.page.size.width, atlas.page.size.height), format_name(atlas.page.format),
               fmt::format("{:.0f}%", 100 * atlas.fill), to_text(atlas.bytes), with_commas(atlas.screens)});
    newly_compressed += atlas.newly_compressed;
  }
  std::string text = table.text(terminal) + fmt::format("Page sizes are estimates. No screen grows by more than {}.\n",
                                                        to_text(plan.allowance));
  if (newly_compressed > 0)
    text += fmt::format("Check the look of {} that packing would compress for the first time.\n",
                        counted(newly_compressed, "image"));
  return text;
}

}  // namespace

std::string written_text(const FixOutcome& outcome, const Terminal& terminal, bool written) {
  if (outcome.changes.empty()) return "Nothing to change.\n";
  std::vector<ScreenTradeOff> worse;
  std::ranges::copy_if(outcome.screens, std::back_inserter(worse),
                       [](const ScreenTradeOff& row) { return row.draw_calls_after > row.draw_calls_before; });
  std::string text =
      worse.empty() ? "" : "These screens gain draw calls:\n" + screen_changes_text(worse, terminal, true) + '\n';
  text += fmt::format("{} {}. Draw calls: {} -> {}. Textures of known size: {} -> {}.",
                      written ? "Changed" : "Would change", counted(std::ssize(outcome.changes), "file"),
                      with_commas(outcome.before.draw_calls), with_commas(outcome.after.draw_calls),
                      to_text(outcome.before.texture_bytes), to_text(outcome.after.texture_bytes));
  if (outcome.before.rebuild_vertices != outcome.after.rebuild_vertices)
    text += fmt::format(" Vertices rebuilt a frame: {} -> {}.", with_commas(outcome.before.rebuild_vertices),
                        with_commas(outcome.after.rebuild_vertices));
  return text + '\n';
}

std::string fix_text(const FixOutcome& outcome, const Terminal& terminal, bool written, bool all) {
  const std::string records = fix_records_text(outcome.made, written ? "fixed" : "would fix", terminal, all) +
                              fix_records_text(outcome.left, "left", terminal, all);
  return records + (records.empty() ? "" : "\n") + written_text(outcome, terminal, written);
}

std::string fix_json(const FixOutcome& outcome, bool written) {
  Json files = Json::array();
  for (const FileUpdate& change : outcome.changes) files.push_back(change.path);
  return json_text({{"schema", kJsonSchema},
                    {"written", written},
                    {"fixed", fix_records_json(outcome.made)},
                    {"left", fix_records_json(outcome.left)},
                    {"files", files},
                    {"screens", screen_changes_json(outcome.screens)},
                    {"before", fix_totals_json(outcome.before)},
                    {"after", fix_totals_json(outcome.after)},
                    {"problems", json_of(outcome.problems)}});
}

std::string atlas_plan_text(const AtlasPlan& plan, const Terminal& terminal, bool all) {
  std::string text = plan.atlases.empty() ? "No atlas would save a draw call within the allowance.\n"
                                          : planned_atlases_text(plan, terminal) + '\n' +
                                                screen_changes_text(plan.screens, terminal, all);
  if (!plan.loose.empty()) text += "\nLeft loose:\n";
  for (const auto& [reason, files] : plan.loose)
    text += fmt::format("  {}: {}\n", reason, printable(listed(files, all ? files.size() : 2)));
  if (!plan.copies.empty()) text += "\nWorth duplicating, which --apply does not do:\n";
  for (std::size_t index = 0; index < shown_count(plan.copies.size(), all); ++index) {
    const PlannedCopy& copy = plan.copies[index];
    text += fmt::format("  {} saves {} and {} with\n    - {}\n", printable(copy.screen),
                        counted(copy.draw_calls_saved, "draw call"), to_text(copy.bytes_saved),
                        printable(to_yaml(copy.edit)));
  }
  return text + rest_line(plan.copies.size(), all);
}

std::string atlas_plan_json(const AtlasPlan& plan) {
  Json atlases = Json::array();
  for (const PlannedAtlas& atlas : plan.atlases) {
    atlases.push_back({{"name", atlas.name},
                       {"role", kAtlasRoles[static_cast<std::size_t>(atlas.role)]},
                       {"images", atlas.images},
                       {"width", atlas.page.size.width},
                       {"height", atlas.page.size.height},
                       {"format", format_name(atlas.page.format)},
                       {"resident_bytes", atlas.bytes.count},
                       {"screens", atlas.screens}});
  }
  Json copies = Json::array();
  for (const PlannedCopy& copy : plan.copies) {
    copies.push_back(
        {{"file", copy.screen},
         {"edits", json_of(Edits{copy.edit})},
         {"saving", {{"draw_calls", copy.draw_calls_saved}, {"known_texture_bytes", copy.bytes_saved.count}}}});
  }
  return json_text({{"schema", kJsonSchema},
                    {"allowance_bytes", plan.allowance.count},
                    {"atlases", atlases},
                    {"edits", json_of(plan.edits())},
                    {"screens", screen_changes_json(plan.screens)},
                    {"loose", plan.loose},
                    {"copies", copies}});
}

}  // namespace drydraw
