#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "tests/support/temp_project.h"

namespace drydraw::cli {

namespace {

using testing::HasSubstr;

/// The first word of each row under a heading of the help.
std::vector<std::string> help_rows(const std::string& help, const std::string& heading) {
  std::vector<std::string> rows;
  const std::size_t start = help.find(heading + ":\n");
  if (start == std::string::npos) return rows;
  std::istringstream lines(help.substr(start + heading.size() + 2));
  for (std::string line; std::getline(lines, line) && !line.empty();) {
    if (line[2] != ' ') rows.push_back(line.substr(2, line.find(' ', 2) - 2));
  }
  return rows;
}

/// The help of each command that has none below it, by its words.
void gather_help(const TempProject& project, std::vector<std::string> words,
                 std::map<std::string, std::string>& found) {
  std::string name = "drydraw";
  for (const std::string& word : words) name += ' ' + word;
  words.emplace_back("--help");
  const std::string help = project.run(words).out;
  EXPECT_THAT(help, HasSubstr("Example:\n  " + name));
  if (help_rows(help, "Subcommands").empty()) found[name] = help;
  for (const std::string& command : help_rows(help, "Subcommands")) {
    words.back() = command;
    gather_help(project, words, found);
  }
}

TEST(Usage, EveryCommandHasAnExampleAndIsInTheManPageWithEveryOption) {
  const TempProject project;
  std::map<std::string, std::string> helps;
  gather_help(project, {}, helps);
  ASSERT_TRUE(helps.contains("drydraw history show"));
  std::string page = project.run({"man"}).out;
  std::erase(page, '\\');
  for (const auto& [name, help] : helps) {
    const std::size_t start = page.find(".SS " + name);
    ASSERT_NE(start, std::string::npos) << name;
    const std::string section = page.substr(start, page.find("\n.S", start) - start);
    for (const std::string& names : help_rows(help, "Options"))
      EXPECT_THAT(section, HasSubstr(names.substr(names.rfind("--")))) << name;
  }
}

TEST(Usage, CompletionsNeedAKnownShell) {
  const TempProject project;
  EXPECT_THAT(project.run({"completions", "PowerShell"}).out, HasSubstr("'drydraw lint --format' = "));
  EXPECT_EQ(project.run({"completions"}).exit_code, 2);
  const RunResult misspelt = project.run({"completions", "zhs"});
  EXPECT_EQ(misspelt.exit_code, 2);
  EXPECT_THAT(misspelt.err, HasSubstr("zsh"));
}

}  // namespace

}  // namespace drydraw::cli
