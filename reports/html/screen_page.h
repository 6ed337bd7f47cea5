#pragma once

#include "models/explain/explanation.h"
#include "models/whatif/comparison.h"
#include "reports/html/page.h"

// The parts of a screen's page. `serve` replaces them one at a time.

namespace drydraw::html {

/// The main figures, with their differences from `before` when it is given.
std::string headline_html(const Figures& figures, const Figures* before = nullptr);
/// The picture, the draw calls and the hierarchy.
std::string debugger_html(const explain::Explanation& explanation, Page& page, bool editable = false);
/// The suggestions, tables and graphs. When `editable`, a suggestion can be tried.
std::string details_html(const explain::Explanation& explanation, const Gallery& gallery, bool editable = false);
/// All three under a heading. `home` is the address of the report's first page, if there is one.
std::string screen_html(const explain::Explanation& explanation, Page& page, std::string_view home = {});

/// A whole document that stands alone.
std::string screen_document(const explain::Explanation& explanation, const Gallery& gallery);

/// One experiment of `whatif`, with the pictures and figures of its screen before and after.
std::string comparison_html(const whatif::Comparison& comparison, const explain::Explanation& before,
                            const explain::Explanation& after, Page& page);

}  // namespace drydraw::html
