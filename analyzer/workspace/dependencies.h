#pragma once

#include <set>

#include "analyzer/workspace/workspace.h"

namespace drydraw {

/// A prefab or scene that is there, and is not excluded.
bool is_screen_in(const Workspace& workspace, const std::string& file);
/// A prefab, a scene, a material or another file of Unity objects that a screen can reach.
bool is_unity_text(std::string_view path);
/// False for a file, such as a script or a sound, whose change alone needs no check. Any base folder will do.
bool may_affect_ui(std::string_view path);
/// Every `guid:` in a Unity text file, in order.
std::vector<Guid> guids_in(std::string_view text);

/// From the name of a screen, or of a prefab or scene without UI, to a changed file that reaches it.
using AffectedScreens = std::map<std::string, std::string>;

std::vector<std::string> names_of(const AffectedScreens& screens);

/// Which files refer to which assets, in one state of a project: the one answer to "which screens does this reach?".
class Dependencies {
 public:
  explicit Dependencies(const Workspace& workspace);

  /// The screens whose figures can differ from those in `before`, given the files that do. It errs towards more.
  AffectedScreens affected_since(const Workspace& before, const std::vector<std::string>& changed) const;
  /// The screens that are or use one of these files.
  AffectedScreens users_of(const std::vector<std::string>& files) const { return affected_since(workspace_, files); }
  /// The same for assets. An atlas that a packing tag makes has no file, and stands for its images.
  AffectedScreens users_of(const std::set<Guid>& assets) const;
  /// The files of any kind that refer to it themselves.
  std::vector<std::string> files_naming(Guid asset) const;

 private:
  struct Reach;
  struct Reference {
    Guid target;
    /// An index into `files_`.
    std::size_t from = 0;
  };

  std::span<const Reference> references_to(Guid asset) const;
  void spread(Reach& reach) const;
  AffectedScreens screens_in(const Reach& reach) const;

  const Workspace& workspace_;
  std::vector<std::string> files_;
  /// Sorted by target.
  std::vector<Reference> references_;
};

}  // namespace drydraw
