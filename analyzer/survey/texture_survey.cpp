#include "analyzer/survey/texture_survey.h"

#include <iterator>

#include "analyzer/survey/survey.h"
#include "analyzer/unity/project_assets.h"

namespace drydraw::survey {

namespace {

const Texture* packing_texture(const unity::ProjectAssets& assets, Guid image) {
  const AssetRef atlas = packing_atlas(assets, image);
  return atlas ? &assets.texture(atlas) : nullptr;
}

void for_each_with_progress(const Workspace& workspace, std::size_t count,
                            const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> done = 0;
  parallel_for(count, workspace.options().jobs, [&](std::size_t index) {
    work(index);
    if (workspace.on_progress) workspace.on_progress(++done, count);
  });
}

/// Remembered by the image's content, so that a move or a fresh checkout costs no decoding. Throws InputError.
textures::PixelFacts pixel_facts(const FactCache& cache, std::string_view image) {
  const FactCache::Key key = FactCache::key_of("", image);
  if (std::vector<textures::PixelFacts> known; cache.find(key, known) && !known.empty()) return known.front();
  const images::Pixels pixels = images::decode_image(image);
  const std::vector facts{textures::examine_pixels(pixels.size, pixels.rgba)};
  cache.put(key, facts);
  return facts.front();
}

class TextureSurvey {
 public:
  TextureSurvey(const Workspace& workspace, const Device& device)
      : workspace_(workspace),
        project_(workspace.project()),
        assets_(project_.assets(device.platform)),
        device_(device) {}

  void add_screen(const std::string& name) {
    try {
      const State state = survey_state(workspace_, workspace_.load(name, device_));
      std::ranges::move(textures::held_rows(*state.loaded.screen, state.cost.memory, *state.loaded.assets, device_,
                                            workspace_.config().import_policy),
                        std::back_inserter(rows));
    } catch (const InputError& error) {
      throw UsageError(name, error);
    }
  }

  void add_files(std::vector<std::string> files, bool all_atlases) {
    std::erase_if(files, [&](const std::string& file) {
      return !(is_imported_image(file) || may_hold_textures(file)) || workspace_.is_excluded(file);
    });
    std::vector<std::vector<textures::TextureRow>> found(files.size());
    for_each_with_progress(workspace_, files.size(), [&](std::size_t index) {
      found[index] = is_image_file(files[index]) ? image_rows(files[index]) : native_rows(files[index]);
    });
    for (std::vector<textures::TextureRow>& part : found) std::ranges::move(part, std::back_inserter(rows));
    for (const AssetRef atlas : all_atlases ? assets_.atlases().atlases() : std::vector<AssetRef>{}) {
      if (!workspace_.is_excluded(assets_.file_of(atlas.guid))) atlases_.insert(atlas);
    }
    for (const AssetRef atlas : atlases_) rows.push_back(row_of(assets_.texture(atlas)));
  }

  std::vector<textures::TextureRow> rows;

 private:
  static bool may_hold_textures(std::string_view file) {
    return is_atlas_file(file) || has_extension(file, {".asset", ".renderTexture"});
  }

  textures::TextureRow row_of(const Texture& texture, const Texture* atlas = nullptr) const {
    return textures::texture_row(texture, atlas, assets_, device_, workspace_.config().import_policy);
  }

  void note_atlas(AssetRef atlas) {
    const std::lock_guard lock(mutex_);
    if (atlas) atlases_.insert(atlas);
  }

  std::vector<textures::TextureRow> image_rows(const std::string& file) {
    const Guid guid = project_.index().guid_of(file);
    if (!guid || assets_.file_of(guid) != file) {
      Texture unimported{{Guid::from_name(file), kTextureId}, file};
      unimported.unknown = guid ? "has the GUID of another file" : "has no .meta";
      textures::TextureRow row = row_of(unimported);
      row.file = file;
      row.stored_at_most.reset();
      return {row};
    }
    for (const AssetRef sprite : unity::sprite_ids_of(project_.texture_meta(guid), guid)) {
      for (const AssetRef atlas : assets_.atlases().atlases_of(sprite)) note_atlas(atlas);
    }
    return {row_of(assets_.texture({guid, kTextureId}), packing_texture(assets_, guid))};
  }

