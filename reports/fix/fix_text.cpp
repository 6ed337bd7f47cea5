#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iterator>

#include "models/base/words.h"
#include "reports/fix/formats.h"

namespace drydraw::fix {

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

Json fix_totals_json(const Figures& totals) {
  Json object;
  for (const MetricRow& metric : metrics()) {
    if (metric.is_priced())
      object[fmt::format("{}{}", metric.unit == Unit::Bytes ? "known_" : "", metric.key)] = totals[metric.id].guess;
  }
  return object;
}

}  // namespace

std::string written_text(const FixOutcome& outcome, const Terminal& terminal, bool written) {
  if (outcome.changes.empty()) return "Nothing to change.\n";
  std::vector<ScreenChange> worse;
  std::ranges::copy_if(outcome.screens, std::back_inserter(worse),
                       [](const ScreenChange& row) { return row.after.draw_calls() > row.before.draw_calls(); });
  std::string text =
      worse.empty() ? "" : "These screens gain draw calls:\n" + screen_changes_text(worse, terminal, true) + '\n';
  for (const std::string& warning : outcome.warnings) text += printable(warning) + '\n';
  text += fmt::format("{} {}.", written ? "Changed" : "Would change", counted(std::ssize(outcome.changes), "file"));
  const auto& [before, after] = outcome.totals;
  for (const MetricRow& metric : metrics()) {
    if (metric.id == Metric::DrawCalls || before[metric.id].guess != after[metric.id].guess)
      text += fmt::format(" {}{}: {} -> {}.", metric.title, after[metric.id].complete() ? "" : " of known size",
                          metric.number(before[metric.id].guess), metric.number(after[metric.id].guess));
  }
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
                    {"before", fix_totals_json(outcome.totals.before)},
                    {"after", fix_totals_json(outcome.totals.after)},
                    {"problems", json_of(outcome.problems)}});
}

}  // namespace drydraw::fix
