#include <CLI/CLI.hpp>

#include "analyzer/cli/commands.h"
#include "analyzer/config/devices.h"
#include "models/base/strings.h"

namespace drydraw::cli {

namespace {

constexpr int kUsageExit = 2;

/// In the order of the help.
constexpr std::array kCommands{add_analyze, add_explain,  add_textures, add_whatif,  add_serve,
                               add_lint,    add_baseline, add_hook,     add_suggest, add_fix,
                               add_atlas,   add_report,   add_history,  add_export,  add_init,
                               add_rules,   add_devices,  add_schema,   add_usage};

constexpr std::string_view kExampleHeading = "Example:\n  ";

/// Accepts a word in any letter case, and suggests the nearest for any other.
CLI::Validator one_of(const std::string& what, const std::vector<std::string>& choices) {
  const auto check = [what, choices](std::string& word) {
    word = lower_case(word);
    return std::ranges::find(choices, word) != choices.end()
               ? ""
               : unknown_word(what, word, {choices.begin(), choices.end()});
  };
  return {check, CLI::detail::join(choices, "|")};
}

void add_target_options(CLI::App& app, WorkspaceOptions& options) {
  const auto set_platform = [&options](const std::string& name) {
    options.platform =
        static_cast<Platform>(std::ranges::find(config::platform_names(), name) - config::platform_names().begin());
  };
  const auto set_resolutions = [&options](const std::vector<std::string>& sizes) {
    for (const std::string& text : sizes) {
      const std::optional<PixelSize> size = config::parse_resolution(text);
      if (!size) throw CLI::ValidationError("--resolution", "'" + text + "' does not look like 1920x1080");
      options.resolutions.push_back(*size);
    }
  };
  app.add_option_function<std::string>("--platform", set_platform, "The build target (default: android)")
      ->transform(one_of("platform", {config::platform_names().begin(), config::platform_names().end()}));
  app.add_option("--device", options.devices, "A device from `drydraw devices` (default: a current one)")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("NAME");
  app.add_option_function<std::vector<std::string>>("--resolution", set_resolutions,
                                                    "The screen size (default: the device's)")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("WxH");
}

usage::OptionHelp describe_option(const CLI::Option& option) {
  usage::OptionHelp help{
      .help = option.get_description(), .required = option.get_required(), .repeats = option.get_expected_max() > 1};
  for (const std::string& name : option.get_snames()) help.names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) help.names.push_back("--" + name);
  if (option.get_items_expected_max() == 0) return help;
  // The library writes "TYPE:a|b" where `one_of` checks the value.
  const std::vector<std::string> type = CLI::detail::split(option.get_type_name(), ':');
  help.value = help.names.empty() ? option.get_name() : type.front();
  if (type.size() > 1) help.choices = CLI::detail::split(type[1], '|');
  return help;
}

void describe_commands(const CLI::App& app, const std::string& words, usage::ProgramHelp& program) {
  usage::CommandHelp help{words, app.get_description(), app.get_footer().substr(kExampleHeading.size())};
  for (const CLI::Option* option : app.get_options())
    (option->nonpositional() ? help.options : help.arguments).push_back(describe_option(*option));
  for (const CLI::App* command : app.get_subcommands({}))
    help.commands.emplace_back(command->get_name(), command->get_description());
  program.push_back(std::move(help));
  for (const CLI::App* command : app.get_subcommands({}))
    describe_commands(*command, words + ' ' + command->get_name(), program);
}

}  // namespace

usage::ProgramHelp Command::describe() const {
  usage::ProgramHelp program;
  describe_commands(*app_, app_->get_name(), program);
  return program;
}

Command Command::add(const std::string& name, const std::string& help, const std::string& example) {
  app_->require_subcommand(1);
  return {*app_->add_subcommand(name, help)->footer(std::string(kExampleHeading) + example), *invocation_, *exit_code_};
}

Command& Command::words(const std::string& name, const std::string& help) {
  app_->add_option(name, invocation_->arguments, help)->type_name("");
  return *this;
}

