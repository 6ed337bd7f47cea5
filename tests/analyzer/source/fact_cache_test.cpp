#include "analyzer/source/fact_cache.h"

#include <gmock/gmock.h>

#include "tests/support/temp_project.h"

namespace drydraw {

namespace {

std::optional<std::vector<int>> fact_of(const TempProject& project, std::string_view path, std::string_view stamp) {
  std::vector<int> values;
  const FactCache cache(project.root() / "cache", "facts-1");
  return cache.find(FactCache::key_of(path, stamp), values) ? std::optional(values) : std::nullopt;
}

void learn(const TempProject& project, std::string_view path, std::string_view stamp, const std::vector<int>& values) {
  const FactCache cache(project.root() / "cache", "facts-1", 10);
  cache.put(FactCache::key_of(path, stamp), values);
  cache.save();
}

TEST(FactCache, KeepsEachFactForOneVeryContent) {
  const TempProject project;
  learn(project, "a", "v1", {1, 2, 3});
  learn(project, "b", "v1", {});
  learn(project, "c", "", {4});
  EXPECT_EQ(fact_of(project, "a", "v1"), (std::vector{1, 2, 3}));
  EXPECT_EQ(fact_of(project, "b", "v1"), std::vector<int>{});
  EXPECT_EQ(fact_of(project, "a", "v2"), std::nullopt);
  EXPECT_EQ(fact_of(project, "c", ""), std::nullopt);
}

TEST(FactCache, IgnoresAFileThatIsDamagedAnywhere) {
  const TempProject project;
  learn(project, "a", "v1", {1, 2, 3});
  const std::string whole = project.read("cache/facts-1");
  for (std::size_t place = 0; place < whole.size(); ++place) {
    std::string flipped = whole;
    flipped[place] ^= 0x40;
    for (const std::string& damaged : {flipped, whole.substr(0, place)}) {
      project.write("cache/facts-1", damaged);
      EXPECT_EQ(fact_of(project, "a", "v1"), std::nullopt) << place;
    }
  }
}

}  // namespace

}  // namespace drydraw
