#include <fmt/core.h>

#include "reports/weekly/formats.h"
#include "reports/weekly/tables.h"

namespace drydraw::weekly {

std::string weekly_digest(const Overview& overview) {
  constexpr std::size_t kRows = 5;
  std::string text = fmt::format("## UI cost of {}\n\n{}\n\n", markdown_text(overview.project),
                                 markdown_text(report_subtitle(overview)));
  for (const html::Tile& tile : total_tiles(overview)) {
    const std::string& difference = tile.difference;
    text += fmt::format("- {}: **{}**{}{}\n", tile.label, tile.text, tile.note.empty() ? "" : ", " + tile.note,
                        difference.empty() ? "" : " (" + difference + ')');
  }
  for (const std::string& sentence : week_sentences(overview)) text += '\n' + markdown_text(sentence) + '\n';
  const auto add = [&](std::string_view heading, const Table& table) {
    if (!table.empty()) text += fmt::format("{}\n{}", heading, table.markdown());
  };
  add("", grown_table(overview, kRows));
  add("", new_screens_table(overview, kRows));
  add("\n### Lint blocks on\n", errors_table(overview, kRows));
  add("\n### Best savings\n", savings_table(overview, kRows));
  add("\n### Largest textures\n", top_textures_table(overview, kRows));
  return text + '\n' + markdown_text(coverage_sentence(overview)) + '\n';
}

}  // namespace drydraw::weekly
