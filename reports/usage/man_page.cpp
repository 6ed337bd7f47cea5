#include <fmt/format.h>

#include <algorithm>

#include "reports/usage/command_help.h"

namespace drydraw::usage {

namespace {

/// An option that at least this many commands share is described once.
constexpr int kCommonOptionUses = 8;

constexpr std::string_view kManEnd = R"(.SH EXIT STATUS
.TP
.B 0
Done, and for \fBlint\fR nothing blocks.
.TP
.B 1
\fBlint\fR blocks.
.TP
.B 2
Wrong usage or configuration, or a file named on the command line cannot be read.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
.SH FILES
.TP
.I drydraw.yaml
The configuration, at the project root.
It is optional.
.TP
.I Library/drydraw
A cache, which can be deleted at any time.
)";

/// Text that roff prints as it is, so that an example can be copied.
std::string roff(std::string_view text) {
  std::string result = text.starts_with('.') ? "\\&" : "";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        result += "\\e";
        break;
      case '-':
        result += "\\-";
        break;
      case '\'':
        result += "\\(aq";
        break;
      case '`':
        result += "\\(ga";
        break;
      default:
        result += letter;
    }
  }
  return result;
}

std::string roff_option(const OptionHelp& option) {
  const std::string value = option.choices.empty() ? option.value : fmt::to_string(fmt::join(option.choices, "|"));
  std::string heading =
      option.names.empty() ? "" : fmt::format("\\fB{}\\fR", roff(fmt::to_string(fmt::join(option.names, ", "))));
  if (!value.empty()) heading += fmt::format("{}\\fI{}\\fR", heading.empty() ? "" : " ", roff(value));
  return fmt::format(".TP\n{}\n{}.\n", heading, roff(option.help));
}

std::string roff_synopsis(const CommandHelp& command) {
  std::string text = command.words;
  for (const OptionHelp& argument : command.arguments)
    text += argument.required ? ' ' + argument.value
                              : fmt::format(" [{}{}]", argument.value, argument.repeats ? "..." : "");
  return roff(text);
}

std::string roff_example(const CommandHelp& command) {
  return fmt::format(".PP\nExample:\n.RS\n.nf\n{}\n.fi\n.RE\n", roff(command.example));
}

std::vector<OptionHelp> common_options(const ProgramHelp& program) {
  std::vector<OptionHelp> all;
  for (const CommandHelp& command : program) all.insert(all.end(), command.options.begin(), command.options.end());
  std::vector<OptionHelp> common;
  for (const OptionHelp& option : all) {
    if (std::ranges::count(all, option) >= kCommonOptionUses && std::ranges::count(common, option) == 0)
      common.push_back(option);
  }
  return common;
}

std::string roff_command(const CommandHelp& command, const std::vector<OptionHelp>& common) {
  std::string text = fmt::format(".SS {}\n{}.\n", roff_synopsis(command), roff(command.help));
  for (const OptionHelp& argument : command.arguments) text += roff_option(argument);
  std::vector<std::string> shared;
  for (const OptionHelp& option : command.options) {
    if (std::ranges::count(common, option) == 0)
      text += roff_option(option);
    else
      shared.push_back(roff(option.names.back()));
  }
  return text + fmt::format(".PP\nCommon options: {}.\n", fmt::join(shared, ", ")) + roff_example(command);
}

}  // namespace

std::string man_page(const ProgramHelp& program, std::string_view version) {
  const std::vector<OptionHelp> common = common_options(program);
  // The page has no date, so that a build gives the same bytes on any day.
  std::string page = fmt::format(
      ".TH DRYDRAW 1 \"\" \"drydraw {}\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\n"
      "drydraw \\- simulator and linter for Unity UI\n.SH SYNOPSIS\n.B drydraw\n.I COMMAND\n.RI [ OPTION ...]\n"
      ".SH DESCRIPTION\n{}\nThe project root is found upward from the first PATH or from the current folder, or is the "
      "only one below it.\nResults go to standard output, and all else to standard error.\n{}.SH OPTIONS\n",
      version, roff(program.front().help), roff_example(program.front()));
  for (const OptionHelp& option : program.front().options) {
    if (std::ranges::count(common, option) == 0) page += roff_option(option);
  }
  for (const OptionHelp& option : common) page += roff_option(option);
  page += ".SH COMMANDS\n";
  for (const CommandHelp& command : program) {
    if (command.commands.empty()) page += roff_command(command, common);
  }
  return page + std::string(kManEnd);
}

}  // namespace drydraw::usage
