#include "reports/common/table.h"

#include <algorithm>
#include <numeric>

#include "models/base/words.h"
#include "models/text/unicode.h"

namespace drydraw {

namespace {

constexpr int kColumnGap = 2;
constexpr int kNarrowest = 24;

std::string cut_to(std::string_view text, int width) {
  if (display_width(text) <= width) return std::string(text);
  const std::u32string codes = text::to_code_points(text);
  std::size_t start = codes.size();
  for (int used = 1; start > 0 && (used += text::is_wide(codes[start - 1]) ? 2 : 1) <= width;) --start;
  std::string result = "…";
  for (const char32_t code : codes.substr(start)) text::append_utf8(result, code);
  return result;
}

std::string csv_cell(std::string_view raw, bool numeric) {
  std::string text = printable(raw);
  // A spreadsheet would run it as a formula.
  if (!numeric && text.find_first_of("=+-@") == 0) text.insert(0, "'");
  if (text.find_first_of("\",") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

Table::Cell rest_cell(std::size_t count) { return {with_commas(static_cast<std::int64_t>(count)) + " more", Ink::Dim}; }

std::string markdown_text(std::string_view text) {
  std::string result;
  for (const char letter : printable(text)) {
    if (std::string_view("\\`*_[]<>|#&~!$@").find(letter) != std::string_view::npos) result += '\\';
    result += letter;
  }
  return result;
}

std::vector<int> Table::widths(int room) const {
  std::vector<int> widths;
  std::size_t widest = 0;
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    int width = display_width(columns_[column].title);
    for (const std::vector<Cell>& row : rows_) width = std::max(width, display_width(row[column].text));
    widths.push_back(width);
    if (!columns_[column].numeric && (columns_[widest].numeric || width > widths[widest])) widest = column;
  }
  const int excess =
      std::accumulate(widths.begin(), widths.end(), 0) + kColumnGap * static_cast<int>(widths.size() - 1) - room;
  if (room > 0 && excess > 0) widths[widest] = std::max(widths[widest] - excess, std::min(widths[widest], kNarrowest));
  return widths;
}

std::string Table::text(const Terminal& terminal) const {
  const std::vector<int> column_widths = widths(terminal.width);
  std::string result;
  const auto write = [&](const std::vector<Cell>& row) {
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      const std::string shown = cut_to(row[column].text, column_widths[column]);
      const std::string padding(column_widths[column] - display_width(shown), ' ');
      const std::string painted = shown.empty() ? "" : terminal.paint(row[column].ink, shown);
      result += (columns_[column].numeric ? padding + painted : painted + padding) + std::string(kColumnGap, ' ');
    }
    result.erase(result.find_last_not_of(' ') + 1);
    result += '\n';
  };
  std::vector<Cell> titles;
  for (const Column& column : columns_) titles.emplace_back(column.title, Ink::Bold);
  write(titles);
  std::ranges::for_each(rows_, write);
  return result;
}

std::string Table::markdown() const {
  std::string result;
  for (const Column& column : columns_) result += "| " + markdown_text(column.title) + ' ';
  result += "|\n";
  for (const Column& column : columns_) result += column.numeric ? "| ---: " : "| --- ";
  result += "|\n";
  for (const std::vector<Cell>& row : rows_) {
    for (const Cell& cell : row) result += "| " + markdown_text(cell.text) + ' ';
    result += "|\n";
  }
  return result;
}

std::string Table::csv() const {
  std::string result;
  for (const Column& column : columns_) result += csv_cell(column.title, false) + ',';
  result.back() = '\n';
  for (const std::vector<Cell>& row : rows_) {
    for (std::size_t column = 0; column < columns_.size(); ++column)
      result += csv_cell(row[column].text, columns_[column].numeric) + ',';
    result.back() = '\n';
  }
  return result;
}

}  // namespace drydraw
