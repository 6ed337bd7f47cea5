#include "analyzer/serve/workbench.h"

#include "analyzer/config/devices.h"
#include "analyzer/config/edits_file.h"
#include "analyzer/pages/explain_screen.h"
#include "analyzer/pages/other_devices.h"
#include "analyzer/pages/project_gallery.h"
#include "analyzer/serve/watched_source.h"
#include "models/base/file_names.h"
#include "models/base/words.h"
#include "models/edits/edit_kinds.h"
#include "models/simulation/simulate.h"
#include "reports/html/live_page.h"

namespace drydraw::serve {

namespace {

void check_size(const Edits& edits) {
  if (edits.size() > Workbench::kMostEdits)
    throw InputError("the page takes " + counted(Workbench::kMostEdits, "edit") +
                     " at most; drydraw whatif takes more");
  double rows = 0;
  for (const Edit& edit : edits) {
    if (!has_trait(edit, EditTrait::AddsInstances)) continue;
    // A pattern would multiply the rows by the number of its matches.
    const std::string parent = edit.text("parent");
    for (std::size_t index = 0; index < parent.size(); index += parent[index] == '\\' ? 2 : 1) {
      if (parent[index] == '*')
        throw InputError("the page fills one list at a time, so the parent cannot be a pattern");
    }
    rows += std::max(edit.get<double>("count").value_or(0), 0.0);
  }
  if (rows > Workbench::kMostRows)
    throw InputError("the page adds " + counted(Workbench::kMostRows, "row") + " at most; drydraw whatif takes more");
}

}  // namespace

/// The project as it was between two saves.
class Workbench::Revision {
 public:
  Revision(const Workbench& bench, int version_in)
      : version(version_in),
        files(std::make_shared<WatchedSource>(bench.files_)),
        workspace(files, bench.options_),
        gallery(*files, bench.with_art_,
                [this](const std::string& name, std::string png) { return keep_image(name, std::move(png)); }) {}

  /// The starting point is the screen as saved, on the device that the server was started with.
  const Figures& start_of(const std::string& screen) const {
    return starts_.get(screen, [&] {
      return survey::survey_state(workspace, workspace.load(screen), pages::explanation_wants()).figures;
    });
  }

  /// Applies a question's edits, and hands the result to `answer`.
  std::string simulate(
      const std::string& text, const survey::Wants& wants,
      const std::function<std::string(const std::string&, const Edits&, explain::Explanation&)>& answer) const {
    const config::TypedValue question = config::TypedValue::parse(text);
    question.allow({"screen", "device", "resolution", "edits"});
    const std::string screen = question.required("screen").text();
    // Only a name from this list is ever opened, so a request cannot name a file of its own choosing.
    if (std::ranges::find(names(), screen) == names().end())
      throw InputError("the project has no screen '" + screen + "'");
    const Edits edits = config::read_edits(question["edits"]);
    check_size(edits);
    Device device = question["device"] && question["device"].text() != workspace.device().name
                        ? workspace.find_device(question["device"].text())
                        : workspace.device();
    if (const config::TypedValue resolution = question["resolution"]) {
      const std::optional<PixelSize> size = config::parse_resolution(trimmed(resolution.text()));
      if (!size) resolution.fail("the resolution must look like 1920x1080");
      device.resolution = *size;
    }
    survey::State edited = survey::survey_state(workspace, workspace.load(screen, device).edited(edits), wants);
    explain::Explanation explanation = pages::explanation_of(edited, workspace);
    return answer(screen, edits, explanation);
  }

  html::LiveChoices choices() const {
    std::vector<char> holds_ui(names().size());
    workspace.for_each_screen(names(), workspace.device(), [&](std::size_t index, const LoadedScreen& loaded) {
      holds_ui[index] = loaded.screen->holds_ui();
    });
    html::LiveChoices result{.devices = {workspace.device().name}, .most_rows = kMostRows};
    for (std::size_t index = 0; index < names().size(); ++index) {
      if (!holds_ui[index]) continue;
      result.screens.push_back(names()[index]);
      if (is_prefab(names()[index])) result.prefabs.push_back(names()[index]);
    }
    if (result.screens.empty()) throw InputError("the project has no screen that holds UI");
    for (const Device& device : pages::other_devices(workspace)) result.devices.push_back(device.name);
    return result;
  }

  std::optional<std::string> image(const std::string& name) const {
    const std::lock_guard lock(mutex_);
    return images_.contains(name) ? std::optional(images_.at(name)) : std::nullopt;
  }

  int version;
  std::shared_ptr<WatchedSource> files;
  Workspace workspace;
  pages::ProjectGallery gallery;

 private:
  const std::vector<std::string>& names() const {
    return names_.get([&] { return workspace.screen_names(); });
  }

  std::string keep_image(const std::string& name, std::string png) {
    const std::lock_guard lock(mutex_);
    images_.emplace(name, std::move(png));
    return "art/" + name;
  }

  Once<std::vector<std::string>> names_;
  OnceMap<std::string, Figures> starts_;
  mutable std::mutex mutex_;
  std::map<std::string, std::string> images_;
};

Workbench::Workbench(std::shared_ptr<const Source> files, WorkspaceOptions options, bool with_art)
    : files_(std::move(files)), options_(std::move(options)), with_art_(with_art) {
  options_.cache_folder.clear();
  state_ = std::make_shared<Revision>(*this, 1);
}

std::shared_ptr<Workbench::Revision> Workbench::state() const {
  const std::lock_guard lock(mutex_);
  return state_;
}

std::string Workbench::page() const {
  const std::shared_ptr<Revision> now = state();
  return html::live_document(now->choices(), now->gallery);
}

std::string Workbench::experiment(const std::string& question) const {
  const std::shared_ptr<Revision> now = state();
  return now->simulate(question, pages::explanation_wants(),
                       [&](const std::string& screen, const Edits& edits, explain::Explanation& after) {
                         return html::experiment_answer(now->start_of(screen), after, edits, now->gallery,
                                                        now->version);
                       });
}

std::string Workbench::details(const std::string& question) const {
  const std::shared_ptr<Revision> now = state();
  return now->simulate(question, pages::advice_wants(),
                       [&](const std::string& /*screen*/, const Edits& /*edits*/, explain::Explanation& after) {
                         pages::add_plan(after, now->workspace);
                         return html::details_answer(after, now->gallery);
                       });
}

std::string Workbench::poll() {
  const std::shared_ptr<Revision> now = state();
  if (!now->files->has_changed()) return html::version_answer(now->version);
  const auto next = std::make_shared<Revision>(*this, now->version + 1);
  const std::lock_guard lock(mutex_);
  if (state_ == now) state_ = next;
  return html::version_answer(state_->version);
}

std::optional<std::string> Workbench::image(const std::string& name) const { return state()->image(name); }

}  // namespace drydraw::serve
