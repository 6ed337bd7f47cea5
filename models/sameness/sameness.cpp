#include "models/sameness/sameness.h"

#include <fmt/format.h>

#include "models/atlas/packable.h"
#include "models/base/file_names.h"
#include "models/edits/edit_kinds.h"
#include "models/memory/formats.h"
#include "models/optimize/widget_order.h"
#include "models/sameness/hits.h"
#include "models/sameness/picture.h"

namespace drydraw::sameness {

namespace {

std::optional<std::string> widget_difference(const Scene& before, const Scene& after, bool ties_may_settle) {
  const auto lost =
      optimize::find_lost_order(before.screen, after.screen, before.assets, before.device, ties_may_settle);
  if (!lost) return std::nullopt;
  const std::string& first = before.screen[lost->first].name;
  if (lost->first == lost->second)
    return first + " could change order with a label's symbols, or with widgets of another file";
  return fmt::format("{} and {} overlap, or can come to, and would change order", first,
                     before.screen[lost->second].name);
}

bool stores_alpha(const Texture& texture) {
  const TextureFormat format = texture.surfaces.empty() ? texture.import.format : texture.surfaces.front().format;
  const memory::FormatInfo* info = memory::find_format(format);
  return info == nullptr || info->has_alpha || texture.import.split_alpha;
}

std::optional<std::string> spoiled_import(const Texture& was, const Texture& now, const atlas::AssetUsers& users) {
  const std::string_view name = file_name(now.name);
  if (memory::may_have_alpha(now) && (was.missing || stores_alpha(was)) && !stores_alpha(now))
    return fmt::format("{} would lose its alpha as {}", name, memory::format_name(now.import.format));
  const std::string reader = was.import.readable && !now.import.readable ? users.pixel_reader_of(was) : "";
  if (!reader.empty()) return fmt::format("{} reads pixels, and may need Read/Write on {}", reader, name);
  return std::nullopt;
}

}  // namespace

std::optional<std::string> noticeable_change(const Scene& before, const Scene& after, bool ties_may_settle) {
  if (std::optional<std::string> found = picture_difference(before, after)) return found;
  if (std::optional<std::string> found = hit_difference(before, after)) return found;
  return widget_difference(before, after, ties_may_settle);
}

std::optional<std::string> spoiled_texture(const Subject& subject, const Edits& edits, const atlas::AssetUsers& users) {
  const Screen nothing;
  Experiment experiment({nothing, subject.assets, subject.files, subject.device});
  for (const Edit& edit : edits) {
    if (has_trait(edit, EditTrait::ChangesAssets)) experiment.apply({edit});
  }
  for (const auto& [id, texture] : experiment.assets.edited_textures()) {
    if (std::optional<std::string> found = spoiled_import(subject.assets.texture(id), texture, users)) return found;
  }
  for (const auto& [id, sprite] : experiment.assets.edited_sprites()) {
    if (const auto reason = atlas::reason_to_keep_out(sprite, subject.assets, experiment.assets, users))
      return fmt::format("{} is {}", file_name(sprite.name), *reason);
  }
  return std::nullopt;
}

}  // namespace drydraw::sameness
