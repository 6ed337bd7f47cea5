#include "reports/common/json.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "models/edits/edit_kinds.h"
#include "models/rules/rule.h"
#include "models/text/unicode.h"
#include "reports/common/table.h"

namespace drydraw {

namespace {

/// Floats widen to doubles with long tails; a thousandth of a unit is all that means anything.
double tidy(float value) { return std::round(static_cast<double>(value) * 1000) / 1000 + 0.0; }

void put_amount(Json& object, const MetricRow& metric, const Amount& amount) {
  const std::string key(metric.key);
  const Json value = metric.unit == Unit::MillionthsOfScreen
                         ? Json(std::round(static_cast<double>(amount.guess) / 1000) / 1000)
                         : Json(amount.guess);
  object[key] = amount.complete() ? value : Json();
  if (metric.unit == Unit::Bytes) object[key + "_known"] = value;
  if (!metric.has_range) return;
  object[key + "_min"] = amount.min;
  object[key + "_max"] = amount.max;
}

/// An ordered object copies all of its values, deeply, whenever it grows.
Json object_with_room(std::size_t members) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(members);
  return object;
}

/// On a new line, as an item of an array in the root object.
void append_item(std::string& text, const Json& item) {
  const std::string own = json_text(item);
  for (std::size_t start = 0, end = 0; start < own.size(); start = end + 1) {
    end = own.find('\n', start);
    text.append("\n    ").append(own, start, end - start);
  }
}

/// JSON lets DEL and the C1 controls stand as they are, but a terminal acts on them. In UTF-8, the latter are 0xC2 and
/// then their own code.
std::string with_controls_escaped(std::string json) {
  if (json.find('\x7F') == std::string::npos && json.find('\xC2') == std::string::npos) return json;
  std::string escaped;
  escaped.reserve(json.size());
  for (const char letter : json) {
    const auto code = static_cast<unsigned char>(letter);
    const bool is_c1 = escaped.ends_with('\xC2') && text::is_control(code);
    if (is_c1) escaped.pop_back();
    if (is_c1 || code == 0x7F)
      escaped += fmt::format("\\u{:04x}", code);
    else
      escaped += letter;
  }
  return escaped;
}

struct EditValueWriter {
  template <class Plain>
  Json operator()(const Plain& value) const {
    return value;
  }
  Json operator()(double value) const { return value == to_int(value) ? Json(to_int(value)) : Json(value); }
  Json operator()(Vec2 value) const { return Json::array({(*this)(double{value.x}), (*this)(double{value.y})}); }
};

}  // namespace

Json json_of(std::optional<Bytes> bytes) { return bytes ? Json(bytes->count) : Json(); }

void put_amounts(Json& object, const Figures& figures) {
  for (const MetricRow& metric : metrics()) {
    if (figures[metric.id].measured()) put_amount(object, metric, figures[metric.id]);
  }
}

Json json_of(const Figures& screen) {
  const Details& details = screen.details;
  Json object = object_with_room(24);
  object["file"] = screen.file;
  put_amounts(object, screen);
  if (details.measured_draw_calls) object["draw_calls_measured"] = *details.measured_draw_calls;
  object["by_system"] = Json::object();
  if (details.ugui) put_amount(object["by_system"]["ugui"], row_of(Metric::DrawCalls), Amount::of(*details.ugui));
  if (details.ngui) put_amount(object["by_system"]["ngui"], row_of(Metric::DrawCalls), Amount::of(*details.ngui));
  object["graphics"] = details.graphics;
  object["texture_bytes_drawn"] = details.drawn_texture_bytes.count;
  if (details.exclusive_texture_bytes) object["texture_bytes_exclusive"] = details.exclusive_texture_bytes->count;
  object["texture_bytes_estimated"] = details.textures_estimated;
  object["rebuild_elements"] = details.rebuild_elements;
  object["rebuild_static_vertices"] = details.rebuild_static_vertices;
  object["worst_change_vertices"] = details.worst_change_vertices;
  object["live_anchors"] = details.live_anchors;
  object["unknown"] = details.unknown;
  object["faults"] = details.faults;
  if (!details.elements) return object;
  Json& elements = object["elements"] = Json::array();
  for (const auto& [path, rect] : *details.elements) {
    Json& element = elements.emplace_back(object_with_room(2));
    element["path"] = path;
    element["rect"] = std::array{tidy(rect.position.x), tidy(rect.position.y), tidy(rect.size.x), tidy(rect.size.y)};
  }
  return object;
}

