#include "reports/html/template.h"

#include <kainjow/mustache.hpp>

#include <array>
#include <map>
#include <mutex>
#include <stdexcept>

#include "models/base/file_names.h"
#include "models/base/words.h"

namespace drydraw::html {

namespace {

namespace mustache = kainjow::mustache;

/// Fills `object` in place, because the library copies whole subtrees on every insertion.
void fill_object(const Blanks& blanks, mustache::data& object) {
  for (const Blank& blank : blanks) {
    mustache::data& value = object[std::string(blank.name)];
    if (blank.rows.empty()) {
      value = blank.text.empty() ? mustache::data(false) : mustache::data(blank.text);
      continue;
    }
    mustache::list rows(blank.rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) fill_object(blank.rows[row], rows[row]);
    value = mustache::data(rows);
  }
}

/// Rendering writes to a template, so each is lent to one thread at a time. They are not thread_local, since MinGW
/// can free a thread's variables before it runs their destructors.
class TemplatePool {
 public:
  using Templates = std::multimap<std::string, mustache::mustache>;

  Templates::node_type borrow(const std::string& file) {
    if (const std::lock_guard lock(mutex_); idle_.contains(file)) return idle_.extract(file);
    Templates made;
    mustache::mustache& parsed = made.emplace(file, std::string(web_file(file)))->second;
    if (!parsed.is_valid() || web_file(file).empty())
      throw std::logic_error("bad template " + file + ": " + parsed.error_message());
    parsed.set_custom_escape([](const std::string& text) { return mustache::html_escape(printable_lines(text)); });
    return made.extract(file);
  }

  void give_back(Templates::node_type lent) {
    const std::lock_guard lock(mutex_);
    idle_.insert(std::move(lent));
  }

 private:
  std::mutex mutex_;
  Templates idle_;
};

}  // namespace

Blank flag_blank(std::string_view name, bool value) { return {name, value ? "yes" : ""}; }

Blank rest_blank(std::string_view name, std::size_t count, std::size_t most) {
  return {name, count > most ? with_commas(static_cast<std::int64_t>(count - most)) : ""};
}

Blank texts_blank(std::string_view name, const std::vector<std::string>& texts) {
  std::vector<Blanks> rows;
  rows.reserve(texts.size());
  for (const std::string& text : texts) rows.push_back({{"text", text}});
  return {name, std::move(rows)};
}

std::string render(std::string_view file, const Blanks& blanks) {
  mustache::data object;
  fill_object(blanks, object);
  std::string text;
  static TemplatePool pool;
  auto lent = pool.borrow(std::string(file));
  lent.mapped().render(object, mustache::mustache::render_handler([&](const std::string& part) { text += part; }));
  pool.give_back(std::move(lent));
  return text;
}

std::string table_html(const Table& table, const std::function<std::string(const std::string&)>& link_of) {
  if (table.empty()) return {};
  constexpr std::size_t kUnbrokenCell = 20;
  constexpr std::array<std::string_view, 7> kInkClasses{"", "strong", "dim", "bad", "warn", "good", ""};
  std::vector<Blanks> columns;
  for (const Table::Column& column : table.columns())
    columns.push_back({{"title", column.title}, flag_blank("numeric", column.numeric)});
  std::vector<Blanks> rows;
  for (const std::vector<Table::Cell>& row : table.rows()) {
    std::vector<Blanks> cells;
    for (const Table::Cell& cell : row) {
      const bool is_file = link_of && cells.empty();
      const std::string_view shown = is_file ? file_name(cell.text) : cell.text;
      cells.push_back({{"text", shown},
                       {"tip", is_file ? cell.text : ""},
                       {"link", is_file ? link_of(cell.text) : ""},
                       flag_blank("short", shown.size() <= kUnbrokenCell),
                       {"ink", kInkClasses[static_cast<std::size_t>(cell.ink)]},
                       flag_blank("numeric", table.columns()[cells.size()].numeric)});
    }
    rows.push_back({{"cells", std::move(cells)}});
  }
  return render("table.html", {{"columns", std::move(columns)}, {"rows", std::move(rows)}});
}

}  // namespace drydraw::html
