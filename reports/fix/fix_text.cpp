#include "reports/fix/fix_text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "models/base/words.h"
#include "reports/fix/trade_offs.h"

namespace drydraw {

namespace {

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

}  // namespace drydraw
