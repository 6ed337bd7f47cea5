#include "reports/weekly/first_page.h"

#include <fmt/format.h>

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/memory/formats.h"
#include "reports/common/figures_text.h"
#include "reports/common/palette.h"
#include "reports/html/markup.h"
#include "reports/html/template.h"
#include "reports/weekly/chart.h"
#include "reports/weekly/tables.h"
#include "reports/weekly/treemap.h"

namespace drydraw {

namespace {

using Links = std::map<std::string, ScreenLinks>;
using Figure = std::optional<std::int64_t>;

constexpr std::size_t kTopRows = 10;
constexpr std::size_t kChartLines = 4;
constexpr std::size_t kMostAtlases = 48;

std::vector<Chart::Date> chart_dates(const Overview& overview) {
  std::vector<Chart::Date> dates;
  const Snapshot* before = nullptr;
  const auto add = [&](const Snapshot& snapshot) {
    dates.push_back({snapshot.day(),
                     before == nullptr ? "" : fmt::format("{}", fmt::join(marks_between(*before, snapshot), "; "))});
    before = &snapshot;
  };
  std::ranges::for_each(overview.earlier, add);
  add(overview.now);
  return dates;
}

std::vector<Chart> trend_charts(const Overview& overview, const std::vector<Chart::Date>& dates) {
  const Budgets& budgets = overview.budgets;
  const auto scaled = [](std::optional<double> budget, double unit) {
    return budget ? Figure(std::llround(*budget * unit)) : std::nullopt;
  };
  const std::string bound = knows_all_sizes(overview) ? "" : " (known sizes only)";
  const auto highest = [&](const FigureOf& figure) { return highest_trends(overview, figure, kChartLines); };
  return {
      {"Draw calls, in all",
       dates,
       {total_trend(overview, [](const SnapshotTotals& totals) { return totals.draw_calls.guess; })},
       {},
       with_commas},
      {"Texture memory, in all" + bound,
       dates,
       {total_trend(overview, [](const SnapshotTotals& totals) { return totals.known_texture_bytes.count; })},
       {},
       bytes_words},
      {"GameObjects, in all", dates, {total_trend(overview, &SnapshotTotals::game_objects)}, {}, with_commas},

      {"Most draw calls", dates, highest([](const ScreenRecord& screen) { return screen.draw_calls.guess; }),
       budgets.draw_calls, with_commas},
      {"Most texture memory" + bound, dates,
       highest([](const ScreenRecord& screen) { return screen.known_texture_bytes.count; }),
       scaled(budgets.texture_mib, kMebibyte.count), bytes_words},
      {"Most GameObjects in a scene", dates, highest([](const ScreenRecord& screen) {
         return screen.kind == Screen::Kind::Scene ? Figure(screen.game_objects) : std::nullopt;
       }),
       budgets.game_objects, with_commas},
      {"Most rebuilt a frame", dates, highest(&ScreenRecord::rebuild_vertices), budgets.rebuild_vertices, with_commas},
      {"Most overdraw", dates, highest([](const ScreenRecord& screen) {
         return screen.overdraw ? Figure(to_hundredths(*screen.overdraw)) : std::nullopt;
       }),
       scaled(budgets.overdraw, 100), hundredths_words}};
}

std::vector<Blanks> chart_rows(const std::vector<Chart>& charts) {
  std::vector<Blanks> rows;
  for (const Chart& chart : charts) {
    std::vector<Blanks> legend;
    for (const Trend& line : chart.lines) {
      const std::int64_t value = line.values.back().value_or(0);
      legend.push_back({{"color", series_color(static_cast<int>(legend.size()))},
                        {"name", file_stem(line.name)},
                        {"value", chart.words(value)},
                        flag_blank("over", chart.budget && value > *chart.budget)});
    }
    if (!legend.empty())
      rows.push_back({{"title", chart.title},
                      {"budget", chart.budget ? chart.words(*chart.budget) : ""},
                      {"chart", chart.dates.size() > 1 ? chart_svg(chart) : ""},
                      {"legend", std::move(legend)}});
  }
  return rows;
}

Blanks screen_row(const Figures& screen, const Budgets& budgets, const ScreenLinks& links) {
  std::vector<Blanks> cells;
  const auto add = [&](double value, const std::string& text, auto budget) {
    cells.push_back({{"value", fmt::format("{}", value)},
                     {"text", text},
                     flag_blank("over", budget && value > static_cast<double>(*budget))});
  };
  add(screen.draw_calls.guess, range_text(screen.draw_calls), budgets.draw_calls);
  add(static_cast<double>(screen.known_texture_bytes.count) / kMebibyte.count,
      held_words(screen.known_texture_bytes, screen.textures_complete), budgets.texture_mib);
  add(static_cast<double>(screen.vertices), with_commas(screen.vertices), budgets.vertices);
  add(static_cast<double>(screen.rebuild_vertices), with_commas(screen.rebuild_vertices), budgets.rebuild_vertices);
  add(screen.overdraw.value_or(-1), screen.overdraw ? hundredths_words(to_hundredths(*screen.overdraw)) : "unknown",
      budgets.overdraw);
  add(screen.game_objects, with_commas(screen.game_objects), budgets.game_objects);
  add(static_cast<double>(screen.unknown.size()), screen.unknown.empty() ? "" : with_commas(std::ssize(screen.unknown)),
      Figure());
  return {{"name", file_stem(screen.file)},
          {"file", screen.file},
          {"page", links.page},
          {"thumbnail", links.thumbnail},
          {"cells", std::move(cells)}};
}

std::vector<Blanks> screen_rows(const Overview& overview, const Links& links) {
  std::vector<const Figures*> screens;
  for (const Figures& screen : overview.devices.front().screens) screens.push_back(&screen);
  std::ranges::stable_sort(screens, std::greater{}, [](const Figures* screen) { return screen->draw_calls.guess; });
  std::vector<Blanks> rows;
  rows.reserve(screens.size());
  for (const Figures* screen : screens)
    rows.push_back(
        screen_row(*screen, overview.budgets, links.contains(screen->file) ? links.at(screen->file) : ScreenLinks{}));
  return rows;
}

std::string sheet_svg(const AtlasSheet::Sheet& sheet) {
  std::string path;
  for (const Rect& rect : sheet.sprites)
    path += fmt::format("M{0} {1}h{2}v{3}h-{2}z", svg_number(rect.position.x), svg_number(rect.position.y),
                        svg_number(std::abs(rect.size.x)), svg_number(rect.size.y));
  const MarkupTree markup;
  const Tag svg = markup.root().add(
      "svg", {{"class", "sheet"}, {"viewBox", svg_view_box({{}, sheet.size.vec()})}, {"aria-hidden", "true"}});
  svg.add("rect").place({{}, sheet.size.vec()});
  svg.add("path", {{"d", path}});
  return markup.text();
}

std::vector<Blanks> atlas_rows(const Overview& overview, const Links& links) {
  std::vector<Blanks> rows;
  for (const AtlasSheet& atlas : overview.atlases) {
    if (rows.size() == kMostAtlases) break;
    std::vector<std::string> pages;
    std::ranges::transform(atlas.pages, std::back_inserter(pages), sheet_svg);
    std::vector<Blanks> users;
    for (const std::string& user : atlas.users)
      users.push_back({{"name", file_stem(user)}, {"page", links.contains(user) ? links.at(user).page : ""}});
    const PixelSize size = atlas.pages.front().size;
    rows.push_back({{"name", file_name(atlas.name)},
                    texts_blank("pages", pages),
                    {"fill", percent_words(atlas.fill, 1)},
                    {"user_count", counted(std::ssize(users), "screen")},
                    {"users", std::move(users)},
                    {"facts", fmt::format("{}x{} {}, {}{}", size.width, size.height, format_name(atlas.format),
                                          to_text(atlas.resident), atlas.estimated ? ", estimated" : "")}});
  }
  return rows;
}

std::vector<Blanks> folder_legend(const std::vector<FolderTotals>& folders) {
  std::vector<Blanks> rows;
  for (const FolderTotals& folder : folders) {
    if (rows.size() < kTopRows && folder.texture_bytes.count > 0)
      rows.push_back({{"color", series_color(static_cast<int>(rows.size()))}, {"text", folder.folder}});
  }
  return rows;
}

}  // namespace

std::string first_page_html(const Overview& overview, const Links& links) {
  const Week week(overview);
  const std::vector<Chart::Date> dates = chart_dates(overview);
  const std::vector<FolderTotals> folders = totals_by_folder(overview.now);
  std::vector<std::string> marks;
  for (const Chart::Date& date : dates) {
    if (!date.mark.empty()) marks.push_back(date.text + ": " + date.mark);
  }
  const auto linked = [&](const Table& table) {
    return table_html(table, [&](const std::string& file) { return links.contains(file) ? links.at(file).page : ""; });
  };
  return render("report.html", {{"project", overview.project},
                                {"subtitle", report_subtitle(overview)},
                                {"tiles", tiles_html(total_tiles(overview, week))},
                                texts_blank("week", week_sentences(overview, week)),
                                {"grown", linked(grown_table(week, 2 * kTopRows))},
                                {"added", linked(new_screens_table(week, kTopRows))},
                                {"charts", chart_rows(trend_charts(overview, dates))},
                                texts_blank("marks", marks),
                                {"savings", linked(savings_table(overview, kTopRows))},
                                {"textures", linked(top_textures_table(overview, kTopRows))},
                                {"folders", table_html(folders_table(overview))},
                                {"scenes", linked(scenes_table(overview, week))},
                                {"screens", screen_rows(overview, links)},
                                {"treemap", treemap_svg(folders)},
                                {"folder_legend", folder_legend(folders)},
                                {"atlases", atlas_rows(overview, links)},
                                rest_blank("more_atlases", overview.atlases.size(), kMostAtlases),
                                {"devices", linked(devices_table(overview, kTopRows))},
                                {"coverage", coverage_sentence(overview)},
                                {"problems", table_html(problems_table(overview))}});
}

}  // namespace drydraw
