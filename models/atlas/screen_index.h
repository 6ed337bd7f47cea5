#pragma once

#include "models/atlas/sprite_use.h"
#include "models/base/flat_map.h"

namespace drydraw::atlas {

/// Which screens use what, so that the work for a change depends on its reach and not on the project's size.
class ScreenIndex {
 public:
  using Screens = std::set<int>;

  /// Notes that a screen has gone from one use to another.
  void update(int screen, const SpriteUse& old, const SpriteUse& now);

  const Screens& holding(AssetRef texture) const { return find(holding_, texture); }
  const Screens& drawing(AssetRef texture) const { return find(drawing_, texture); }
  const Screens& holding_image(Guid image) const { return find(holding_image_, image); }

 private:
  template <class Key>
  static const Screens& find(const FlatMap<Key, Screens>& screens, Key key) {
    static const Screens kNone;
    const auto found = screens.find(key);
    return found == screens.end() ? kNone : found->second;
  }

  FlatMap<AssetRef, Screens> holding_;
  FlatMap<AssetRef, Screens> drawing_;
  FlatMap<Guid, Screens> holding_image_;
};

}  // namespace drydraw::atlas
