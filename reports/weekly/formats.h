#pragma once

#include "models/weekly/overview.h"

namespace drydraw::weekly {

/// The addresses of one screen's page and thumbnail. Either may be empty.
struct ScreenLinks {
  std::string page;
  std::string thumbnail;
};

/// The body of the report's first page. `links` is by screen file.
std::string first_page_html(const Overview& overview, const std::map<std::string, ScreenLinks>& links);

/// The week in Markdown, short enough to paste into a chat.
std::string weekly_digest(const Overview& overview);

}  // namespace drydraw::weekly
