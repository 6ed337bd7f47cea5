#include "analyzer/config/vocabulary.h"

#include <iterator>

#include "analyzer/unity/script_catalog.h"
#include "models/base/words.h"
#include "models/memory/formats.h"
#include "models/rules/rule.h"

namespace drydraw::config {

std::vector<std::string_view> budget_keys() {
  std::vector<std::string_view> keys;
  std::ranges::transform(metrics(), std::back_inserter(keys), &MetricRow::budget_key);
  return keys;
}

std::vector<std::string_view> level_names() {
  return {rules::to_text(rules::Level::Off), rules::to_text(rules::Level::Advice),
          rules::to_text(rules::Level::Warning), rules::to_text(rules::Level::Error)};
}

std::vector<std::string_view> script_kinds() {
  std::vector<std::string_view> kinds{unity::kHarmlessScript};
  for (const unity::KnownScript& known : unity::known_scripts()) kinds.push_back(known.name);
  return kinds;
}

TextureFormat read_format(const TypedValue& value) {
  const std::optional<TextureFormat> format = memory::parse_format(value.text());
  if (!format) value.fail(unknown_word("format", value.text(), memory::format_names()));
  return *format;
}

std::vector<std::string> read_texts(const TypedValue& list) {
  std::vector<std::string> texts;
  std::ranges::transform(list.items(), std::back_inserter(texts), &TypedValue::text);
  return texts;
}

}  // namespace drydraw::config
