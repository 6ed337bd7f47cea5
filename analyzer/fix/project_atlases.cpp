#include "analyzer/fix/project_atlases.h"

#include "analyzer/source/concurrency.h"
#include "analyzer/unity/bundle_entries.h"
#include "analyzer/writeback/atlas_files.h"
#include "analyzer/writeback/edit_rewrites.h"
#include "analyzer/writeback/references.h"
#include "models/base/file_names.h"

namespace drydraw {

namespace {

class ProjectConstraints : public AtlasConstraints {
 public:
  ProjectConstraints(const Draft& draft, const WriteGuard& guard)
      : draft_(draft),
        workspace_(draft.workspace()),
        assets_(workspace_.project().assets(workspace_.device().platform)),
        guard_(guard),
        tags_(packer_for_new_atlases(workspace_) == SpritePacker::Tags) {}

  bool uses_packing_tags() const override { return tags_; }

  std::string objection_to_packing(Guid image) const override {
    const std::string file = assets_.file_of(image);
    if (workspace_.is_excluded(file)) return "excluded";
    if (workspace_.project().texture_meta(image).filter_mode == 0) return "point filtered, unlike an atlas";
    if (!tags_) return {};
    if (contains(file, "/Resources/")) return "in Resources, where packing tags do nothing";
    if (!is_writable(file + ".meta")) return "read-only";
    return has_plain_sampling(image) ? "" : "mipmapped or trilinear, which a packing tag keeps apart";
  }

  bool may_grow(AssetRef atlas) const override {
    return may_grow_.get(atlas, [&] {
      const std::string file = assets_.file_of(atlas.guid);
      if (file.empty()) return has_plain_sampling(assets_.atlases().members_of(atlas.guid).at(0).guid);
      const std::string text =
          workspace_.source().read(file).value_or("") + workspace_.source().read(file + ".meta").value_or("");
      return is_writable(file) && !contains(text, "m_IsVariant: 1") && !contains(text, "filterMode: 0") &&
             !contains(text, "bindAsDefault: 0");
    });
  }

  /// A script that can get hold of an atlas can ask it for any sprite by name. A variant names its master too.
  bool may_shrink(AssetRef atlas) const override {
    const std::string file = assets_.file_of(atlas.guid);
    return may_grow(atlas) &&
           (file.empty() || (!contains(file, "/Resources/") && draft_.dependencies().files_naming(atlas.guid).empty() &&
                             !bundles().contains(atlas.guid)));
  }

  /// Only the instances that an old editor wrote out in full have objects that are not stripped and have a source.
  bool may_rewrite(const Screen& screen) const override {
    return may_rewrite_.get(screen.file, [&] {
      return is_writable(screen.file) &&
             std::ranges::none_of(read_links(workspace_, screen.file), [](const ObjectLinks& object) {
               return object.class_id == ClassId::GameObject && object.source && object.instance == FileId::None;
             });
    });
  }

  bool is_name_taken(const std::string& name) const override {
    if (!tags_) return assets_.atlases().find(name) || workspace_.source().has(new_atlas_path(workspace_, name));
    return std::ranges::any_of(assets_.atlases().atlases(), [&](AssetRef atlas) {
      return workspace_.project().texture_meta(assets_.atlases().members_of(atlas.guid).at(0).guid).packing_tag == name;
    });
  }

 private:
  bool is_writable(const std::string& file) const {
    return file.starts_with("Assets/") && !workspace_.is_excluded(file) && guard_(file).empty();
  }

  bool has_plain_sampling(Guid image) const {
    const TextureMeta& meta = workspace_.project().texture_meta(image);
    return !meta.import_for(workspace_.device().platform).mipmaps && meta.filter_mode == 1;
  }

  const BundleEntries& bundles() const {
    return bundles_.get([&] { return read_bundle_entries(assets_, workspace_.options().jobs); });
  }

  const Draft& draft_;
  const Workspace& workspace_;
  const ProjectAssets& assets_;
  const WriteGuard& guard_;
  bool tags_;
  OnceMap<AssetRef, bool> may_grow_;
  OnceMap<std::string, bool> may_rewrite_;
  Once<BundleEntries> bundles_;
};

}  // namespace

AtlasPlan plan_project_atlases(const Draft& draft, const AtlasPlanOptions& options, const WriteGuard& guard) {
  const Workspace& workspace = draft.workspace();
  std::vector<std::string> names = workspace.screen_names();
  std::erase_if(names, is_xml_file);
  const LoadedScreen project = assets_alone(workspace);
  std::vector<SurveyedScreen> screens(names.size());
  workspace.for_each_screen(names, workspace.device(), [&](std::size_t index, const LoadedScreen& one) {
    if (one.screen->holds_ui()) screens[index] = {one.screen, sprite_use(*one.screen, *project.assets, project.device)};
  });
  std::erase_if(screens, [](const SurveyedScreen& surveyed) { return !surveyed.screen; });
  return plan_atlases(project.subject(), std::move(screens), options, ProjectConstraints(draft, guard));
}

}  // namespace drydraw
