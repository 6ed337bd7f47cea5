#pragma once

#include <string>
#include <string_view>

namespace drydraw {

enum class Ink { Plain, Bold, Dim, Red, Yellow, Green, Cyan };

/// What text output may do. The default suits a pipe or a file.
struct Terminal {
  bool color = false;
  /// 0 when lines can be any length.
  int width = 0;

  /// `text` made printable, in colour where there is any.
  std::string paint(Ink ink, std::string_view text) const;
};

/// Valid UTF-8 with no control characters, so that a name can never be an escape sequence.
std::string printable(std::string_view text);
/// The same, but line ends and tabs stay.
std::string printable_lines(std::string_view text);
/// In terminal columns.
int display_width(std::string_view text);

}  // namespace drydraw
