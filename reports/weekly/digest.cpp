#include "reports/weekly/digest.h"

#include <fmt/core.h>

#include "reports/weekly/tables.h"

namespace drydraw {

std::string weekly_digest(const Overview& overview) {
  constexpr std::size_t kRows = 5;
  const Week week(overview);
  std::string text = fmt::format("## UI cost of {}\n\n{}\n\n", markdown_text(overview.project),
                                 markdown_text(report_subtitle(overview)));
  for (const Tile& tile : total_tiles(overview, week)) {
    const std::string difference = difference_words(tile.value - tile.before.value_or(tile.value), tile.words);
    text += fmt::format("- {}: **{}**{}{}\n", tile.label, tile.words(tile.value),
                        tile.note.empty() ? "" : ", " + tile.note, difference.empty() ? "" : " (" + difference + ')');
  }
  for (const std::string& sentence : week_sentences(overview, week)) text += '\n' + markdown_text(sentence) + '\n';
  const auto add = [&](std::string_view heading, const Table& table) {
    if (!table.empty()) text += fmt::format("{}\n{}", heading, table.markdown());
  };
  add("", grown_table(week, kRows));
  add("", new_screens_table(week, kRows));
  add("\n### Best savings\n", savings_table(overview, kRows));
  add("\n### Largest textures\n", top_textures_table(overview, kRows));
  return text + '\n' + markdown_text(coverage_sentence(overview)) + '\n';
}

}  // namespace drydraw
