#include "models/edits/experiment.h"

#include "models/edits/edit_kinds.h"
#include "models/ui/paths.h"

namespace drydraw {

void Experiment::apply(const Edits& edits) {
  for (const Edit& edit : edits) {
    try {
      const EditKind* kind = find_edit_kind(edit.kind);
      if (kind == nullptr) throw InputError("there is no such edit");
      kind->apply(edit, *this);
    } catch (const InputError& error) {
      throw InputError(edit.kind + ": " + error.what(), edit.line);
    }
  }
}

std::vector<ElementId> Experiment::select(const Edit& edit, std::string_view argument) const {
  return ElementPaths(screen).require(edit.text(argument));
}

}  // namespace drydraw
