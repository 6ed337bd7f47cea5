#include "analyzer/config/settings_digest.h"

#include <fmt/core.h>

#include "analyzer/config/typed_yaml.h"

namespace drydraw::config {

namespace {

std::string flattened(const TypedValue& value) {
  if (value && !value.is_map() && !value.is_list()) return value.text();
  std::string text;
  if (value.is_map()) {
    for (const auto& [key, entry] : value.entries()) text += fmt::format("{}:{},", key, flattened(entry));
  } else {
    for (const TypedValue& item : value.items()) text += flattened(item) + ',';
  }
  return text.empty() ? "" : '[' + text + ']';
}

}  // namespace

std::string settings_digest(const std::string& config_text, PixelSize resolution) {
  constexpr std::size_t kDigits = 12;
  const TypedValue config = TypedValue::parse(config_text);
  std::string text = fmt::format("{}x{}", resolution.width, resolution.height);
  for (const std::string_view section : {"devices", "exclude", "scripts", "moving", "screens"})
    text += ';' + flattened(config[section]);
  return Guid::from_name(text).text().substr(0, kDigits);
}

}  // namespace drydraw::config
