#include <iostream>

#include "analyzer/cli/command.h"
#include "analyzer/platform/heap.h"
#include "analyzer/platform/system.h"

int main(int count, char** words) {
  using namespace drydraw;
  prepare_heap();
  std::vector<std::string> arguments = start_console(count, words);
  const int width = terminal_width(stdout);
  const bool capable = environment_variable("TERM") != "dumb";
  std::error_code error;
  Console console{std::cout,
                  std::cerr,
                  stored_spelling(std::filesystem::current_path(error)),
                  {width > 0 && capable && environment_variable("NO_COLOR").empty(), width},
                  capable && terminal_width(stderr) > 0,
                  true};
  return run_drydraw(std::move(arguments), console);
}
