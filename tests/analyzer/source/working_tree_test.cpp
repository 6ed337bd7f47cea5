#include "analyzer/source/working_tree.h"

#include <gtest/gtest.h>

#include "tests/support/temp_project.h"

namespace drydraw {

namespace {

TEST(WorkingTree, ListsInTheOrderOfPathsOnAnyNumberOfThreads) {
  const TempProject project;
  std::vector<std::string> expected;
  for (const char* folder : {"a", "a b", "a.b", "a/a", "a/a/a", "a0", "b"}) {
    for (const char* name : {"/x", "/x.meta", ".meta"})
      project.write(expected.emplace_back("Tree/" + std::string(folder) + name), "");
  }
  for (const char* hidden : {"Tree/.git/x", "Tree/a/Samples~/x", "Tree/a/.x"}) project.write(hidden, "");
  std::ranges::sort(expected);
  for (const int jobs : {1, 4}) {
    std::vector<std::string> listed;
    WorkingTree(project.root())
        .visit_files("Tree", {.jobs = jobs},
                     [&](std::string_view path, std::string_view /*stamp*/) { listed.emplace_back(path); });
    EXPECT_EQ(listed, expected);
  }
}

TEST(WorkingTree, ReadsAndListsAPackageByItsAbsolutePath) {
  const TempProject project;
  const TempProject package;
  package.write("Shared/a.txt", "text");
  const std::string folder = (package.root() / "Shared").generic_string();
  const WorkingTree tree(project.root());
  EXPECT_EQ(tree.list(folder), std::vector{folder + "/a.txt"});
  EXPECT_EQ(tree.read(folder + "/a.txt", Source::kWhole), "text");
}

}  // namespace

}  // namespace drydraw
