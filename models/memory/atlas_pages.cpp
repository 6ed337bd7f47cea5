#include "models/memory/atlas_pages.h"

#include <stb_rect_pack.h>

#include <bit>

#include "models/base/words.h"
#include "models/memory/formats.h"
#include "models/memory/import.h"

namespace drydraw::memory {

namespace {

constexpr int kSmallestPage = 32;

/// Padding goes between neighbours only, so the page gets the same allowance as each sprite.
bool pack_into(std::vector<stbrp_rect>& rects, PixelSize page, int padding) {
  stbrp_context context;
  std::vector<stbrp_node> nodes(page.width + padding);
  stbrp_init_target(&context, page.width + padding, page.height + padding, nodes.data(),
                    static_cast<int>(nodes.size()));
  return stbrp_pack_rects(&context, rects.data(), static_cast<int>(rects.size())) != 0;
}

/// Strips, half again as wide as they are high, stack into a tall page. Either way the bytes are the same.
bool are_strips(const std::vector<AtlasMember>& members) {
  Vec2 total;
  for (const AtlasMember& member : members) total = total + member.size.value_or(PixelSize{}).vec();
  return total.x > 1.5F * total.y;
}

/// From small to large; of two with one area, the wide one first unless `tall`.
std::vector<PixelSize> page_sizes(int max_size, bool square, bool tall) {
  std::vector<PixelSize> sizes;
  for (int side = std::min(kSmallestPage, max_size); side <= max_size; side *= 2) {
    const PixelSize first = tall ? PixelSize{side / 2, side} : PixelSize{side, side / 2};
    if (!square && !sizes.empty()) sizes.insert(sizes.end(), {first, {first.height, first.width}});
    sizes.push_back({side, side});
  }
  return sizes;
}

/// Fills the smallest page that takes all of `rects`, or else the largest with as many as fit.
PixelSize fill_page(std::vector<stbrp_rect>& rects, const std::vector<PixelSize>& sizes, int padding) {
  std::int64_t area = 0;
  for (const stbrp_rect& rect : rects) area += PixelSize{rect.w - padding, rect.h - padding}.area();
  for (const PixelSize size : sizes) {
    if ((size.area() >= area || size == sizes.back()) && pack_into(rects, size, padding)) return size;
  }
  return sizes.back();
}

}  // namespace

std::vector<PixelSize> pack_pages(std::vector<AtlasMember>& members, int max_size, int padding, bool square) {
  const std::vector<PixelSize> sizes =
      page_sizes(static_cast<int>(std::bit_floor(static_cast<unsigned>(std::clamp(max_size, 1, 16384)))), square,
                 are_strips(members));
  const int largest = sizes.back().width;
  padding = std::clamp(padding, 0, 64);
  std::vector<stbrp_rect> waiting;
  for (int index = 0; index < static_cast<int>(members.size()); ++index) {
    const PixelSize size = members[index].size.value_or(PixelSize{});
    waiting.push_back(
        {index, std::clamp(size.width, 1, largest) + padding, std::clamp(size.height, 1, largest) + padding, 0, 0, 0});
  }
  std::vector<PixelSize> pages;
  while (!waiting.empty()) {
    pages.push_back(fill_page(waiting, sizes, padding));
    for (const stbrp_rect& rect : waiting) {
      members[rect.id].page = static_cast<int>(pages.size()) - 1;
      members[rect.id].position = {rect.x, rect.y};
    }
    std::erase_if(waiting, [](const stbrp_rect& rect) { return rect.was_packed != 0; });
  }
  return pages;
}

AtlasMember to_atlas_member(const Sprite& sprite, const Texture& image) {
  AtlasMember member{
      sprite.id, std::nullopt,
      !image.source || (image.source->has_alpha && image.import.alpha_source != ImportSettings::AlphaSource::None)};
  if (!sprite.size) return member;
  const Vec2 whole = image.source ? image.source->size.vec() : *sprite.size;
  const Vec2 size = (*sprite.size - sprite.trim.total()) *
                    std::min(1.0F, static_cast<float>(image.import.max_size) / std::max({whole.x, whole.y, 1.0F}));
  member.size = PixelSize{to_int(std::round(size.x)), to_int(std::round(size.y))};
  return member;
}

void build_atlas_pages(Texture& atlas, const BuildTarget& target) {
  atlas.surfaces.clear();
  atlas.unknown.clear();
  atlas.estimated = true;
  if (const auto unsized = std::ranges::count_if(atlas.members, [](const AtlasMember& member) { return !member.size; });
      unsized > 0) {
    atlas.unknown = "packs " + counted(unsized, "sprite") + " of unknown size";
    return;
  }
  ImportSettings settings = atlas.import;
  settings.type = ImportSettings::Type::Sprite;
  SourceImage page{{}, std::ranges::any_of(atlas.members, &AtlasMember::has_alpha)};
  const FormatInfo* format = find_format(wanted_format(page, settings, target));
  for (const PixelSize size : pack_pages(atlas.members, settings.max_size, atlas.padding,
                                         format != nullptr && format->codec == Codec::Pvrtc)) {
    const auto scaled = [&](int side) {
      return std::max(4, to_int(static_cast<float>(side) * atlas.variant_scale) / 4 * 4);
    };
    page.size = {scaled(size.width), scaled(size.height)};
    ImportResult result = import_image(page, settings, target);
    atlas.surfaces.push_back(result.surface);
    atlas.fallback = std::move(result.fallback);
  }
}

std::int64_t page_area(const Texture& texture) {
  std::int64_t area = 0;
  for (const Surface& page : texture.surfaces) area += page.size.area();
  return area;
}

float atlas_fill(const Texture& atlas) {
  std::int64_t covered = 0;
  const std::int64_t whole = page_area(atlas);
  for (const AtlasMember& member : atlas.members) covered += member.size.value_or(PixelSize{}).area();
  return whole == 0
             ? 0
             : static_cast<float>(covered) * atlas.variant_scale * atlas.variant_scale / static_cast<float>(whole);
}

}  // namespace drydraw::memory
