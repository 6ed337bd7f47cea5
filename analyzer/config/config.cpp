#include "analyzer/config/config.h"

#include "analyzer/config/devices.h"
#include "analyzer/config/edits_file.h"
#include "analyzer/config/import_policy.h"
#include "analyzer/config/vocabulary.h"
#include "models/base/strings.h"
#include "models/edits/edit_kinds.h"

namespace drydraw::config {

namespace {

void read_default_device(const TypedValue& device, Config& config) {
  std::vector<std::string_view> names;
  for (const std::vector<Device>* list : {&std::as_const(config).devices, &builtin_devices()}) {
    for (const Device& known : *list) names.emplace_back(known.name);
  }
  config.device = names[device.choice("device", names)];
}

void read_scripts(const TypedValue& scripts, Config& config) {
  const std::vector<std::string_view> kinds = script_kinds();
  for (const auto& [name, like] : scripts.entries())
    config.scripts[Guid::parse(name) ? lower_case(name) : name] = kinds[like.choice("component", kinds)];
}

void read_moving(const TypedValue& marks, Config& config) {
  const std::vector<std::string_view> changes(kChangeNames.begin(), kChangeNames.end());
  for (const TypedValue& item : marks.items()) {
    MovingMark& mark = config.moving.emplace_back();
    if (!item.is_map()) {
      mark.path = item.text();
      continue;
    }
    item.allow({"path", "script", "change"});
    if (static_cast<bool>(item["path"]) == static_cast<bool>(item["script"]))
      item.fail("give one of 'path' and 'script'");
    (item["path"] ? mark.path : mark.script) = item[item["path"] ? "path" : "script"].text();
    if (item["change"]) mark.change = static_cast<Change>(item["change"].choice("change", changes));
  }
}

void read_screens(const TypedValue& screens, Config& config) {
  for (const auto& [name, screen] : screens.entries()) {
    screen.allow({"prefabs", "edits"});
    config.screens.push_back({name, screen.required("prefabs").files(), read_edits(screen["edits"]), screen.line()});
  }
}

struct Section {
  std::string_view key;
  void (*read)(const TypedValue&, Config&);
};

/// Read in this order, whatever the file's.
constexpr std::array kSections = std::to_array<Section>({
    {"version", [](const TypedValue& value, Config& /*config*/) { check_version(value); }},
    {"devices", [](const TypedValue& value, Config& config) { config.devices = read_devices(value); }},
    {"device", read_default_device},
    {"exclude", [](const TypedValue& value, Config& config) { config.exclude = value.files(); }},
    {"scripts", read_scripts},
    {"moving", read_moving},
    {"microseconds_per_vertex",
     [](const TypedValue& value, Config& config) { config.microseconds_per_vertex = value.number(); }},
    {"screens", read_screens},
    {"import_policy",
     [](const TypedValue& value, Config& config) { config.import_policy = read_import_policy(value); }},
    {"budgets", [](const TypedValue& value, Config& config) { read_budgets(value, config.lint.everywhere); }},
    {"rules", [](const TypedValue& value, Config& config) { read_rule_levels(value, config.lint.everywhere); }},
    {"overrides", [](const TypedValue& value, Config& config) { config.lint.overrides = read_overrides(value); }},
    {"suppress", [](const TypedValue& value, Config& config) { config.lint.suppressions = read_suppressions(value); }},
});

}  // namespace

std::vector<std::string_view> config_keys() {
  std::vector<std::string_view> keys;
  std::ranges::transform(kSections, std::back_inserter(keys), &Section::key);
  return keys;
}

Config read_config(const std::string& text) {
  const TypedValue file = TypedValue::parse(text);
  file.allow(config_keys());
  Config config;
  for (const Section& section : kSections) {
    if (const TypedValue value = file[section.key]) section.read(value, config);
  }
  return config;
}

}  // namespace drydraw::config
