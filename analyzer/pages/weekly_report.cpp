#include "analyzer/pages/weekly_report.h"

#include <fmt/format.h>

#include <iterator>

#include "analyzer/changes/change_cause.h"
#include "analyzer/history/recorder.h"
#include "analyzer/lint/lint.h"
#include "analyzer/pages/explain_screen.h"
#include "analyzer/pages/other_devices.h"
#include "analyzer/pages/project_gallery.h"
#include "analyzer/pages/site_folder.h"
#include "analyzer/platform/utf8_path.h"
#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/raster/thumbnail.h"
#include "reports/html/screen_page.h"
#include "reports/html/template.h"

namespace drydraw::pages {

namespace {

constexpr int kThumbnailSide = 224;

std::string publish_thumbnail(const explain::Explanation& explanation, const html::Gallery& gallery) {
  return gallery.publish(raster::paint_thumbnail(explanation.cost, kThumbnailSide, [&](AssetRef image) {
    const html::Art* art = gallery.art(explanation.subject.assets, image);
    return art == nullptr ? nullptr : &art->preview;
  }));
}

std::vector<rules::Finding> best_savings(const survey::Survey& survey) {
  std::vector<rules::Finding> findings = survey.findings();
  std::erase_if(findings, [&](const rules::Finding& finding) {
    return worth(finding.saving) <= 0 || survey.find(finding.file) == nullptr;
  });
  findings = rules::merge_findings(std::move(findings));
  std::ranges::stable_sort(findings, std::greater{},
                           [](const rules::Finding& finding) { return worth(finding.saving); });
  return findings;
}

/// A column for each further device that was chosen; when only one was, for each of its platform.
void add_other_devices(weekly::Overview& overview, const Workspace& workspace) {
  std::vector<Device> devices(workspace.devices().begin() + 1, workspace.devices().end());
  if (devices.empty()) {
    std::ranges::copy_if(other_devices(workspace), std::back_inserter(devices),
                         [&](const Device& device) { return device.platform == workspace.device().platform; });
  }
  for (const Device& device : devices) {
    const bool repeats = std::ranges::count(overview.devices, device.name, &weekly::DeviceFigures::device) > 0;
    overview.devices.push_back(
        {repeats ? fmt::format("{} at {}x{}", device.name, device.resolution.width, device.resolution.height)
                 : device.name,
         survey::take_survey(workspace, survey::Scope::of_paths(workspace), device).take_screens()});
  }
}

}  // namespace

WeeklyReport::WeeklyReport(const Workspace& workspace, changes::GitProject project, history::DatedCommit commit,
                           history::History history, bool with_art)
    : workspace_(workspace),
      project_(std::move(project)),
      commit_(std::move(commit)),
      history_(std::move(history)),
      with_art_(with_art),
      overview_{platform::to_utf8(project_.root.filename())} {}

survey::Survey WeeklyReport::gather(const std::function<void(survey::State&)>& visit) {
  history::SnapshotBuilder builder;
  survey::Wants wants{.rules = {[](const rules::Rule& rule, rules::Level level) {
                        return !rule.audits() || level == rules::Level::Error;
                      }},
                      .overdraw = true};
  wants.visit = [&](survey::State& state) {
    builder.add(state);
    if (visit && state.figures.has_ui) visit(state);
  };
  survey::Survey survey =
      survey::take_survey(workspace_, survey::Scope::of_paths(workspace_), workspace_.device(), wants);
  builder.add_unreadable(workspace_, survey);
  overview_.now = builder.snapshot(workspace_, workspace_.device());
  overview_.savings = best_savings(survey);
  lint::Judgement judgement = lint::judge(workspace_, survey);
  overview_.verdicts = std::move(judgement.verdicts);
  overview_.errors = std::move(judgement.errors);
  overview_.problems = workspace_.problems();
  add_history();
  add_causes();
  return survey;
}

void WeeklyReport::add_history() {
  history::Snapshot& now = overview_.now;
  now.commit = commit_.id;
  now.date = history::utc_date(commit_.time);
  for (history::Snapshot& snapshot : history_.snapshots) {
    // A record of this very state is not a point of its own. One that differs shows what is not yet committed.
    const bool is_now =
        !now.commit.empty() && snapshot.commit == now.commit && weekly::changes_between(snapshot, now).empty();
    if (snapshot.device == now.device && snapshot.date <= now.date && !is_now)
      overview_.earlier.push_back(std::move(snapshot));
  }
  overview_.start_of_week = weekly::start_of_week(overview_.earlier, now);
  if (overview_.start_of_week != nullptr) overview_.changes = weekly::changes_between(*overview_.start_of_week, now);
}

void WeeklyReport::add_causes() {
  std::vector<weekly::GrownScreen>& grown = overview_.changes.grown;
  if (grown.empty()) return;
  const history::Snapshot& start = *overview_.start_of_week;
  const std::size_t shown = std::min(grown.size(), weekly::kMostGrownScreens);
  // A label can be the start of some commit's id, and a snapshot with digests was taken from the disk.
  if (commit_.id.empty() || !start.digests.empty() || project_.repository->find_commit(start.commit) != start.commit) {
    if (!start.digests.empty()) history::add_digests(overview_.now, workspace_.source());
    for (std::size_t index = 0; index < shown; ++index)
      grown[index].cause = listed(weekly::changed_files_of(grown[index], start, overview_.now));
    return;
  }
  const changes::ChangedProject changed(
      project_.on_disk_since(start.commit, {std::shared_ptr<void>(), &workspace_.source()}), workspace_);
  const changes::CauseFinder causes(changed, changed.reached_by(changed.change().files));
  parallel_for(shown, workspace_.options().jobs, [&](std::size_t index) {
    const std::optional<changes::Cause> cause =
        causes.of_growth(grown[index].after->file, grown[index].metric, workspace_.device());
    grown[index].cause = cause ? cause->text : "no changed file";
  });
}

survey::Survey WeeklyReport::gather_with_pictures(const html::Gallery& gallery, const PageWriter& write_page) {
  weekly::AtlasCatalog atlases;
  std::mutex mutex;
  survey::Survey survey = gather([&](survey::State& state) {
    const explain::Explanation explanation = explanation_of(state, workspace_);
    weekly::ScreenLinks links{write_page ? write_page(explanation) : "", publish_thumbnail(explanation, gallery)};
    const std::lock_guard lock(mutex);
    links_[state.figures.file] = std::move(links);
    atlases.add(explanation.subject, explanation.cost);
  });
  overview_.atlases = atlases.largest_first();
  overview_.devices.push_back({workspace_.device().name, survey.take_screens()});
  add_other_devices(overview_, workspace_);
  overview_.problems = workspace_.problems();
  return survey;
}

void WeeklyReport::write_site(const std::filesystem::path& folder) {
  SiteFolder site(folder);
  for (const std::string_view name :
       {html::kStyleFile, std::string_view("debugger.js"), std::string_view("screens.js")})
    site.write(std::string(name), html::web_file(name));
  const ProjectGallery gallery(workspace_.source(), with_art_, [&](const std::string& name, const std::string& png) {
    return site.write_image("drydraw-" + name, png);
  });
  gather_with_pictures(gallery, [&](const explain::Explanation& explanation) {
    html::Page page(gallery, false);
    std::string name = SiteFolder::page_name(explanation.figures.file);
    site.write(name, page.document(file_stem(explanation.figures.file),
                                   html::screen_html(explanation, page, "index.html"), {"debugger.js"}));
    return name;
  });
  site.write("digest.md", weekly::weekly_digest(overview_));
  site.write("index.html",
             html::Page(gallery, false)
                 .document(overview_.project, weekly::first_page_html(overview_, links_), {"screens.js"}));
  site.remove_stale();
}

std::string WeeklyReport::single_file(std::size_t most_pages) {
  const ProjectGallery gallery(workspace_.source(), with_art_, to_data_address);
  survey::Survey survey = gather_with_pictures(gallery, {});
  std::vector<Figures> worst = overview_.devices.front().screens;
  std::ranges::stable_sort(worst, std::greater{}, &Figures::draw_calls);
  worst.resize(std::min(worst.size(), most_pages));
  html::Page page(gallery, true);
  std::string pages;
  for (const Figures& screen : worst) {
    // Which screens get a page is known only once all are measured.
    survey::State state = survey::survey_state(workspace_, workspace_.load(screen.file), explanation_wants());
    state.findings = std::move(survey.files.at(screen.file).findings);
    std::erase_if(state.findings, rules::is_suppressed);
    rules::rank_findings(state.findings);
    const explain::Explanation explanation = explanation_of(state, workspace_);
    const std::string id(file_stem(SiteFolder::page_name(screen.file)));
    links_[screen.file].page = '#' + id;
    pages += html::render("inner-page.html", {{"id", id}, {"body", html::screen_html(explanation, page, "#screens")}});
  }
  return page.document(overview_.project, weekly::first_page_html(overview_, links_) + pages,
                       {"screens.js", "debugger.js"});
}

std::string WeeklyReport::digest() {
  gather({});
  return weekly::weekly_digest(overview_);
}

}  // namespace drydraw::pages
