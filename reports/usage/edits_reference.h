#pragma once

#include <string>

namespace drydraw {

/// The page of the manual that lists every kind of edit.
std::string edits_markdown();

}  // namespace drydraw
