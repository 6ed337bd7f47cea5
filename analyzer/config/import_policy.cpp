#include "analyzer/config/import_policy.h"

#include <bit>
#include <set>

#include "analyzer/config/devices.h"
#include "analyzer/config/vocabulary.h"
#include "models/base/strings.h"
#include "models/base/words.h"

namespace drydraw::config {

namespace {

std::optional<TextureFormat> read_wanted_format(const TypedValue& value) {
  return value ? std::optional(read_format(value)) : std::nullopt;
}

textures::WantedFormats read_wanted_formats(const TypedValue& value) {
  if (!value.is_map()) return {read_wanted_format(value), read_wanted_format(value)};
  value.allow({"opaque", "alpha"});
  return {read_wanted_format(value["opaque"]), read_wanted_format(value["alpha"])};
}

/// A format, or one for opaque images and one for the others; either for all platforms or under each one's name.
std::map<Platform, textures::WantedFormats> read_platform_formats(const TypedValue& value) {
  const std::vector<std::string_view>& platforms = platform_names();
  const bool by_platform = value.is_map() && !value["opaque"] && !value["alpha"];
  if (by_platform) value.allow(platforms);
  std::map<Platform, textures::WantedFormats> formats;
  for (std::size_t index = 0; index < platforms.size(); ++index)
    formats[static_cast<Platform>(index)] = read_wanted_formats(by_platform ? value[platforms[index]] : value);
  return formats;
}

textures::ImportRule read_import_rule(const TypedValue& item) {
  item.allow({"name", "folder", "pattern", "type", "format", "max_size", "mipmaps", "readable"});
  textures::ImportRule rule;
  if (item["folder"]) rule.folder = item["folder"].file();
  while (rule.folder.ends_with('/')) rule.folder.pop_back();
  if (contains(rule.folder, "*")) item["folder"].fail("a folder has no wildcards; put them in 'pattern'");
  rule.patterns = item["pattern"].files();
  const std::string place = std::string(trimmed(rule.folder + ' ' + listed(rule.patterns)));
  rule.name = item["name"] ? item["name"].text() : place;
  if (rule.name.empty()) rule.name = "every image";
  if (item["type"])
    rule.type = static_cast<ImportSettings::Type>(item["type"].choice("type", textures::import_type_names()));
  rule.formats = read_platform_formats(item["format"]);
  if (item["max_size"]) {
    const int size = item["max_size"].integer(32, 16384);
    if (!std::has_single_bit(static_cast<unsigned>(size))) item["max_size"].fail("'max_size' must be a power of two");
    rule.max_size = size;
  }
  if (item["mipmaps"]) rule.mipmaps = item["mipmaps"].flag();
  if (item["readable"]) rule.readable = item["readable"].flag();
  return rule;
}

}  // namespace

textures::ImportPolicy read_import_policy(const TypedValue& list) {
  textures::ImportPolicy policy;
  std::set<std::string> names;
  for (const TypedValue& item : list.items()) {
    policy.push_back(read_import_rule(item));
    if (!names.insert(policy.back().name).second)
      item.fail("a second import rule is called '" + policy.back().name + "'");
  }
  return policy;
}

}  // namespace drydraw::config
