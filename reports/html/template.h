#pragma once

#include <functional>

#include "reports/common/table.h"

namespace drydraw::html {

struct Blank;
/// The values for one template, or for one pass through one of its sections.
using Blanks = std::vector<Blank>;

/// A text, which `{{name}}` escapes; or rows, for `{{#name}}`. An empty one of either counts as false.
struct Blank {
  Blank(std::string_view name_in, std::string_view text_in) : name(name_in), text(text_in) {}
  Blank(std::string_view name_in, std::vector<Blanks> rows_in) : name(name_in), rows(std::move(rows_in)) {}

  std::string_view name;
  std::string text;
  std::vector<Blanks> rows;
};

Blank flag_blank(std::string_view name, bool value);
/// How many of `count` are past the first `most`; empty when none is.
Blank rest_blank(std::string_view name, std::size_t count, std::size_t most);
/// Rows whose one blank is `text`.
Blank texts_blank(std::string_view name, const std::vector<std::string>& texts);

/// A file of reports/web, which the build puts inside the executable. Empty for any other name.
std::string_view web_file(std::string_view name);
/// Fills in one of those files as a Mustache template.
std::string render(std::string_view file, const Blanks& blanks);
/// Empty for a table without rows. With `link_of`, each row starts with a file, which is shown by its name and linked
/// to the address, if any, that this gives.
std::string table_html(const Table& table, const std::function<std::string(const std::string&)>& link_of = {});

}  // namespace drydraw::html
