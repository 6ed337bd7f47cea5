#pragma once

#include "analyzer/xml/asset_table.h"
#include "models/edits/experiment.h"

namespace drydraw::xml {

/// Resolves the files that edits name among an XML file's own assets, by file or by name. The
/// prefab of a `fill` is the path of one of the screen's objects.
class TableFiles : public EditFiles {
 public:
  /// Both must outlive this.
  TableFiles(const Screen& screen, const AssetTable& assets) : screen_(screen), assets_(assets) {}

  std::vector<AssetRef> sprites(std::string_view file) const override;
  AssetRef texture(std::string_view file) const override;
  AssetRef font(std::string_view file) const override;
  const Screen& prefab(std::string_view file) const override;
  AssetRef atlas(std::string_view name) const override;

 private:
  const Screen& screen_;
  const AssetTable& assets_;
  OnceMap<ElementId, Screen> subtrees_;
};

}  // namespace drydraw::xml
