#include "analyzer/config/json_schema.h"

#include <nlohmann/json.hpp>

#include "analyzer/config/devices.h"
#include "analyzer/config/vocabulary.h"
#include "models/edits/edit_kinds.h"
#include "models/memory/formats.h"
#include "models/rules/rule.h"
#include "models/textures/policy.h"
#include "reports/common/json.h"

namespace drydraw::config {

namespace {

Json typed(const char* type) { return {{"type", type}}; }
Json any_of(const Json& a, const Json& b) { return {{"anyOf", Json::array({a, b})}}; }
Json list_of(const Json& item) { return {{"type", "array"}, {"items", item}}; }
Json one_or_more(const Json& item) { return any_of(item, list_of(item)); }
Json map_of(const Json& value) { return {{"type", "object"}, {"additionalProperties", value}}; }
Json words(const std::vector<std::string_view>& choices) { return {{"enum", choices}}; }
Json defined(const std::string& name) { return {{"$ref", "#/definitions/" + name}}; }

Json record(const Json& properties, const std::vector<std::string_view>& required = {}) {
  Json schema{{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
  if (!required.empty()) schema["required"] = required;
  return schema;
}

Json described(Json schema, std::string_view description) {
  schema["description"] = description;
  return schema;
}

Json argument_schema(const EditParameter& parameter) {
  using Type = EditParameter::Type;
  switch (parameter.type) {
    case Type::Files:
      return one_or_more(typed("string"));
    case Type::Texts:
      return one_or_more(any_of(typed("string"), typed("number")));
    case Type::Text:
      return any_of(typed("string"), typed("number"));
    case Type::Choice:
      return words(parameter.choices);
    case Type::Format:
      return defined("format");
    case Type::Integer:
      return typed("integer");
    case Type::Number:
      return typed("number");
    case Type::Flag:
      return typed("boolean");
    case Type::Pair:
      return {{"type", "array"}, {"items", typed("number")}, {"minItems", 2}, {"maxItems", 2}};
    default:
      return typed("string");
  }
}

Json edit_schema() {
  Json kinds;
  for (const EditKind& kind : edit_kinds()) {
    Json arguments;
    std::vector<std::string_view> required;
    for (const EditParameter& parameter : kind.parameters) {
      arguments[std::string(parameter.name)] = described(argument_schema(parameter), parameter.help);
      if (parameter.required) required.push_back(parameter.name);
    }
    const Json full = record(arguments, required);
    kinds[std::string(kind.name)] =
        described(required.size() == 1 ? any_of(argument_schema(kind.parameters.front()), full) : full, kind.help);
  }
  Json edit = record(kinds);
  edit["minProperties"] = edit["maxProperties"] = 1;
  return edit;
}

Json budgets_schema() {
  Json budgets;
  for (const std::string_view key : budget_keys()) budgets[std::string(key)] = any_of(typed("number"), words({"none"}));
  return described(record(budgets), "The most that one screen may cost.");
}

Json levels_schema() {
  Json levels;
  for (const rules::Rule& rule : rules::rules())
    levels[std::string(rule.id)] = described(words(level_names()), rule.summary);
  return record(levels);
}

Json device_schema() {
  return record({{"like", typed("string")},
                 {"description", typed("string")},
                 {"platform", words(platform_names())},
                 {"formats", one_or_more(words(codec_names()))},
                 {"max_texture_size", typed("integer")},
                 {"resolution", {{"type", "string"}, {"pattern", "^[0-9]+[xX][0-9]+$"}}},
                 {"dpi", typed("integer")}});
}

Json import_rule_schema() {
  const Json format = any_of(defined("format"), record({{"opaque", defined("format")}, {"alpha", defined("format")}}));
  Json by_platform;
  for (const std::string_view platform : platform_names()) by_platform[std::string(platform)] = format;
  return record({{"name", typed("string")},
                 {"folder", typed("string")},
                 {"pattern", one_or_more(typed("string"))},
                 {"type", words(textures::import_type_names())},
                 {"format", any_of(format, record(by_platform))},
                 {"max_size", typed("integer")},
                 {"mipmaps", typed("boolean")},
                 {"readable", typed("boolean")}});
}

Json section_schemas() {
  const Json text = typed("string");
  const Json texts = one_or_more(text);
  const Json mark =
      record({{"path", text}, {"script", text}, {"change", words({kChangeNames.begin(), kChangeNames.end()})}});
  return {
      {"version", described({{"const", 1}}, "The version of this file's format.")},
      {"devices", described(map_of(device_schema()), "Devices of your own.")},
      {"device", described(text, "The default device.")},
      {"exclude", described(texts, "Files and folders that are not analysed.")},
      {"scripts", described(map_of(words(script_kinds())), "What custom scripts behave like, by class name or GUID.")},
      {"moving", described(list_of(any_of(text, mark)), "What scripts change on every frame.")},
      {"microseconds_per_vertex", described(typed("number"), "Your own measurement of what a rebuilt vertex costs.")},
      {"screens", described(map_of(record({{"prefabs", texts}, {"edits", list_of(defined("edit"))}}, {"prefabs"})),
                            "Prefabs and edits that make named states of the game.")},
      {"import_policy",
       described(list_of(import_rule_schema()), "Wanted import settings. The last rule that matches wins.")},
      {"budgets", defined("budgets")},
      {"rules", defined("levels")},
      {"overrides", described(list_of(record({{"path", texts},
                                              {"screen", texts},
                                              {"device", texts},
                                              {"budgets", defined("budgets")},
                                              {"rules", defined("levels")}})),
                              "Budgets and rule levels for some screens or devices.")},
      {"suppress", described(list_of(record({{"rule", text}, {"file", texts}, {"object", text}, {"reason", text}},
                                            {"rule", "reason"})),
                             "Findings that are accepted, each with its reason.")}};
}

Json schema_document(std::string_view title, const Json& properties) {
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
  schema.update(record(properties));
  schema["definitions"] = {{"edit", edit_schema()}, {"format", words(memory::format_names())}};
  return schema;
}

}  // namespace

std::string config_schema() {
  Json schema = schema_document("drydraw.yaml", section_schemas());
  schema["definitions"]["budgets"] = budgets_schema();
  schema["definitions"]["levels"] = levels_schema();
  return json_text(schema);
}

std::string edits_file_schema() {
  const Json edits = list_of(defined("edit"));
  return json_text(schema_document("A drydraw edits file",
                                   {{"version", {{"const", 1}}}, {"edits", edits}, {"experiments", map_of(edits)}}));
}

}  // namespace drydraw::config
