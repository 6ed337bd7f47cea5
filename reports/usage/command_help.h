#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace drydraw::usage {

/// An option, or an argument when it has no names.
struct OptionHelp {
  /// With their dashes.
  std::vector<std::string> names;
  /// What stands for its value, such as PATH. Empty for a flag.
  std::string value;
  /// Every value it takes, where they are few.
  std::vector<std::string> choices;
  std::string help;
  bool required = false;
  bool repeats = false;

  bool operator==(const OptionHelp&) const = default;
};

/// What the command line accepts after some words.
struct CommandHelp {
  /// "drydraw history show".
  std::string words;
  std::string help;
  std::string example;
  std::vector<OptionHelp> arguments;
  std::vector<OptionHelp> options;
  /// The last word and the help of each command below it.
  std::vector<std::pair<std::string, std::string>> commands;
};

/// The program itself, and then each command before those below it.
using ProgramHelp = std::vector<CommandHelp>;

/// In roff, for section 1.
std::string man_page(const ProgramHelp& program, std::string_view version);

const std::vector<std::string>& shell_names();
/// `shell` is one of `shell_names`.
std::string completion_script(const ProgramHelp& program, std::string_view shell);

}  // namespace drydraw::usage
