#include "models/textures/bundles.h"

#include <unordered_set>

#include "models/base/file_names.h"
#include "models/memory/footprint.h"
#include "models/ui/builtins.h"

namespace drydraw::textures {

namespace {

class BundleWalk {
 public:
  BundleWalk(const BundleEntries& entries, const Assets& assets) : entries_(entries), assets_(assets) {}

  /// A bundle takes in all that its entries need, down to the assets that have a bundle of their own.
  void take_in(Guid guid, const BundleEntry& entry) {
    std::unordered_set<AssetRef>& seen = seen_[entry.bundle];
    std::vector<AssetRef> waiting = entry.objects;
    while (!waiting.empty()) {
      const AssetRef ref = waiting.back();
      waiting.pop_back();
      if ((ref.guid != guid && entries_.contains(ref.guid)) || !seen.insert(ref).second) continue;
      const Holdings& holdings = assets_.holdings(ref);
      if (ref.guid != guid && is_font_file(assets_.file_of(ref.guid))) fonts[{ref.guid, kFontId}].insert(entry.bundle);
      for (const AssetRef texture : holdings.textures) {
        if (entries_.contains(texture.guid)) continue;
        // Addressables builds the atlas of addressable sprites into one of their bundles, and the others depend on that
        // one.
        if (!entry.addressable || ref.guid != guid || shared_atlases_.insert(texture).second)
          textures[texture].insert(entry.bundle);
      }
      waiting.insert(waiting.end(), holdings.references.begin(), holdings.references.end());
    }
  }

  std::map<AssetRef, std::set<std::string>> textures;
  std::map<AssetRef, std::set<std::string>> fonts;

 private:
  const BundleEntries& entries_;
  const Assets& assets_;
  std::map<std::string, std::unordered_set<AssetRef>> seen_;
  std::set<AssetRef> shared_atlases_;
};

}  // namespace

Bytes total_waste(const std::vector<BundleCopy>& copies) {
  Bytes total;
  for (const BundleCopy& copy : copies) total += copy.wasted(copy.stored).value_or(Bytes{});
  return total;
}

std::vector<BundleCopy> find_bundle_copies(const BundleEntries& entries, const Assets& assets, const Device& device,
                                           const FontFileSize& font_size) {
  BundleWalk walk(entries, assets);
  for (const auto& [guid, entry] : entries) walk.take_in(guid, entry);
  std::vector<BundleCopy> copies;
  for (const auto& [ref, bundles] : walk.textures) {
    if (bundles.size() < 2 || assets.texture(ref).missing || assets.texture(ref).kind == Texture::Kind::RenderTexture)
      continue;
    BundleCopy& copy = copies.emplace_back(
        BundleCopy{ref, assets.texture(ref).name, assets.file_of(ref.guid), {bundles.begin(), bundles.end()}, {}, {}});
    if (const std::optional<Footprint> footprint = memory::footprint_of(assets.texture(ref), device)) {
      copy.stored = footprint->stored;
      copy.resident = footprint->resident;
    }
  }
  for (const auto& [ref, bundles] : walk.fonts) {
    if (bundles.size() < 2) continue;
    const std::string file = assets.file_of(ref.guid);
    const std::optional<Bytes> size = font_size(ref.guid);
    copies.push_back({ref, file, file, {bundles.begin(), bundles.end()}, size, size});
  }
  std::ranges::stable_sort(copies, std::greater{}, [](const BundleCopy& copy) { return copy.wasted(copy.stored); });
  return copies;
}

}  // namespace drydraw::textures
