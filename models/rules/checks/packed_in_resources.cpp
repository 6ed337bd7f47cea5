#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_resources_sprites(Inspection& inspection) {
  for (const HeldTexture& held : inspection.cost.memory.textures) {
    if (held.texture->kind != Texture::Kind::Atlas || !held.drawn) continue;
    const auto& members = held.texture->members;
    const auto in_resources = [&](const AtlasMember& member) {
      return contains(inspection.assets.file_of(member.sprite.guid), "/Resources/");
    };
    const auto first = std::ranges::find_if(members, in_resources);
    if (first == members.end()) continue;
    const std::ptrdiff_t count = std::count_if(first, members.end(), in_resources);
    inspection.report(inspection.at(held),
                      {fmt::format("{} packs {} from a Resources folder, such as {}, whose images ship as well; move "
                                   "them out unless they are loaded by name.",
                                   short_name(*held.texture), counted(count, "sprite"),
                                   file_name(inspection.assets.file_of(first->sprite.guid)))},
                      count);
  }
}

}  // namespace

Rule packed_in_resources_rule() {
  return {
      .id = "packed-in-resources",
      .level = Level::Advice,
      .scope = RuleScope::Asset,
      .summary = "An atlas packs sprites that lie in a Resources folder.",
      .why = "Everything in such a folder is built into the player, so the images ship beside the atlas.",
      .remedy = "Move the images out of Resources.",
      .limits = "Sprites that code loads by name must stay. The cost is in the download, not in the screen's memory.",
      .check = check_resources_sprites};
}

}  // namespace drydraw::rules
