#include <fmt/format.h>

#include <iterator>

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/memory/formats.h"
#include "reports/common/figures_text.h"
#include "reports/common/palette.h"
#include "reports/graphs/graph.h"
#include "reports/html/markup.h"
#include "reports/html/template.h"
#include "reports/weekly/chart.h"
#include "reports/weekly/formats.h"
#include "reports/weekly/tables.h"
#include "reports/weekly/treemap.h"

namespace drydraw::weekly {

namespace {

using Links = std::map<std::string, ScreenLinks>;

constexpr std::size_t kTopRows = 10;
constexpr std::size_t kChartLines = 4;
constexpr std::size_t kMostAtlases = 48;

std::vector<Chart::Date> chart_dates(const Overview& overview) {
  std::vector<Chart::Date> dates;
  const history::Snapshot* before = nullptr;
  const auto add = [&](const history::Snapshot& snapshot) {
    dates.push_back(
        {snapshot.day(),
         before == nullptr ? "" : fmt::format("{}", fmt::join(history::marks_between(*before, snapshot), "; "))});
    before = &snapshot;
  };
  std::ranges::for_each(overview.earlier, add);
  add(overview.now);
  return dates;
}

/// As a class of the style sheet.
std::string_view style_of(Verdict::Standing standing) {
  constexpr std::array kStyles{"", "warn", "bad strong"};
  return kStyles[static_cast<std::size_t>(standing)];
}

/// The limit that all of these screens have, if they have the same.
std::optional<std::int64_t> shared_limit(const Overview& overview, const std::vector<Series>& lines, Metric metric) {
  std::set<std::optional<std::int64_t>> limits;
  for (const Series& line : lines) limits.insert(overview.verdicts.at(line.name).limits[metric]);
  return limits.size() == 1 ? *limits.begin() : std::nullopt;
}

std::vector<Chart> trend_charts(const Overview& overview, const std::vector<Chart::Date>& dates) {
  const std::vector<Figures> totals = totals_over_time(overview);
  std::vector<Chart> sums;
  std::vector<Chart> highest;
  for (const MetricRow& metric : metrics()) {
    const auto is_partial = [&](const Figures& total) { return total[metric.id].known == Amount::Known::Part; };
    const std::string_view bound = std::ranges::any_of(totals, is_partial) ? " (known sizes only)" : "";
    Series all{"All screens", {}};
    for (const Figures& total : totals)
      all.values.push_back(total[metric.id].measured() ? std::optional(total[metric.id].guess) : std::nullopt);
    if (all.values.back()) sums.push_back({fmt::format("{}, in all{}", metric.title, bound), dates, {all}, metric.id});
    const std::vector<Series> lines = highest_series(overview, metric.id, kChartLines);
    highest.push_back({fmt::format("{}, the highest{}", metric.title, bound), dates, lines, metric.id,
                       shared_limit(overview, lines, metric.id)});
  }
  sums.insert(sums.end(), highest.begin(), highest.end());
  return sums;
}

std::vector<html::Blanks> chart_rows(const std::vector<Chart>& charts, const Verdicts& verdicts) {
  std::vector<html::Blanks> rows;
  for (const Chart& chart : charts) {
    const MetricRow& metric = row_of(chart.metric);
    std::vector<html::Blanks> legend;
    for (const Series& line : chart.lines) {
      const auto verdict = verdicts.find(line.name);
      legend.push_back({{"color", series_color(static_cast<int>(legend.size()))},
                        {"name", file_stem(line.name)},
                        {"value", metric.number(line.values.back().value_or(0))},
                        {"style", verdict == verdicts.end() ? "" : style_of(verdict->second.standing[metric.id])}});
    }
    if (!legend.empty())
      rows.push_back({{"title", chart.title},
                      {"budget", chart.limit ? metric.number(*chart.limit) : ""},
                      {"chart", chart.dates.size() > 1 ? chart_svg(chart) : ""},
                      {"legend", std::move(legend)}});
  }
  return rows;
}

std::vector<html::Blanks> metric_columns() {
  std::vector<html::Blanks> columns;
  for (const MetricRow& metric : metrics())
    columns.push_back({{"title", metric.title}, html::flag_blank("sorts", metric.id == Metric::DrawCalls)});
  return columns;
}

html::Blanks screen_row(const Figures& screen, const Verdict& verdict, const ScreenLinks& links) {
  std::vector<html::Blanks> cells;
  for (const MetricRow& metric : metrics()) {
    const Amount& amount = screen[metric.id];
    cells.push_back({{"value", std::to_string(amount.measured() ? amount.guess : -1)},
                     {"text", amount_text(metric.id, screen)},
                     {"style", style_of(verdict.standing[metric.id])}});
  }
  cells.push_back(
      {{"value", std::to_string(screen.unknowns)}, {"text", screen.unknowns == 0 ? "" : with_commas(screen.unknowns)}});
  return {{"name", file_stem(screen.file)},
          {"file", screen.file},
          {"page", links.page},
          {"thumbnail", links.thumbnail},
          {"cells", std::move(cells)}};
}

std::vector<html::Blanks> screen_rows(const Overview& overview, const Links& links) {
  std::vector<const Figures*> screens;
  for (const Figures& screen : overview.devices.front().screens) screens.push_back(&screen);
  std::ranges::stable_sort(screens, std::greater{}, &Figures::draw_calls);
  std::vector<html::Blanks> rows;
  rows.reserve(screens.size());
  for (const Figures* screen : screens)
    rows.push_back(screen_row(*screen, overview.verdicts.at(screen->file),
                              links.contains(screen->file) ? links.at(screen->file) : ScreenLinks{}));
  return rows;
}

std::string sheet_svg(const AtlasSheet::Sheet& sheet) {
  std::string path;
  for (const Rect& rect : sheet.sprites)
    path += fmt::format("M{0} {1}h{2}v{3}h-{2}z", html::svg_number(rect.position.x), html::svg_number(rect.position.y),
                        html::svg_number(std::abs(rect.size.x)), html::svg_number(rect.size.y));
  const html::MarkupTree markup;
  const html::Tag svg = markup.root().add(
      "svg", {{"class", "sheet"}, {"viewBox", html::svg_view_box({{}, sheet.size.vec()})}, {"aria-hidden", "true"}});
  svg.add("rect").place({{}, sheet.size.vec()});
  svg.add("path", {{"d", path}});
  return markup.text();
}

std::vector<html::Blanks> atlas_rows(const Overview& overview, const Links& links) {
  std::vector<html::Blanks> rows;
  for (const AtlasSheet& atlas : overview.atlases) {
    if (rows.size() == kMostAtlases) break;
    std::vector<std::string> pages;
    std::ranges::transform(atlas.pages, std::back_inserter(pages), sheet_svg);
    std::vector<html::Blanks> users;
    for (const std::string& user : atlas.users)
      users.push_back({{"name", file_stem(user)}, {"page", links.contains(user) ? links.at(user).page : ""}});
    const PixelSize size = atlas.pages.front().size;
    rows.push_back({{"name", file_name(atlas.name)},
                    html::texts_blank("pages", pages),
                    {"fill", percent_words(atlas.fill, 1)},
                    {"user_count", counted(std::ssize(users), "screen")},
                    {"users", std::move(users)},
                    {"facts", fmt::format("{}x{} {}, {}{}", size.width, size.height, memory::format_name(atlas.format),
                                          to_text(atlas.resident), atlas.estimated ? ", estimated" : "")}});
  }
  return rows;
}

std::vector<html::Blanks> folder_legend(const std::vector<FolderTotals>& folders) {
  std::vector<html::Blanks> rows;
  for (const FolderTotals& folder : folders) {
    if (rows.size() < kTopRows && folder.texture_bytes.count > 0)
      rows.push_back({{"color", series_color(static_cast<int>(rows.size()))}, {"text", folder.folder}});
  }
  return rows;
}

}  // namespace

std::string first_page_html(const Overview& overview, const Links& links) {
  const std::vector<Chart::Date> dates = chart_dates(overview);
  const std::vector<FolderTotals> folders = totals_by_folder(overview.now);
  std::vector<std::string> marks;
  for (const Chart::Date& date : dates) {
    if (!date.mark.empty()) marks.push_back(date.text + ": " + date.mark);
  }
  const auto linked = [&](const Table& table) {
    return html::table_html(table,
                            [&](const std::string& file) { return links.contains(file) ? links.at(file).page : ""; });
  };
  return html::render("report.html", {{"project", overview.project},
                                      {"subtitle", report_subtitle(overview)},
                                      {"tiles", html::tiles_html(total_tiles(overview))},
                                      html::texts_blank("week", week_sentences(overview)),
                                      {"grown", linked(grown_table(overview, kMostGrownScreens))},
                                      {"added", linked(new_screens_table(overview, kTopRows))},
                                      {"errors", linked(errors_table(overview, 2 * kTopRows))},
                                      {"charts", chart_rows(trend_charts(overview, dates), overview.verdicts)},
                                      html::texts_blank("marks", marks),
                                      {"savings", linked(savings_table(overview, kTopRows))},
                                      {"textures", linked(top_textures_table(overview, kTopRows))},
                                      {"folders", html::table_html(folders_table(overview))},
                                      {"scenes", linked(scenes_table(overview))},
                                      {"columns", metric_columns()},
                                      {"screens", screen_rows(overview, links)},
                                      {"treemap", treemap_svg(folders)},
                                      {"folder_legend", folder_legend(folders)},
                                      {"atlases", atlas_rows(overview, links)},
                                      html::rest_blank("more_atlases", overview.atlases.size(), kMostAtlases),
                                      {"devices", linked(devices_table(overview, kTopRows))},
                                      {"coverage", coverage_sentence(overview)},
                                      {"problems", html::table_html(problems_table(overview))}});
}

}  // namespace drydraw::weekly
