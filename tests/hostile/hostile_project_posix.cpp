#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <sstream>

#include "tests/hostile/capped_run.h"
#include "tests/hostile/hostile_project.h"
#include "tests/support/prefab_writer.h"

namespace drydraw {

namespace {

struct CommandForms {
  /// `@` stands for the hostile prefab.
  std::string_view words;
  std::vector<std::string> formats;
};

/// Those that write come last.
const std::vector<CommandForms>& commands_that_read_screens() {
  static const std::vector<CommandForms> kCommands{
      {"analyze --elements --overdraw", {"json", "text", "csv", "markdown"}},
      {"lint --all", {"text", "json", "markdown", "sarif", "github", "gitlab", "junit"}},
      {"explain @", {"html", "text", "json", "dot", "svg"}},
      {"explain @ --graph memory", {"svg"}},
      {"export @", {"xml"}},
      {"textures --pixels", {"text", "json", "csv", "markdown"}},
      {"whatif @ --flatten-z **", {"text", "json", "markdown", "html"}},
      {"suggest", {"text", "json"}},
      {"report", {"html", "markdown"}},
      {"atlas plan", {"text", "json"}},
      {"history record --label one", {"text"}},
      {"history show", {"text", "json", "csv"}},
      {"fix --unsafe", {"text", "json"}}};
  return kCommands;
}

std::vector<std::string> arguments_of(const CommandForms& command, const std::string& format) {
  std::istringstream words{std::string(command.words)};
  std::vector<std::string> arguments;
  for (std::string word; words >> word;) arguments.push_back(word == "@" ? HostileProject::kBadPrefab : word);
  // Each thread reserves address space, so the cap would otherwise depend on the machine.
  arguments.insert(arguments.end(), {"--format", format, "--jobs", "2"});
  return arguments;
}

void expect_harmless(const std::string& text) {
  EXPECT_NO_THROW(Json(text).dump()) << "is not UTF-8";
  const auto is_control_byte = [](char before, char letter) {
    const auto code = static_cast<unsigned char>(letter);
    if (before == '\r') return letter != '\n';
    return before == '\xC2' ? code < 0xA0
                            : (code < ' ' && code != '\r' && code != '\n' && code != '\t') || code == 0x7F;
  };
  const std::string padded = ' ' + text;
  const auto control = std::ranges::adjacent_find(padded, is_control_byte);
  EXPECT_TRUE(control == padded.end()) << testing::PrintToString(padded.substr(control - padded.begin(), 40));
}

void expect_valid(const std::string& text, std::string_view format) {
  if (format == "json" || format == "sarif" || format == "gitlab") {
    EXPECT_TRUE(Json::accept(text));
  } else if (format == "xml" || format == "svg" || format == "junit") {
    EXPECT_TRUE(pugi::xml_document().load_string(text.c_str()));
    // pugixml lets these pass, and XML 1.0 does not.
    for (const char* forbidden : {"\uFFFE", "&#0;", "&#07;", "&#7;", "&#27;"})
      EXPECT_EQ(text.find(forbidden), std::string::npos);
  }
}

}  // namespace

HostileProject::HostileProject()
    : runner([this](const std::vector<std::string>& arguments) { return CappedRun(*this, arguments).finish(); }) {
  add_sprite(kGoodSprite);
  PrefabWriter good;
  good.image(PrefabWriter::kRoot, "Good", {{0, 0}, {64, 64}}, kGoodSprite);
  add_asset(kGoodPrefab, good.str());
}

void HostileProject::expect_commands_cope(std::string_view refusal, Formats formats) const {
  for (const CommandForms& command : commands_that_read_screens()) {
    for (const std::string& format : command.formats) {
      SCOPED_TRACE(fmt::format("{} --format {}", command.words, format));
      const RunResult result = runner(arguments_of(command, format));
      expect_harmless(result.out);
      expect_harmless(result.err);
      if (!refusal.empty() && command.words.find('@') != std::string_view::npos) {
        EXPECT_EQ(result.exit_code, 2);
        EXPECT_THAT(result.err, testing::AllOf(testing::HasSubstr(kBadPrefab), testing::HasSubstr(refusal)));
      } else {
        EXPECT_THAT(result.exit_code, testing::AnyOf(0, command.words.starts_with("lint") ? 1 : 0)) << result.err;
        expect_valid(result.out, format);
      }
      if (formats == Formats::OneEach) break;
    }
  }
}

Json HostileProject::analysis() const {
  Json result = runner({"analyze", "--format", "json", "--jobs", "2"}).json();
  EXPECT_EQ(screen_of(result, kGoodPrefab)["draw_calls"], 1);
  return result;
}

std::string nested_prefab(std::int64_t id, std::string_view prefab) {
  return unity_object(1001, id, "PrefabInstance",
                      fmt::format("m_Modification:\n  m_TransformParent: {}\nm_SourcePrefab: {}", local_ref(101),
                                  ref_to(prefab, 100100000)));
}

std::string problem_of(const Json& analysis, std::string_view file) {
  for (const Json& problem : analysis.at("problems")) {
    if (problem.at("file") == file) return problem.at("message");
  }
  return {};
}

Json screen_of(const Json& analysis, std::string_view file) {
  for (const Json& screen : analysis.at("screens")) {
    if (screen.at("file") == file) return screen;
  }
  return {};
}

}  // namespace drydraw
