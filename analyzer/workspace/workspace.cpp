#include "analyzer/workspace/workspace.h"

#include "analyzer/config/devices.h"
#include "analyzer/source/within_memory.h"
#include "analyzer/unity/project_files.h"
#include "analyzer/workspace/dependencies.h"
#include "analyzer/workspace/schedule.h"
#include "analyzer/workspace/xml_screens.h"
#include "analyzer/xml/records.h"
#include "models/base/patterns.h"
#include "models/base/words.h"
#include "models/edits/apply.h"
#include "models/edits/hierarchy.h"
#include "models/ui/paths.h"
#include "reports/common/figures_text.h"

namespace drydraw {

namespace {

config::Config load_config(const Source& source) {
  try {
    return config::read_config(source.read(std::string(config::kConfigFile)).value_or(""));
  } catch (const InputError& error) {
    throw UsageError(std::string(config::kConfigFile), error);
  }
}

void apply_marks(const std::vector<config::MovingMark>& marks, Screen& screen) {
  const ElementPaths paths(screen);
  for (const config::MovingMark& mark : marks) {
    for (const ElementId id : paths.match(mark.path.empty() ? "**" : mark.path)) {
      const auto is_named = [&](const auto& component) {
        return component->enabled && equal_ignoring_case(component->script, mark.script);
      };
      if (mark.script.empty() || std::ranges::any_of(screen[id].components, is_named))
        mark_moving(screen[id], mark.change);
    }
  }
}

}  // namespace

UsageError::UsageError(const std::string& file, const InputError& error)
    : std::runtime_error(problem_text({file, error.line(), error.what()})) {}

LoadedScreen LoadedScreen::edited(const Edits& edits) const {
  // The overlay lies on this screen's assets, and so keeps them.
  const auto copy = std::make_shared<std::pair<LoadedScreen, Experiment>>(*this, subject());
  copy->second.apply(edits);
  return {{copy, &copy->second.screen}, {copy, &copy->second.assets}, files, device};
}

Workspace::Workspace(std::shared_ptr<const Source> source, WorkspaceOptions options)
    : source_(std::move(source)),
      options_(std::move(options)),
      config_(load_config(*source_)),
      project_(std::make_unique<unity::Project>(
          *source_, unity::ProjectOptions{config_.scripts, options_.cache_folder, options_.jobs})) {
  std::vector<std::string> names = options_.devices;
  if (names.empty() && !config_.device.empty() &&
      (!options_.platform || find_device(config_.device).platform == options_.platform))
    names = {config_.device};
  if (names.empty())
    names = {
        std::ranges::find(config::builtin_devices(), options_.platform.value_or(Platform::Android), &Device::platform)
            ->name};
  for (const std::string& name : names) {
    Device device = find_device(name);
    // With both, the question is what that platform's build would cost on that GPU.
    device.platform = options_.platform.value_or(device.platform);
    if (options_.resolutions.empty()) devices_.push_back(device);
    for (const PixelSize resolution : options_.resolutions) devices_.emplace_back(device).resolution = resolution;
  }
}

Workspace::~Workspace() = default;

const Dependencies& Workspace::dependencies() const {
  return *dependencies_.get([&] { return std::make_unique<Dependencies>(*this); });
}

Device Workspace::find_device(std::string_view name) const {
  std::vector<std::string_view> names;
  for (const std::vector<Device>* list : {&config_.devices, &config::builtin_devices()}) {
    for (const Device& device : *list) {
      if (equal_ignoring_case(device.name, name)) return prepared(device);
      names.emplace_back(device.name);
    }
  }
  throw UsageError(unknown_word("device", name, names));
}

Device Workspace::prepared(Device device) const {
  PixelSize& size = device.resolution;
  if (project_->settings(device.platform).portrait && size.width > size.height) std::swap(size.width, size.height);
  device.editor = project_->settings(device.platform).target.editor;
  return device;
}

bool Workspace::is_declared(std::string_view name) const {
  return std::ranges::find(config_.screens, name, &config::DeclaredScreen::name) != config_.screens.end();
}

bool Workspace::is_excluded(std::string_view file) const {
  return std::ranges::any_of(config_.exclude, [&](const std::string& pattern) { return matches_file(pattern, file); });
}

void Workspace::visit_files_at(const std::string& path, const std::function<void(const std::string&)>& visit) const {
  const unity::GuidIndex& index = project_->index();
  if (path.empty()) {
    for (const char* folder : {"Assets", "Packages"}) std::ranges::for_each(index.assets_below(folder), visit);
    return;
  }
  const std::string* known = index.find(path);
  const std::span<const std::string> files = index.assets_below(known == nullptr ? path : *known);
  std::ranges::for_each(files, visit);
  try {
    if (files.empty())
      visit(known == nullptr && !source_->stamp(path).empty() ? path : unity::require_asset(index, path));
  } catch (const InputError& error) {
    throw UsageError(error.what());
  }
}

std::vector<std::string> Workspace::files_at(const std::string& path) const {
  std::vector<std::string> files;
  visit_files_at(path, [&](const std::string& file) { files.push_back(file); });
  return files;
}

std::vector<std::string> Workspace::screen_names(const std::vector<std::string>& paths) const {
  std::vector<std::string> names;
  for (const std::string& path : paths.empty() ? std::vector<std::string>{""} : paths) {
    for (const config::DeclaredScreen& declared : config_.screens) {
      if (path.empty() || path == declared.name) names.push_back(declared.name);
    }
    if (is_declared(path)) continue;
    visit_files_at(path, [&](const std::string& file) {
      const bool is_screen =
          is_prefab(file) || is_scene(file) || is_xml_screen(*source_, file, equal_ignoring_case(file, path));
      if (is_screen && !is_excluded(file)) names.push_back(file);
    });
  }
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

LoadedScreen Workspace::assets_alone(const Device& device) const {
  static const auto kNothing = std::make_shared<const Screen>();
  const unity::ProjectAssets& assets = project_->assets(device.platform);
  return {kNothing, {std::shared_ptr<void>(), &assets}, std::make_shared<unity::ProjectFiles>(assets), device};
}

LoadedScreen Workspace::load_declared(const config::DeclaredScreen& declared, const Device& device) const {
  LoadedScreen loaded = assets_alone(device);
  const auto screen =
      std::make_shared<Screen>(Screen{declared.name, declared_guid(declared.name), Screen::Kind::Declared});
  loaded.screen = screen;
  try {
    for (const std::string& prefab : declared.prefabs)
      add_instances(*screen, kNoElement, loaded.files->prefab(prefab), 1);
    return loaded.edited(declared.edits);
  } catch (const InputError& error) {
    const InputError placed(error.what(), error.line() > 0 ? error.line() : declared.line);
    if (options_.borrows_config) throw InputError(UsageError(std::string(config::kConfigFile), placed).what());
    throw UsageError(std::string(config::kConfigFile), placed);
  }
}

LoadedScreen Workspace::load(const std::string& name, const Device& device) const {
  const auto declared = std::ranges::find(config_.screens, name, &config::DeclaredScreen::name);
  LoadedScreen loaded;
  if (declared != config_.screens.end()) {
    loaded = load_declared(*declared, device);
  } else if (is_xml_screen(*source_, name, true)) {
    loaded = load_xml_screen(*source_, name, device, options_.resolutions.empty());
  } else {
    loaded = assets_alone(device);
    loaded.screen = project_->prefabs().load(name);
  }
  if (config_.moving.empty()) return loaded;
  auto marked = std::make_shared<Screen>(*loaded.screen);
  apply_marks(config_.moving, *marked);
  loaded.screen = std::move(marked);
  return loaded;
}

void Workspace::for_each_screen(const std::vector<std::string>& names, const Device& device,
                                const std::function<void(std::size_t, const LoadedScreen&)>& visit) const {
  std::atomic<std::size_t> done = 0;
  const auto is_file = [&](const std::string& name) { return !is_declared(name); };
  schedule_screens(*project_, names, is_file, [&](std::size_t index) {
    noting_problems(names[index], [&] { visit(index, load(names[index], device)); });
    if (on_progress) on_progress(++done, names.size());
  });
}

void Workspace::noting_problems(const std::string& file, const std::function<void()>& action) const {
  try {
    const Timed timed(Phase::Simulation);
    within_memory(action);
  } catch (const InputError& error) {
    project_->problems().add(file, error);
  }
}

std::vector<Problem> Workspace::problems() const {
  std::vector<Problem> problems = project_->problems().all();
  std::erase_if(problems, [&](const Problem& problem) { return is_excluded(problem.file); });
  return problems;
}

}  // namespace drydraw
