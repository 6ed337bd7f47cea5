#include "reports/html/page.h"

#include "reports/html/template.h"

namespace drydraw::html {

std::string Page::image(const Assets& assets, AssetRef ref) {
  const Art* art = gallery_.art(assets, ref);
  if (art == nullptr) return {};
  const auto [entry, is_new] = image_numbers_.try_emplace(art, static_cast<int>(images_.size()));
  if (is_new) images_.push_back(art);
  return "#art" + std::to_string(entry->second);
}

std::string Page::images() const {
  const MarkupTree markup;
  const Tag definitions = markup.root().add("svg", {{"class", "definitions"}, {"aria-hidden", "true"}}).add("defs");
  for (std::size_t number = 0; number < images_.size(); ++number) {
    definitions.add("image", {{"id", "art" + std::to_string(number)},
                              {"width", kImageSide},
                              {"height", kImageSide},
                              {"preserveAspectRatio", "none"},
                              {"href", images_[number]->address}});
  }
  return markup.text();
}

std::string Page::document(std::string_view title, const std::string& body,
                           const std::vector<std::string_view>& scripts) const {
  const auto file = [&](std::string_view name) {
    return Blanks{{"name", name}, {"content", stands_alone_ ? web_file(name) : ""}};
  };
  std::vector<Blanks> script_files;
  std::ranges::transform(scripts, std::back_inserter(script_files), file);
  return render("page.html", {{"title", title},
                              {"body", body},
                              {"images", images()},
                              {"styles", std::vector<Blanks>{file(kStyleFile)}},
                              {"scripts", std::move(script_files)}});
}

}  // namespace drydraw::html
