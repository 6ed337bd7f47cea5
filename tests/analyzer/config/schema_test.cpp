#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "analyzer/config/config.h"
#include "analyzer/config/edits_file.h"
#include "analyzer/config/json_schema.h"
#include "analyzer/source/disk.h"
#include "reports/usage/formats.h"
#include "tests/support/temp_project.h"

namespace drydraw::config {

namespace {

std::string published(std::string_view path) {
  std::string text = read_file(source_path(path)).value();
  std::erase(text, '\r');
  return text;
}

TEST(ConfigSchema, HasEverySectionThatTheReaderTakes) {
  const Json sections = Json::parse(config_schema()).at("properties");
  EXPECT_EQ(sections.size(), config_keys().size());
  for (const std::string_view key : config_keys()) EXPECT_TRUE(sections.contains(std::string(key))) << key;
}

TEST(EditsFile, OfALaterVersionIsRefused) {
  EXPECT_EQ(read_edits_file("version: 1\nedits: [{hide: A}]").at(0).edits.size(), 1U);
  EXPECT_THROW(read_edits_file("version: 2\nedits: [{hide: A}]"), InputError);
}

TEST(ConfigSchema, PublishedFilesAreCurrent) {
  EXPECT_TRUE(published("docs/drydraw.schema.json") == config_schema())
      << "run: drydraw schema -o docs/drydraw.schema.json";
  EXPECT_TRUE(published("docs/edits.md") == usage::edits_markdown())
      << "run: drydraw schema --format markdown -o docs/edits.md";
}

}  // namespace

}  // namespace drydraw::config
