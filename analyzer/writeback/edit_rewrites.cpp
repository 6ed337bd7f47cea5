#include <fmt/core.h>

#include <iterator>

#include "analyzer/writeback/rewrite.h"
#include "analyzer/xml/records.h"
#include "models/base/file_names.h"
#include "models/edits/edit_kinds.h"

namespace drydraw::writeback {

Rewrites edit_rewrites(const Workspace& workspace, const Subject& subject, const Edits& edits) {
  if (is_xml_file(subject.screen.file))
    throw InputError("an XML hierarchy is only an export; apply the edits to its prefab");
  bool changes_screen = false;
  for (const Edit& edit : edits) {
    if (has_trait(edit, EditTrait::StandsForScript))
      throw InputError(fmt::format("'{}' stands for what a script does, and cannot be written", edit.kind));
    changes_screen = changes_screen || !has_trait(edit, EditTrait::ChangesAssets) || makes_copies(edit);
  }
  if (changes_screen && subject.screen.kind == Screen::Kind::Declared)
    throw InputError("a declared screen has no file; apply the edits to one of its prefabs");
  Experiment experiment(subject);
  experiment.apply(edits);
  Rewrites rewrites = changes_screen ? screen_rewrites(workspace, subject.screen, experiment.subject()) : Rewrites{};
  std::ranges::move(asset_rewrites(workspace, subject, experiment.assets), std::back_inserter(rewrites));
  for (const Rewrite& rewrite : rewrites) {
    if (is_in_outside_package(rewrite.path))
      throw InputError(rewrite.path + " belongs to a package outside the project's own files");
    if (workspace.is_excluded(rewrite.path))
      throw InputError(rewrite.path + " is excluded in " + std::string(config::kConfigFile));
  }
  return rewrites;
}

}  // namespace drydraw::writeback
