#include "analyzer/pages/weekly_report.h"

#include "analyzer/pages/gather_overview.h"
#include "analyzer/pages/project_gallery.h"
#include "analyzer/pages/site_folder.h"
#include "models/base/file_names.h"
#include "models/raster/thumbnail.h"
#include "reports/html/screen_page.h"
#include "reports/html/template.h"
#include "reports/weekly/digest.h"

namespace drydraw {

namespace {

constexpr int kThumbnailSide = 224;

std::string publish_thumbnail(const Explanation& explanation, const Gallery& gallery) {
  return gallery.publish(paint_thumbnail(explanation.cost, kThumbnailSide, [&](AssetRef image) {
    const Art* art = gallery.art(explanation.subject.assets, image);
    return art == nullptr ? nullptr : &art->preview;
  }));
}

}  // namespace

WeeklyReport::WeeklyReport(const Workspace& workspace, Overview overview, bool with_art)
    : workspace_(workspace), overview_(std::move(overview)), with_art_(with_art) {
  findings_ = add_savings(overview_, workspace, workspace.screen_names());
}

void WeeklyReport::add_suggestions(Explanation& explanation) const {
  if (const auto found = findings_.find(explanation.figures.file); found != findings_.end())
    explanation.suggestions = found->second;
  explanation.microseconds_per_vertex = workspace_.config().microseconds_per_vertex;
}

void WeeklyReport::explain_screens(const Gallery& gallery, const PageWriter& write_page) {
  struct Explained {
    Figures figures;
    ScreenLinks links;
  };
  std::vector<std::string> names;
  for (const ScreenRecord& screen : overview_.now.screens) {
    if (screen.has_ui) names.push_back(screen.file);
  }
  std::vector<std::optional<Explained>> results(names.size());
  AtlasCatalog atlases;
  std::mutex mutex;
  workspace_.for_each_screen(names, workspace_.device(), [&](std::size_t index, const LoadedScreen& loaded) {
    Explanation explanation(loaded.subject());
    add_suggestions(explanation);
    results[index] = {explanation.figures,
                      {write_page ? write_page(explanation) : "", publish_thumbnail(explanation, gallery)}};
    const std::lock_guard lock(mutex);
    atlases.add(explanation.subject, explanation.cost);
  });
  overview_.atlases = atlases.largest_first();
  overview_.devices.push_back({workspace_.device().name, {}});
  for (std::optional<Explained>& result : results) {
    if (!result) continue;
    links_[result->figures.file] = result->links;
    overview_.devices.front().screens.push_back(std::move(result->figures));
  }
  add_other_devices(overview_, workspace_);
  overview_.problems = workspace_.problems();
}

void WeeklyReport::write_site(const std::filesystem::path& folder) {
  SiteFolder site(folder);
  for (const std::string_view name : {kStyleFile, std::string_view("debugger.js"), std::string_view("screens.js")})
    site.write(std::string(name), web_file(name));
  const ProjectGallery gallery(workspace_.source(), with_art_, [&](const std::string& name, const std::string& png) {
    return site.write_image("drydraw-" + name, png);
  });
  explain_screens(gallery, [&](const Explanation& explanation) {
    Page page(gallery, false);
    std::string name = SiteFolder::page_name(explanation.figures.file);
    site.write(name, page.document(file_stem(explanation.figures.file), screen_html(explanation, page, "index.html"),
                                   {"debugger.js"}));
    return name;
  });
  site.write("digest.md", weekly_digest(overview_));
  site.write("index.html",
             Page(gallery, false).document(overview_.project, first_page_html(overview_, links_), {"screens.js"}));
  site.remove_stale();
}

std::string WeeklyReport::single_file(std::size_t most_pages) {
  const ProjectGallery gallery(workspace_.source(), with_art_, to_data_address);
  explain_screens(gallery, {});
  std::vector<Figures> worst = overview_.devices.front().screens;
  std::ranges::stable_sort(worst, std::greater{}, [](const Figures& screen) { return screen.draw_calls.guess; });
  worst.resize(std::min(worst.size(), most_pages));
  Page page(gallery, true);
  std::string pages;
  for (const Figures& screen : worst) {
    const LoadedScreen loaded = workspace_.load(screen.file);
    Explanation explanation(loaded.subject());
    add_suggestions(explanation);
    const std::string id(file_stem(SiteFolder::page_name(screen.file)));
    links_[screen.file].page = '#' + id;
    pages += render("inner-page.html", {{"id", id}, {"body", screen_html(explanation, page, "#screens")}});
  }
  return page.document(overview_.project, first_page_html(overview_, links_) + pages, {"screens.js", "debugger.js"});
}

std::string WeeklyReport::digest() const { return weekly_digest(overview_); }

}  // namespace drydraw
