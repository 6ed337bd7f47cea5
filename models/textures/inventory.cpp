#include "models/textures/inventory.h"

#include <tuple>
#include <unordered_set>

#include "models/base/file_names.h"
#include "models/memory/atlas_pages.h"
#include "models/memory/footprint.h"
#include "models/memory/formats.h"
#include "models/memory/held.h"
#include "models/memory/import.h"
#include "models/ui/paths.h"

namespace drydraw::textures {

namespace {

std::string group_name(const TextureRow& row, Grouping by) {
  if (by == Grouping::Rule) return row.rule.empty() ? "(no rule)" : row.rule;
  if (by == Grouping::Folder) return row.file.empty() ? "(no file)" : std::string(folder_of(row.file));
  if (!row.atlas.empty()) return "(packed)";
  return row.surfaces.empty() ? "(unknown)" : memory::format_name(row.surfaces.front().format);
}

}  // namespace

void TextureTotal::add(const TextureRow& row) {
  ++count;
  violations += row.breaches.empty() ? 0 : 1;
  if (!row.footprint) {
    ++unknown;
    return;
  }
  estimated += row.estimated ? 1 : 0;
  stored += row.footprint->stored;
  resident += row.footprint->resident;
  passing = std::max(passing, row.footprint->peak - row.footprint->resident);
}

void TextureTotal::add(const TextureTotal& other) {
  count += other.count;
  stored += other.stored;
  resident += other.resident;
  passing = std::max(passing, other.passing);
  unknown += other.unknown;
  estimated += other.estimated;
  violations += other.violations;
}

TextureTotal Inventory::total() const {
  TextureTotal sum;
  for (const TextureRow& row : rows) sum.add(row);
  return sum;
}

TextureRow texture_row(const Texture& texture, const Texture* atlas, const Assets& assets, const Device& device,
                       const ImportPolicy& policy) {
  TextureRow row;
  row.id = texture.id;
  row.file = assets.file_of(texture.id.guid);
  row.name = texture.name;
  row.kind = texture.kind;
  row.surfaces = texture.surfaces;
  // Without its .meta, an image has no settings to judge.
  const bool imported = !texture.missing && texture.has_import_settings &&
                        (texture.kind == Texture::Kind::Image || texture.kind == Texture::Kind::Atlas);
  if (const ImportRule* rule = imported && !row.file.empty() ? rule_for(policy, row.file) : nullptr) {
    row.rule = rule->name;
    row.breaches = breaches_of(*rule, texture, atlas != nullptr, assets.settings().target);
  }
  if (atlas != nullptr) {
    row.atlas = atlas->name;
    row.footprint = Footprint{};
    if (atlas->surfaces.empty()) row.surfaces.clear();
    for (Surface& own : row.surfaces)
      own = {own.size, atlas->surfaces.front().format, atlas->surfaces.front().mip_count};
    return row;
  }
  row.footprint = memory::footprint_of(texture, device);
  row.unknown = texture.missing ? "is not in the project" : texture.unknown;
  if (!row.footprint && imported && texture.kind == Texture::Kind::Image)
    row.stored_at_most = memory::upper_bound(texture);
  row.fallback = texture.fallback;
  row.estimated = texture.estimated;
  row.readable = texture.import.readable;
  row.too_large = std::ranges::any_of(texture.surfaces, [&](const Surface& page) {
    return std::max(page.size.width, page.size.height) > device.max_texture_size;
  });
  row.sprites = static_cast<int>(texture.members.size());
  row.fill = memory::atlas_fill(texture);
  return row;
}

std::vector<TextureRow> held_rows(const Screen& screen, const Memory& memory, const Assets& assets,
                                  const Device& device, const ImportPolicy& policy) {
  const ElementPaths paths(screen);
  std::vector<TextureRow> rows;
  for (const HeldTexture& held : memory.textures) {
    TextureRow& row = rows.emplace_back(texture_row(*held.texture, nullptr, assets, device, policy));
    const HoldStep& step = memory.steps[held.step];
    row.drawn = held.drawn;
    row.chain = {paths.path(step.element) +
                 (step.field != nullptr && !step.field->property.empty() ? " (" + step.field->property + ')' : "")};
    for (const Holdings* link : memory::chain_of(memory, held)) {
      if (link->id != held.texture->id && link->name != held.texture->name) row.chain.push_back(link->name);
    }
  }
  return rows;
}

Inventory make_inventory(const Device& device, std::vector<TextureRow> rows) {
  const auto order = [](const TextureRow& row) {
    return std::tuple<Bytes, bool, const std::string&, const std::string&, AssetRef>(
        Bytes{} - row.footprint.value_or(Footprint{}).resident, row.footprint.has_value(), row.file, row.name, row.id);
  };
  std::ranges::stable_sort(rows, [&](const TextureRow& a, const TextureRow& b) { return order(a) < order(b); });
  Inventory inventory{device, {}};
  std::unordered_set<AssetRef> seen;
  for (TextureRow& row : rows) {
    if (seen.insert(row.id).second) inventory.rows.push_back(std::move(row));
  }
  return inventory;
}

std::vector<TextureTotal> group_rows(const Inventory& inventory, Grouping by, const ImportPolicy& policy) {
  std::vector<TextureTotal> groups;
  std::map<std::string, std::size_t> places;
  const auto group = [&](const std::string& name) -> TextureTotal& {
    const auto [place, added] = places.try_emplace(name, groups.size());
    if (added) groups.emplace_back().name = name;
    return groups[place->second];
  };
  if (by == Grouping::Rule) {
    for (const ImportRule& rule : policy) group(rule.name);
  }
  for (const TextureRow& row : inventory.rows) group(group_name(row, by)).add(row);
  if (by != Grouping::Rule) std::ranges::stable_sort(groups, std::greater{}, &TextureTotal::resident);
  return groups;
}

}  // namespace drydraw::textures
