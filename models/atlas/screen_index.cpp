#include "models/atlas/screen_index.h"

namespace drydraw::atlas {

void ScreenIndex::update(int screen, const SpriteUse& old, const SpriteUse& now) {
  for (const AssetRef texture : old.held) holding_[texture].erase(screen);
  for (const AssetRef texture : now.held) holding_[texture].insert(screen);
  for (const auto& [texture, images] : old.drawn) drawing_[texture].erase(screen);
  for (const auto& [texture, images] : now.drawn) drawing_[texture].insert(screen);
  for (const Guid image : old.held_images) holding_image_[image].erase(screen);
  for (const Guid image : now.held_images) holding_image_[image].insert(screen);
}

}  // namespace drydraw::atlas
