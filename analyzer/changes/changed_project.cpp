#include "analyzer/changes/changed_project.h"

#include "analyzer/unity/merge_conflict.h"
#include "analyzer/unity/project.h"

namespace drydraw::changes {

namespace {

bool lacks_lfs_object(const Source& source, const std::optional<std::string>& content) {
  return content && is_lfs_pointer(*content) && !read_lfs_content(source, *content);
}

std::unique_ptr<Workspace> open_before(const SourceChange& change, const WorkspaceOptions& options) {
  constexpr std::size_t kPointerBytes = 1024;
  const std::shared_ptr<MemorySource> source = with_config_of(*change.before, *change.after);
  bool differs = std::ranges::binary_search(change.files, config::kConfigFile);
  for (const std::string& file : change.files) {
    if (!is_image_file(file) && !is_font_file(file)) continue;
    const std::optional<std::string> then = change.before->read(file, kPointerBytes);
    const std::optional<std::string> now = then ? change.after->read(file, kPointerBytes) : std::nullopt;
    if (!now || lacks_lfs_object(*change.before, then) == lacks_lfs_object(*change.after, now)) continue;
    source->put(file, change.after->read(file).value_or(""));
    differs = true;
  }
  return std::make_unique<Workspace>(differs ? source : change.before, options);
}

/// Other files are checked as they are read, but a changed one may be reached by no screen.
void note_conflicts(const Workspace& side, std::vector<std::string> files) {
  std::erase_if(files, [](const std::string& file) { return !file.ends_with(".meta") && !is_unity_text(file); });
  side.source().read_each(files, Source::kWhole, [&](std::size_t index, std::string_view text) {
    if (const std::optional<InputError> conflict = unity::find_conflict(text))
      side.project().problems().add(files[index], *conflict);
  });
}

/// The usual commit changes only the content of files, which leaves every GUID where it was.
bool keeps_the_index(const SourceChange& change) {
  return std::ranges::all_of(change.files, [&](const std::string& file) {
    return !file.ends_with(".meta") && !file.ends_with("manifest.json") && !change.before->stamp(file).empty() &&
           !change.after->stamp(file).empty();
  });
}

/// Each of the three reads the whole listing, and none needs another.
void index_both_sides(const SourceChange& change, const Workspace& before, const Workspace& after) {
  const bool shared = keeps_the_index(change);
  parallel_for(shared ? 2 : 3, after.options().jobs, [&](std::size_t task) {
    if (task == 1)
      after.dependencies();
    else
      (task == 0 ? after : before).project().index();
  });
  if (shared) before.project().share_index_of(after.project());
}

}  // namespace

std::shared_ptr<MemorySource> with_config_of(const Source& files, const Source& configured) {
  const std::string file(config::kConfigFile);
  auto source = std::make_shared<MemorySource>(&files);
  source->put(file, configured.read(file).value_or(""));
  return source;
}

ChangedProject::ChangedProject(SourceChange change, const Workspace& after)
    : change_(std::move(change)), after_(after), before_(open_before(change_, after.options())) {
  index_both_sides(change_, *before_, after);
  for (const Workspace* side : {&before(), &after}) note_conflicts(*side, change_.files);
}

std::optional<std::string> ChangedProject::old_name(const std::string& name) const {
  if (after_.is_declared(name)) return name;
  const unity::GuidIndex& old_index = before_->project().index();
  const Guid guid = after_.project().index().guid_of(name);

  // A copy that kept its original's GUID is not a rename.
  const std::string* renamed = old_index.path_of(guid);
  if (renamed != nullptr && is_screen_in(*before_, *renamed) && after_.project().index().guid_of(*renamed) != guid)
    return *renamed;
  return is_screen_in(*before_, name) ? std::optional(name) : std::nullopt;
}

const Workspace* ChangedProject::old_workspace(const std::string& old_name) const {
  const auto fits = [&](const Workspace* side) {
    try {
      return side != nullptr && side->is_declared(old_name) && side->load(old_name).screen;
    } catch (const std::runtime_error&) {
      return false;
    }
  };
  if (!after_.is_declared(old_name) || fits(before_.get())) return before_.get();
  const auto open = [&]() -> std::unique_ptr<Workspace> {
    try {
      return std::make_unique<Workspace>(change_.before, after_.options());
    } catch (const UsageError&) {
      return nullptr;  // The change may be what mends the configuration.
    }
  };
  const Workspace* as_it_was = as_it_was_.get(open).get();
  return fits(as_it_was) ? as_it_was : nullptr;
}

}  // namespace drydraw::changes
