#pragma once

#include <string>
#include <vector>

#include "reports/terminal.h"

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

  void add(std::vector<Cell> row) { rows_.push_back(std::move(row)); }
  bool empty() const { return rows_.empty(); }

  /// On a narrow terminal, the widest text column loses its beginning.
  std::string text(const Terminal& terminal) const;
  std::string markdown() const;
  std::string csv() const;

 private:
  std::vector<int> widths(int room) const;

  std::vector<Column> columns_;
  std::vector<std::vector<Cell>> rows_;
};

std::string markdown_text(std::string_view text);

}  // namespace drydraw