Command& Command::choice(const std::string& name, const std::string& help, const std::vector<std::string>& choices) {
  app_->add_option(name, invocation_->arguments, help)
      ->required()
      ->expected(1)
      ->allow_extra_args(false)
      ->transform(one_of(lower_case(name), choices));
  return *this;
}

Command& Command::output() {
  app_->add_option("-o,--output", invocation_->output, "Write the result here instead of to standard output")
      ->type_name("PATH");
  return *this;
}

Command& Command::file() {
  app_->add_option("FILE", invocation_->arguments, "A prefab, a scene, an XML hierarchy or a declared screen")
      ->required()
      ->expected(1)
      ->allow_extra_args(false);
  return *this;
}

Command& Command::common(const std::vector<std::string>& formats) {
  Invocation& run = *invocation_;
  if (!formats.empty()) {
    app_->preparse_callback([&run, first = formats.front()](std::size_t) { run.format = first; });
    app_->add_option("--format", run.format, "The form of the result (default: " + formats.front() + ")")
        ->transform(one_of("format", formats));
  }
  output();
  add_target_options(*app_, run.options);
  option("-j,--jobs", run.options.jobs, "Threads to use (default: one for each core)", 1, 1024);
  flag("--timings", run.timings, "Show on standard error where the time went");
  return flag("--no-cache", run.no_cache, "Neither read nor write Library/drydraw");
}

Command& Command::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help);
  return *this;
}

Command& Command::option(const std::string& name, std::string& value, const std::string& help,
                         const std::vector<std::string>& choices) {
  CLI::Option* option = app_->add_option(name, value, help);
  if (!choices.empty()) option->transform(one_of("value", choices));
  return *this;
}

Command& Command::option(const std::string& name, int& value, const std::string& help, int min, int max) {
  app_->add_option(name, value, help)->check(CLI::Range(min, max).description(""))->type_name("N");
  return *this;
}

Command& Command::option(const std::string& name, std::vector<std::string>& values, const std::string& help) {
  app_->add_option(name, values, help)->allow_extra_args(false);
  return *this;
}

void Command::run(std::function<int(Invocation&)> action) {
  app_->callback([action = std::move(action), app = app_, invocation = invocation_, exit_code = exit_code_] {
    for (const CLI::Option* option : app->get_options()) {
      if (option->get_name() != "--output" && option->get_name() != "--format")
        invocation->values.insert(invocation->values.end(), option->results().begin(), option->results().end());
    }
    *exit_code = invocation->perform(action);
  });
}

int run_drydraw(std::vector<std::string> arguments, Console& console) {
  CLI::App app("Simulates and lints Unity UI (uGUI and NGUI) from a project's files, without Unity.", "drydraw");
  app.set_version_flag("--version", "drydraw " DRYDRAW_VERSION);
  app.footer(std::string(kExampleHeading) + "drydraw analyze");
  Invocation invocation(console);
  int exit_code = 0;
  Command program(app, invocation, exit_code);
  for (const auto add : kCommands) add(program);
  std::vector<std::string_view> commands;
  for (const CLI::App* command : app.get_subcommands({})) commands.emplace_back(command->get_name());
  try {
    if (arguments.empty()) {
      console.err << app.help();
      return kUsageExit;
    }
    if (!arguments.front().starts_with('-') && std::ranges::find(commands, arguments.front()) == commands.end())
      throw UsageError(unknown_word("command", arguments.front(), commands));
    std::ranges::reverse(arguments);
    app.parse(arguments);
    return exit_code;
  } catch (const CLI::Success& request) {
    return app.exit(request, console.out, console.err);
  } catch (const std::bad_alloc&) {
    console.err << "drydraw: ran out of memory; name fewer files, or lower --jobs\n";
    return kUsageExit;
  } catch (const std::exception& error) {
    console.err << "drydraw: " << printable(error.what()) << '\n';
    return kUsageExit;
  }
}

}  // namespace drydraw::cli
