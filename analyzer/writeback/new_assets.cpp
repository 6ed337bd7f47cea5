#include <fmt/core.h>

#include "analyzer/unity/project.h"
#include "analyzer/writeback/atlas_files.h"
#include "analyzer/writeback/yaml_text.h"
#include "models/atlas/atlas_plan.h"

namespace drydraw::writeback {

namespace {

bool has_unique_name(const unity::GuidIndex& index, const std::string& image) {
  const std::string_view name = file_name(image);
  return std::ranges::count_if(index.assets(), [&](const std::string& path) {
           return equal_ignoring_case(file_name(path), name) && !atlas::is_copy(path);
         }) <= 1;
}

/// An atlas's folder has only the plain letters of its name. Packing tags have no files to compare, so a name in
/// another alphabet is taken to be shared.
bool has_unique_folder(const unity::GuidIndex& index, std::string_view atlas) {
  const std::string name = atlas::plain_name(atlas);
  return std::ranges::all_of(atlas, [](unsigned char letter) { return letter < 0x80; }) &&
         std::ranges::count_if(index.assets(), [&](const std::string& path) {
           return is_atlas_file(path) && equal_ignoring_case(atlas::plain_name(file_stem(path)), name);
         }) <= 1;
}

}  // namespace

Rewrite new_file(const std::string& path, std::string content) {
  return {path, {}, [content = std::move(content)](const std::optional<std::string>& old) {
            if (old && *old != content) throw InputError("already exists");
            return content;
          }};
}

std::string meta_text(Guid guid, const std::string& importer) {
  return fmt::format("fileFormatVersion: 2\nguid: {}\n{}\n  userData: \n  assetBundleName: \n  assetBundleVariant: \n",
                     guid.text(), importer);
}

void add_folder_metas(const Workspace& workspace, std::string_view folder, Rewrites& rewrites) {
  for (; contains(folder, "/"); folder = folder_of(folder)) {
    const std::string meta = std::string(folder) + ".meta";
    if (!workspace.source().read(meta))
      rewrites.push_back(new_file(
          meta, meta_text(Guid::from_name(meta), "folderAsset: yes\nDefaultImporter:\n  externalObjects: {}")));
  }
}

std::string in_project_case(const Workspace& workspace, std::string path) {
  const unity::GuidIndex& index = workspace.project().index();
  for (std::size_t end = path.find('/'); end != std::string::npos;) {
    const std::span<const std::string> below = index.assets_below(path.substr(0, end));
    end = path.find('/', end + 1);
    const std::string_view wanted = std::string_view(path).substr(0, end);
    if (!index.assets_below(wanted).empty()) continue;
    const auto found = std::ranges::find_if(below, [&](std::string_view other) {
      return equal_ignoring_case(other.substr(0, other.find('/', wanted.size())), wanted);
    });
    if (found != below.end()) path.replace(0, wanted.size(), *found, 0, wanted.size());
  }
  return path;
}

std::string image_copy_path(const Workspace& workspace, const std::string& image, std::string_view atlas, Guid copy) {
  const bool is_unique =
      has_unique_name(workspace.project().index(), image) && has_unique_folder(workspace.project().index(), atlas);
  // The prefix keeps an atlas called Resources or Editor from naming a folder that is special to Unity.
  return in_project_case(workspace, fmt::format("{}For{}/{}{}", atlas::kCopiesFolder, atlas::plain_name(atlas),
                                                is_unique ? "" : copy.text().substr(0, 8) + '/', file_name(image)));
}

Rewrites image_copy_rewrites(const Workspace& workspace, const std::string& image, const std::string& path, Guid copy) {
  const std::optional<std::string> content = workspace.source().read(image);
  if (!content) throw InputError(image + " is not in the checkout, so it cannot be copied");
  YamlText meta(workspace.source().read(image + ".meta").value_or(""));
  meta.set("guid", copy.text());
  // A bundle cannot hold two assets of one name, and the copy goes wherever its atlas does.
  for (const char* key : {"TextureImporter.assetBundleName", "TextureImporter.assetBundleVariant"}) {
    if (!meta.get(key).value_or("").empty()) meta.set(key, "");
  }
  Rewrites rewrites{new_file(path, *content),
                    {path + ".meta", {}, [copy, text = meta.text()](const std::optional<std::string>& old) {
                       // A copy for another screen is this one, and may have its packing tag by now.
                       if (old && !contains(*old, copy.text())) throw InputError("already exists");
                       return old.value_or(text);
                     }}};
  // git cannot copy a file from outside its repository.
  rewrites.front().copy_of = is_in_outside_package(image) ? "" : image;
  add_folder_metas(workspace, folder_of(path), rewrites);
  return rewrites;
}

}  // namespace drydraw::writeback
