#include "models/rules/queries.h"

namespace drydraw {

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

}  // namespace drydraw
