#include "models/rules/queries.h"

namespace drydraw {

Rule too_many_vertices_rule() {
  return {.id = "too-many-vertices",
          .level = Level::Error,
          .summary = "An NGUI draw call or a uGUI graphic reaches 65,000 vertices.",
          .why = "Nothing of it is drawn.",
          .remedy = "Split the text or the panel, drop outlines, or use larger tiles.",
          .limits = "Texts count as saved; `set-text` tries a longer one.",
          .check = [](Inspection& inspection) {
            report_notes(inspection, Note::Kind::TooManyVertices, "split it up, or drop its outline");
          }};
}

}  // namespace drydraw
