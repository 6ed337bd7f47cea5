#include <fmt/format.h>

#include "analyzer/platform/utf8_path.h"
#include "tests/support/player.h"

/// Usage: drydraw_play BEFORE AFTER. Prints what players would notice between two copies of a project.
int main(int count, char** words) {
  using drydraw::platform::to_path;
  if (count != 3) return 2;
  const std::vector<std::string> found = drydraw::differences_in_play(to_path(words[1]), to_path(words[2]));
  for (const std::string& difference : found) fmt::print("{}\n", difference);
  return found.empty() ? 0 : 1;
}
