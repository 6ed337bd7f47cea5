#include "models/ngui/sources.h"

#include "models/base/words.h"

namespace drydraw::ngui {

namespace {

template <class Asset, class Load>
const Asset* follow_replacements(const Stage& stage, ElementId element, AssetRef ref, std::string_view what,
                                 Load load) {
  std::vector<AssetRef> seen;
  std::vector<std::string> names;
  while (ref) {
    const Asset& asset = load(ref);
    if (asset.missing) {
      stage.notes.missing(what, ref, element);
      break;
    }
    if (!asset.replacement) return &asset;
    if (std::ranges::find(seen, ref) != seen.end()) {
      stage.notes.add({Note::Kind::ReplacementCycle,
                       std::string(what) + ' ' + asset.name + " replaces itself in a cycle (" + listed(names) +
                           "), so nothing is drawn from it",
                       element, ref});
      break;
    }
    seen.push_back(std::exchange(ref, asset.replacement));
    names.push_back(asset.name);
  }
  return nullptr;
}

}  // namespace

const NguiAtlas* final_atlas(const Stage& stage, ElementId element, AssetRef ref) {
  return follow_replacements<NguiAtlas>(stage, element, ref, "the NGUI atlas", [&](AssetRef next) -> const NguiAtlas& {
    return stage.assets.ngui_atlas(next);
  });
}

const Font* final_font(const Stage& stage, ElementId element, AssetRef ref) {
  return follow_replacements<Font>(stage, element, ref, "the font",
                                   [&](AssetRef next) -> const Font& { return stage.assets.font(next); });
}

}  // namespace drydraw::ngui
