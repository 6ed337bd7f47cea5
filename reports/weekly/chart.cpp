#include "reports/weekly/chart.h"

#include <fmt/core.h>

#include "reports/common/palette.h"
#include "reports/html/markup.h"

namespace drydraw::weekly {

namespace {

constexpr Box kChartFrame{{0, 0}, {400, 160}};
constexpr Box kPlot{{62, 14}, {388, 138}};

class ChartWriter {
 public:
  explicit ChartWriter(const Chart& chart)
      : chart_(chart),
        svg_(markup_.root().add("svg", {{"class", "chart"},
                                        {"viewBox", html::svg_view_box(kChartFrame)},
                                        {"role", "img"},
                                        {"aria-label", chart.title}})) {
    for (const Series& line : chart.lines) top_ = std::max(top_, std::ranges::max(line.values).value_or(0));
    // A limit far above everything would flatten the lines.
    constexpr int kFarAbove = 4;
    shows_limit_ = chart.limit && *chart.limit <= top_ * kFarAbove;
    if (shows_limit_) top_ = std::max(top_, chart.limit.value_or(0));
    top_ += top_ % 2;
  }

  std::string write() const {
    for (const std::int64_t value : {std::int64_t{0}, top_ / 2, top_}) {
      rule("grid", {kPlot.min.x, y_of(value)}, {kPlot.max.x, y_of(value)});
      label({kPlot.min.x - 6, y_of(value) + 4}, "end", row_of(chart_.metric).number(value));
    }
    add_dates();
    if (shows_limit_)
      rule("budget", {kPlot.min.x, y_of(chart_.limit.value_or(0))}, {kPlot.max.x, y_of(chart_.limit.value_or(0))});
    for (int line = static_cast<int>(chart_.lines.size()) - 1; line >= 0; --line)
      add_line(chart_.lines[line], series_color(line));
    return markup_.text();
  }

 private:
  float x_of(std::size_t index) const {
    return kPlot
        .point(
            {chart_.dates.size() == 1 ? 0.5F : static_cast<float>(index) / static_cast<float>(chart_.dates.size() - 1),
             0})
        .x;
  }
  float y_of(std::int64_t value) const {
    return kPlot.point({0, 1 - static_cast<float>(value) / static_cast<float>(top_)}).y;
  }
  html::Tag rule(std::string_view kind, Vec2 from, Vec2 to) const {
    return svg_.add("line", {{"class", kind}, {"x1", from.x}, {"y1", from.y}, {"x2", to.x}, {"y2", to.y}});
  }
  void label(Vec2 at, std::string_view anchor, std::string_view text) const {
    svg_.add("text", {{"x", at.x}, {"y", at.y}, {"text-anchor", anchor}}).text(text);
  }

  void add_dates() const {
    const std::size_t last = chart_.dates.size() - 1;
    if (last > 0) label({x_of(0), kChartFrame.max.y - 5}, "start", chart_.dates.front().text);
    label({x_of(last), kChartFrame.max.y - 5}, last > 0 ? "end" : "middle", chart_.dates.back().text);
    for (std::size_t index = 0; index <= last; ++index) {
      if (!chart_.dates[index].mark.empty())
        rule("mark", {x_of(index), kPlot.min.y}, {x_of(index), kPlot.max.y})
            .add("title")
            .text(chart_.dates[index].mark);
    }
  }

  /// An unknown value is a gap in the line.
  void add_line(const Series& line, std::string_view color) const {
    const html::Tag group = svg_.add("g", {{"fill", color}});
    const html::Tag stroke = group.add("path", {{"stroke", color}});
    std::string path;
    for (std::size_t index = 0; index < line.values.size(); ++index) {
      const std::optional<std::int64_t> value = line.values[index];
      if (!value) continue;
      path += fmt::format("{}{} {}", index > 0 && line.values[index - 1] ? 'L' : 'M', html::svg_number(x_of(index)),
                          html::svg_number(y_of(*value)));
      group.add("circle", {{"cx", x_of(index)}, {"cy", y_of(*value)}, {"r", index + 1 == line.values.size() ? 3.5 : 2}})
          .add("title")
          .text(fmt::format("{}, {}: {}", line.name, chart_.dates[index].text, row_of(chart_.metric).number(*value)));
    }
    stroke.set({{"d", path}});
  }

  const Chart& chart_;
  html::MarkupTree markup_;
  html::Tag svg_;
  std::int64_t top_ = 2;
  bool shows_limit_ = false;
};

}  // namespace

std::string chart_svg(const Chart& chart) { return ChartWriter(chart).write(); }

}  // namespace drydraw::weekly
