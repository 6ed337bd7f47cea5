#pragma once

#include "models/rules/rule.h"
#include "models/ui/device.h"
#include "reports/common/terminal.h"

// The rules as documentation, for the terminal and for docs/rules.md.

namespace drydraw::usage {

/// A device, with its platform and format families in the configuration's words.
struct ListedDevice {
  Device device;
  std::string platform;
  std::vector<std::string> formats;
};

/// `format` is text, json, csv or markdown.
std::string device_list(const std::vector<ListedDevice>& devices, std::string_view format, const Terminal& terminal);

/// The page of the manual that lists every kind of edit.
std::string edits_markdown();

/// One line a rule.
std::string rules_text(const Terminal& terminal);
std::string rule_text(const rules::Rule& rule, const Terminal& terminal);
std::string rule_markdown(const rules::Rule& rule);
std::string rules_json(const std::vector<const rules::Rule*>& chosen);
/// The whole of docs/rules.md.
std::string rules_markdown();

}  // namespace drydraw::usage
