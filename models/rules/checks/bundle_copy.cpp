#include <fmt/core.h>

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/rules/audit.h"
#include "models/rules/rule.h"
#include "models/ui/builtins.h"

namespace drydraw::rules {

namespace {

void check_bundle_copies(Audit& audit) {
  constexpr Bytes kWorthABundle{16 << 10};
  for (const textures::BundleCopy& copy : audit.bundle_copies()) {
    if (is_builtin(copy.id.guid) || copy.stored.value_or(kWorthABundle) < kWorthABundle) continue;
    const std::optional<Bytes> waste = copy.wasted(copy.stored);
    audit.report(copy.file.empty() ? copy.name : copy.file, {copy.id.guid, copy.id.id},
                 fmt::format("{} is copied into {} ({}){}; give it a bundle of its own.", file_name(copy.name),
                             counted(std::ssize(copy.bundles), "bundle"), listed(copy.bundles),
                             waste ? ", which wastes " + to_text(*waste) : ""),
                 std::ssize(copy.bundles));
  }
}

}  // namespace

Rule bundle_copy_rule() {
  return {.id = "bundle-copy",
          .level = Level::Advice,
          .scope = RuleScope::Asset,
          .summary = "A font, atlas or texture is copied into several AssetBundles or Addressables groups.",
          .why =
              "An asset with no bundle of its own is built into each one that needs it. Each copy is downloaded and "
              "loaded, and copies do not batch with each other.",
          .remedy = "Put the asset in one shared bundle or group.",
          .limits =
              "Bundles that a build script assigns cannot be seen. Checked only when the whole project is, and not for "
              "copies under 16 KiB; `drydraw textures --bundles` lists all.",
          .check = check_bundle_copies};
}

}  // namespace drydraw::rules
