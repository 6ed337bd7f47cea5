#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <yaml-cpp/yaml.h>

#include "analyzer/source/disk.h"
#include "tests/support/temp_project.h"

namespace drydraw::cli {

namespace {

TEST(DemoGame, HasTheFiguresWorkedOutFromTheRules) {
  const TempProject demo("demo");
  const YAML::Node expected = YAML::Load(read_file(source_path("fixtures/demo-expected.yaml")).value());
  ASSERT_GT(expected["screens"].size(), 5U);
  for (const auto& entry : expected["screens"]) {
    const auto file = entry.first.as<std::string>();
    const Json screen = demo.screen(file);
    for (const auto& figure : entry.second)
      EXPECT_EQ(screen.at(figure.first.as<std::string>()), figure.second.as<int>()) << file << ' ' << figure.first;
    EXPECT_EQ(screen.at("unknown"), Json::array()) << file;
  }
  ASSERT_GT(expected["textures"].size(), 3U);
  for (const auto& entry : expected["textures"]) {
    const auto file = entry.first.as<std::string>();
    const Json texture = demo.json({"textures", file}).at("textures").at(0);
    for (const auto& figure : entry.second)
      EXPECT_EQ(texture.at(figure.first.as<std::string>()), figure.second.as<int>()) << file << ' ' << figure.first;
  }
}

}  // namespace

}  // namespace drydraw::cli