Json json_of(const Problem& problem) {
  Json object = object_with_room(3);
  object["file"] = problem.file;
  object["line"] = problem.line > 0 ? Json(problem.line) : Json();
  object["message"] = (problem.line > 0 ? "line " + std::to_string(problem.line) + ": " : "") + problem.message;
  return object;
}

Json json_of(const std::vector<Problem>& problems) {
  Json list = Json::array();
  for (const Problem& problem : problems) list.push_back(json_of(problem));
  return list;
}

Json json_of(const Edits& edits) {
  Json list = Json::array();
  for (const Edit& edit : edits) {
    Json arguments = Json::object();
    const std::vector<EditParameter>& parameters = find_edit_kind(edit.kind)->parameters;
    for (const EditParameter& parameter : parameters) {
      if (const auto found = edit.arguments.find(parameter.name); found != edit.arguments.end())
        arguments[found->first] = std::visit(EditValueWriter{}, found->second);
    }
    const bool bare = edit.arguments.size() == 1 && edit.arguments.contains(parameters.front().name);
    list.push_back(Json::object({{edit.kind, bare ? arguments.front() : arguments}}));
  }
  return list;
}

Json json_of(const Saving& saving) {
  Json object;
  for (const MetricRow& metric : metrics()) {
    const std::string key(metric.key);
    if (metric.is_priced())
      object[key] = saving.complete || metric.unit != Unit::Bytes ? Json(saving[metric.id]) : Json();
    if (metric.unit == Unit::Bytes) object[key + "_known"] = saving[metric.id];
  }
  return object;
}

Json json_of(const rules::Finding& finding) {
  return {{"rule", finding.rule},
          {"level", rules::to_text(finding.level)},
          {"file", finding.file},
          {"path", finding.path},
          {"cause_file", finding.cause_file},
          {"line", finding.cause.line > 0 ? Json(finding.cause.line) : Json()},
          {"message", finding.message},
          {"edits", json_of(finding.edits)},
          {"saving", json_of(finding.saving)},
          {"also_affects", finding.also_affects}};
}

std::string csv_of(std::vector<std::string> columns, const std::vector<Json>& rows) {
  std::set<std::string> texts;
  for (const Json& row : rows) {
    for (const auto& entry : row.items()) {
      if (std::ranges::count(columns, entry.key()) == 0) columns.push_back(entry.key());
      if (entry.value().is_string()) texts.insert(entry.key());
    }
  }
  Table table({});
  for (const std::string& key : columns) table.add_column({key, !texts.contains(key)});
  for (const Json& row : rows) {
    std::vector<Table::Cell> cells;
    for (const std::string& key : columns) {
      const Json value = row.value(key, Json());
      cells.emplace_back(value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump());
    }
    table.add(std::move(cells));
  }
  return table.csv();
}

std::string json_text(const Json& value) {
  return with_controls_escaped(value.dump(2, ' ', false, Json::error_handler_t::replace)) + '\n';
}

std::string json_text(const Json& start, const std::vector<JsonArray>& arrays, const ForEachIndex& for_each) {
  constexpr std::size_t kPieces = 32;
  constexpr std::string_view kEnd = "\n}\n";
  std::vector<std::string> pieces(arrays.size() * kPieces);
  for_each(pieces.size(), [&](std::size_t piece) {
    const JsonArray& array = arrays[piece / kPieces];
    const std::size_t part = piece % kPieces;
    std::string text = part == 0 ? ",\n  " + Json(array.key).dump() + ": [" : "";
    for (std::size_t index = array.size * part / kPieces; index < array.size * (part + 1) / kPieces; ++index)
      append_item(text.append(index == 0 ? "" : ","), array.item(index));
    if (part == kPieces - 1) text += array.size == 0 ? "]" : "\n  ]";
    pieces[piece] = std::move(text);
  });
  std::string text = json_text(start);
  text.resize(text.size() - kEnd.size());
  std::size_t size = text.size() + kEnd.size();
  for (const std::string& piece : pieces) size += piece.size();
  text.reserve(size);
  for (const std::string& piece : pieces) text += piece;
  text += kEnd;
  return text;
}

}  // namespace drydraw
