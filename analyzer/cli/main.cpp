#include <iostream>

#include "analyzer/cli/command.h"
#include "analyzer/platform/heap.h"
#include "analyzer/platform/system.h"

int main(int count, char** words) {
  using namespace drydraw;
  platform::prepare_heap();
  std::vector<std::string> arguments = platform::start_console(count, words);
  const int width = platform::terminal_width(stdout);
  const bool capable = platform::environment_variable("TERM") != "dumb";
  std::error_code error;
  cli::Console console{std::cout,
                       std::cerr,
                       platform::stored_spelling(std::filesystem::current_path(error)),
                       {width > 0 && capable && platform::environment_variable("NO_COLOR").empty(), width},
                       capable && platform::terminal_width(stderr) > 0,
                       true};
  return cli::run_drydraw(std::move(arguments), console);
}
