#include "tests/support/temp_project.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <png.h>

#include <random>
#include <sstream>

#include "analyzer/cli/command.h"
#include "analyzer/source/disk.h"

namespace drydraw {

namespace fs = std::filesystem;

namespace {

fs::path new_folder() {
  std::random_device random;
  fs::path folder =
      fs::canonical(fs::temp_directory_path()) / fmt::format("drydraw-test-{:08x}{:08x}", random(), random());
  fs::create_directories(folder / "Assets");
  return folder;
}

}  // namespace

Json RunResult::json() const { return Json::parse(out); }

TempProject::TempProject() : root_(new_folder()) {
  write("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2022.3.10f1\n");
}

TempProject::TempProject(std::string_view fixture) : root_(new_folder()) {
  fs::copy(source_path("fixtures") / fixture, root_, fs::copy_options::recursive);
  fs::remove_all(root_ / "Library");
}

TempProject::~TempProject() {
  std::error_code error;
  fs::remove_all(root_, error);
}

void TempProject::write(const std::string& path, std::string_view content) const {
  write_file(root_ / platform::to_path(path), content);
}

void TempProject::add_asset(const std::string& path, std::string_view content, std::string_view importer) const {
  write(path, content);
  write(path + ".meta", fmt::format("fileFormatVersion: 2\nguid: {}\n{}", guid_of(path), importer));
}

void TempProject::add_sprite(const std::string& path, int width, int height, std::string_view settings) const {
  add_asset(path, make_png(width, height),
            fmt::format("TextureImporter:\n{}  textureType: 8\n  spriteMode: 1\n  platformSettings: []\n", settings));
}

std::string TempProject::read(const std::string& path) const {
  return read_file(root_ / platform::to_path(path)).value();
}

void TempProject::remove(const std::string& path) const { fs::remove_all(root_ / platform::to_path(path)); }

RunResult TempProject::run(const std::vector<std::string>& arguments) const {
  std::ostringstream out;
  std::ostringstream err;
  cli::Console console{out, err, root_};
  const int exit_code = cli::run_drydraw(arguments, console);
  return {exit_code, out.str(), err.str()};
}

Json TempProject::json(std::vector<std::string> arguments) const {
  arguments.insert(arguments.end(), {"--format", "json"});
  const RunResult result = run(arguments);
  if (result.exit_code > 1) throw std::runtime_error(result.err);
  return result.json();
}

Json TempProject::screen(const std::string& file) const {
  return json({"analyze", file, "--elements"}).at("screens").at(0);
}

fs::path source_path(std::string_view relative) {
  return platform::to_path(DRYDRAW_SOURCE_DIR) / platform::to_path(relative);
}

std::string guid_of(std::string_view path) { return Guid::from_name(path).text(); }

std::string ref_to(std::string_view path, std::int64_t id) {
  return fmt::format("{{fileID: {}, guid: {}, type: 3}}", id, guid_of(path));
}

std::string make_png(int width, int height, bool alpha) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = width;
  image.height = height;
  image.format = PNG_FORMAT_RGBA;
  image.flags = PNG_IMAGE_FLAG_FAST;
  std::vector<std::uint8_t> pixels(PNG_IMAGE_SIZE(image), 255);
  pixels.back() = alpha ? 128 : 255;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr);
  bytes.resize(size);
  return bytes;
}

}  // namespace drydraw