  std::vector<textures::TextureRow> native_rows(const std::string& file) {
    if (is_atlas_file(file)) {
      note_atlas(assets_.atlases().find(file));
      return {};
    }
    std::vector<textures::TextureRow> found;
    const Guid guid = project_.index().guid_of(file);
    if (!guid || (has_extension(file, {".asset"}) && !embeds_texture(file))) return found;
    for (const auto& [id, object] : project_.asset_file(guid).objects) {
      if (std::holds_alternative<Texture>(object.content)) found.push_back(row_of(assets_.texture({guid, id})));
    }
    return found;
  }

  /// Most .asset files are data, and need no parse.
  bool embeds_texture(const std::string& file) const {
    try {
      return contains(read_content(project_.source(), file).value_or(""), "\n--- !u!28 &");
    } catch (const InputError& error) {
      project_.problems().add(file, error);
      return false;
    }
  }

  const Workspace& workspace_;
  const unity::Project& project_;
  const unity::ProjectAssets& assets_;
  const Device& device_;
  std::mutex mutex_;
  std::set<AssetRef> atlases_;
};

}  // namespace

bool is_imported_image(std::string_view path) {
  return is_image_file(path) && !path.starts_with("Assets/StreamingAssets/");
}

AssetRef packing_atlas(const unity::ProjectAssets& assets, Guid image) {
  AssetRef first;
  for (const AssetRef sprite : unity::sprite_ids_of(assets.project().texture_meta(image), image)) {
    const std::vector<AssetRef> atlases = assets.atlases().atlases_of(sprite);
    if (atlases.empty()) return {};
    if (!first) first = atlases.front();
  }
  return first;
}

textures::Inventory survey_textures(const Workspace& workspace, const std::vector<std::string>& paths,
                                    const Device& device) {
  TextureSurvey survey(workspace, device);
  std::vector<std::string> files = paths.empty() ? workspace.files_at("") : std::vector<std::string>{};
  for (const std::string& path : paths) {
    const std::vector<std::string> screens = workspace.screen_names({path});
    if (screens.size() == 1 && equal_ignoring_case(screens.front(), path)) {
      survey.add_screen(screens.front());
    } else {
      std::ranges::move(workspace.files_at(path), std::back_inserter(files));
    }
  }
  survey.add_files(std::move(files), paths.empty());
  return textures::make_inventory(device, std::move(survey.rows));
}

std::vector<textures::ExaminedImage> examine_images(const Workspace& workspace, const textures::Inventory& inventory) {
  const unity::Project& project = workspace.project();
  const unity::ProjectAssets& assets = project.assets(inventory.device.platform);
  std::vector<textures::ExaminedImage> images;
  for (const textures::TextureRow& row : inventory.rows) {
    if (row.kind != Texture::Kind::Image || !assets.texture(row.id).source) continue;
    const unity::TextureMeta& meta = project.texture_meta(row.id.guid);
    images.push_back(
        {&assets.texture(row.id), packing_texture(assets, row.id.guid), meta.makes_sprites && !meta.is_sheet, {}});
  }
  std::ranges::sort(images, {},
                    [](const textures::ExaminedImage& image) { return std::string_view(image.texture->name); });
  const FactCache cache(workspace.options().cache_folder, "pixels-2", images::kMostCachedImages);
  for_each_with_progress(workspace, images.size(), [&](std::size_t index) {
    const std::string& file = images[index].texture->name;
    try {
      // Eight bits a channel would make different HDR pictures look the same.
      if (!images[index].texture->source->hdr)
        images[index].facts = pixel_facts(cache, read_content(project.source(), file).value_or(""));
    } catch (const InputError& error) {
      project.problems().add(file, error);
    }
  });
  cache.save();
  std::erase_if(images, [](const textures::ExaminedImage& image) { return image.facts.size.area() == 0; });
  return images;
}

}  // namespace drydraw::survey
