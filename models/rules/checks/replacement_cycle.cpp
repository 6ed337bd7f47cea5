#include "models/rules/queries.h"

namespace drydraw {

Rule replacement_cycle_rule() {
  return {.id = "replacement-cycle",
          .level = Level::Error,
          .summary = "NGUI reference atlases or fonts point at one another in a circle.",
          .why = "The chain never reaches a texture.",
          .remedy = "Make the last one a normal atlas or font.",
          .limits = "Chains that end are fine at any length.",
          .check = [](Inspection& inspection) {
            report_notes(inspection, Note::Kind::ReplacementCycle, "make one of them a normal asset");
          }};
}

}  // namespace drydraw
