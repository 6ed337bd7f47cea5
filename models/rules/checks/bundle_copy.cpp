#include <fmt/core.h>

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/rules/asset_findings.h"

namespace drydraw {

Finding finding_of(const BundleCopy& copy, Level level) {
  const std::string file = copy.file.empty() ? copy.name : copy.file;
  const std::optional<Bytes> waste = copy.wasted(copy.stored);
  return {.rule = std::string(kBundleCopyRule),
          .level = level,
          .file = file,
          .cause = {copy.id.guid, copy.id.id},
          .cause_file = file,
          .message = fmt::format("{} is copied into {} ({}){}; give it a bundle of its own.", file_name(copy.name),
                                 counted(std::ssize(copy.bundles), "bundle"), listed(copy.bundles),
                                 waste ? ", which wastes " + to_text(*waste) : ""),
          .amount = std::ssize(copy.bundles),
          .saving = {.texture_bytes = Bytes{}}};
}

Rule bundle_copy_rule() {
  return {.id = kBundleCopyRule,
          .level = Level::Advice,
          .summary = "A font, atlas or texture is copied into several AssetBundles or Addressables groups.",
          .why =
              "An asset with no bundle of its own is built into each one that needs it. Each copy is downloaded and "
              "loaded, and copies do not batch with each other.",
          .remedy = "Put the asset in one shared bundle or group.",
          .limits =
              "Bundles that a build script assigns cannot be seen. Checked only when the whole project is, and not for "
              "copies under 16 KiB; `drydraw textures --bundles` lists all."};
}

}  // namespace drydraw
