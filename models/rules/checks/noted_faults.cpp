#include "models/rules/queries.h"

// Faults that the simulation itself meets, and leaves a note of.

namespace drydraw::rules {

Rule missing_sprite_name_rule() {
  return {.id = "missing-sprite-name",
          .level = Level::Error,
          .summary = "A UISprite names a sprite that its atlas does not have.",
          .why = "It draws nothing. NGUI refers to sprites by name, so renaming one breaks its users silently.",
          .remedy = "Pick the sprite again, or add it back to the atlas.",
          .limits = "Only active widgets are checked. An empty name is a placeholder, and is left alone.",
          .check = [](Inspection& inspection) {
            report_notes(inspection, Note::Kind::MissingSpriteName, "pick the sprite again");
          }};
}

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

}  // namespace drydraw::rules
