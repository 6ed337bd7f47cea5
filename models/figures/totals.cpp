#include "models/figures/totals.h"

namespace drydraw {

std::set<Guid> parts_of(const std::vector<Figures>& screens) {
  std::set<Guid> parts;
  for (const Figures& screen : screens) parts.insert(screen.parts.begin(), screen.parts.end());
  return parts;
}

std::vector<const Figures*> standalone_screens(const std::vector<Figures>& screens) {
  const std::set<Guid> parts = parts_of(screens);
  std::vector<const Figures*> result;
  for (const Figures& screen : screens) {
    if (!parts.contains(screen.guid)) result.push_back(&screen);
  }
  return result;
}

Figures totals_of(const std::vector<Figures>& screens) {
  // A dynamic font's texture has another size in each screen.
  std::unordered_map<AssetRef, std::optional<Bytes>> largest;
  for (const Figures& screen : screens) {
    for (const TextureShare& share : screen.textures) largest[share.id] = std::max(largest[share.id], share.resident);
  }
  Figures totals;
  for (const MetricRow& metric : metrics())
    totals.amounts[metric.id] = metric.total == MetricRow::Total::None ? Amount{} : Amount::of(0);
  Bytes once;
  for (const Figures* screen : standalone_screens(screens)) {
    for (const MetricRow& metric : metrics()) totals.amounts[metric.id] += (*screen)[metric.id];
    totals.unknowns += screen->unknowns;
    totals.unread_prefabs += screen->unread_prefabs;
    for (const TextureShare& share : screen->textures) {
      if (const auto first = largest.extract(share.id))
        once += totals.textures.emplace_back(TextureShare{share.id, first.mapped()}).resident.value_or(Bytes{});
    }
  }
  std::ranges::sort(totals.textures, {}, &TextureShare::id);
  for (const MetricRow& metric : metrics()) {
    if (metric.total == MetricRow::Total::EachTextureOnce)
      totals.amounts[metric.id] = Amount::of(once.count, totals[metric.id].complete());
  }
  return totals;
}

void find_exclusive_textures(std::vector<Figures>& screens) {
  std::unordered_map<AssetRef, std::vector<const Figures*>> holders;
  for (const Figures& screen : screens) {
    for (const TextureShare& share : screen.textures) holders[share.id].push_back(&screen);
  }
  for (Figures& screen : screens) {
    // A screen's own parts hold its textures too, and do not make them shared.
    const auto is_self_or_part = [&](const Figures* other) {
      return other == &screen || std::ranges::binary_search(screen.parts, other->guid);
    };
    Bytes exclusive;
    for (const TextureShare& share : screen.textures) {
      if (std::ranges::all_of(holders[share.id], is_self_or_part)) exclusive += share.resident.value_or(Bytes{});
    }
    screen.details.exclusive_texture_bytes = exclusive;
  }
}

}  // namespace drydraw
