#include "reports/html/live_page.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "models/base/file_names.h"
#include "models/memory/formats.h"
#include "reports/common/json.h"
#include "reports/explain/wording.h"
#include "reports/html/screen_page.h"
#include "reports/html/template.h"
#include "reports/whatif/formats.h"

namespace drydraw::html {

namespace {

std::string sprite_choices(const explain::Explanation& explanation) {
  const Assets& assets = explanation.subject.assets;
  std::map<std::string, std::string> atlas_of;
  for (const Mesh& mesh : explanation.cost.drawing.meshes) {
    if (mesh.sprite)
      atlas_of.emplace(assets.file_of(mesh.sprite.guid),
                       assets.sprite(mesh.sprite).packed() ? "in " + explain::texture_words(explanation, mesh) : "");
  }
  atlas_of.erase("");
  std::vector<Blanks> rows;
  rows.reserve(atlas_of.size());
  for (const auto& [file, atlas] : atlas_of)
    rows.push_back({{"file", file}, {"name", file_name(file)}, {"atlas", atlas}});
  return render("live-sprites.html", {{"sprites", std::move(rows)}});
}

std::string texture_choices(const explain::Explanation& explanation) {
  std::vector<Blanks> rows;
  for (const HeldTexture& held : explanation.cost.memory.textures) {
    const Texture& texture = *held.texture;
    if (!held.footprint || (texture.kind != Texture::Kind::Image && texture.kind != Texture::Kind::Atlas)) continue;
    const std::string file = explanation.subject.assets.file_of(texture.id.guid);
    rows.push_back({{"file", file.empty() ? texture.name : file},
                    {"name", file_name(texture.name)},
                    {"facts", fmt::format("{} {}, {}", explain::size_words(texture), explain::format_words(texture),
                                          explain::resident_words(held))}});
  }
  return render("live-textures.html", {{"textures", std::move(rows)}});
}

}  // namespace

std::string live_document(const LiveChoices& choices, const Gallery& gallery) {
  const std::vector<std::string_view> formats = memory::format_names();
  return Page(gallery, false)
      .document("What if",
                render("live.html", {texts_blank("screens", choices.screens),
                                     texts_blank("devices", choices.devices),
                                     texts_blank("prefabs", choices.prefabs),
                                     texts_blank("formats", {formats.begin(), formats.end()}),
                                     {"most_rows", std::to_string(choices.most_rows)}}),
                {"debugger.js", "live.js"});
}

std::string experiment_answer(const Figures& before, const explain::Explanation& after, const Edits& edits,
                              const Gallery& gallery, int version) {
  Page page(gallery, false);
  Json answer{{"version", version},
              {"before", json_of(before)},
              {"after", json_of(after.figures)},
              {"edits", whatif::edits_file_text(edits)},
              {"headline", headline_html(after.figures, &before)},
              {"sprites", sprite_choices(after)},
              {"textures", texture_choices(after)},
              {"debugger", debugger_html(after, page, true)}};
  answer["images"] = page.images();
  return json_text(answer);
}

std::string details_answer(const explain::Explanation& after, const Gallery& gallery) {
  return json_text({{"details", details_html(after, gallery, true)}});
}
std::string version_answer(int version) { return json_text({{"version", version}}); }
std::string error_answer(const std::string& message) { return json_text({{"error", message}}); }

}  // namespace drydraw::html
