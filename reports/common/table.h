#pragma once

#include <vector>

#include "reports/common/terminal.h"

namespace drydraw {

/// Rows of text, written as an aligned table, Markdown or CSV. Users' text stays text in each.
class Table {
 public:
  struct Column {
    std::string title;
    bool numeric = false;
  };

  struct Cell {
    Cell(std::string text_in, Ink ink_in = Ink::Plain) : text(std::move(text_in)), ink(ink_in) {}
    Cell(const char* text_in) : text(text_in) {}

    std::string text;
    Ink ink = Ink::Plain;
  };

  explicit Table(std::vector<Column> columns) : columns_(std::move(columns)) {}

  /// A short row ends in empty cells.
  void add(std::vector<Cell> row) { rows_.emplace_back(std::move(row)).resize(columns_.size(), ""); }
  /// `text_of` gives the new cell of each row that is already there.
  template <class TextOf>
  void add_column(Column column, TextOf text_of) {
    columns_.push_back(std::move(column));
    for (std::size_t row = 0; row < rows_.size(); ++row) rows_[row].emplace_back(text_of(row));
  }
  /// Before any row.
  void add_column(Column column) { columns_.push_back(std::move(column)); }
  bool empty() const { return rows_.empty(); }
  const std::vector<Column>& columns() const { return columns_; }
  const std::vector<std::vector<Cell>>& rows() const { return rows_; }

  /// On a narrow terminal, the widest text column loses its beginning.
  std::string text(const Terminal& terminal) const;
  std::string markdown() const;
  std::string csv() const;

 private:
  std::vector<int> widths(int room) const;

  std::vector<Column> columns_;
  std::vector<std::vector<Cell>> rows_;
};

/// "12 more", to start the row that stands for those left out.
Table::Cell rest_cell(std::size_t count);

std::string markdown_text(std::string_view text);

}  // namespace drydraw
