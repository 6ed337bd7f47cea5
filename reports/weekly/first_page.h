#pragma once

#include <map>
#include <string>

#include "models/weekly/overview.h"

namespace drydraw {

/// The addresses of one screen's page and thumbnail. Either may be empty.
struct ScreenLinks {
  std::string page;
  std::string thumbnail;
};

/// The body of the report's first page. `links` is by screen file.
std::string first_page_html(const Overview& overview, const std::map<std::string, ScreenLinks>& links);

}  // namespace drydraw
