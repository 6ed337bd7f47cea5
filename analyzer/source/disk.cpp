#include "analyzer/source/disk.h"

#include <fmt/core.h>

#include <cerrno>
#include <memory>
#include <random>

#include "analyzer/platform/files.h"
#include "analyzer/platform/system.h"
#include "analyzer/source/within_memory.h"
#include "models/base/ids.h"
#include "models/base/limits.h"

namespace drydraw {

namespace fs = std::filesystem;

namespace {

struct FileCloser {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

std::string last_error() { return std::generic_category().message(errno); }

void write_whole(const fs::path& path, std::string_view content) {
  const OpenFile file(platform::open_file(path, "wb"));
  const bool written = file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
                       std::fflush(file.get()) == 0;
  if (!written) throw InputError("cannot be written: " + last_error());
}

}  // namespace

std::optional<std::string> read_utf8_path(const std::string& path, std::size_t most) {
  const auto length_for = [most](std::uint64_t size) {
    if (most == Source::kWhole && size > limits::kFileBytes)
      throw InputError(Fault::PastLimit,
                       fmt::format("is larger than {}, the limit", to_text(Bytes{limits::kFileBytes})));
    return static_cast<std::size_t>(std::min<std::uint64_t>(size, most));
  };
  std::string content;
  const std::error_code error = within_memory([&] { return platform::read_regular_file(path, length_for, content); });
  if (!error) return content;
  if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory) return std::nullopt;
  throw InputError("cannot be read: " + error.message());
}

std::optional<std::string> read_file(const fs::path& path, std::size_t most) {
  return read_utf8_path(platform::to_utf8(path), most);
}

void write_file(const fs::path& path, std::string_view content) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) return write_whole(path, content);  // A pipe or a device.
  const fs::path target = fs::exists(status) ? fs::canonical(path, error) : path;
  fs::create_directories(target.parent_path(), error);
  // The leading dot keeps an open Unity Editor from importing it.
  const fs::path temporary = target.parent_path() / fmt::format(".drydraw-{:08x}.tmp", std::random_device{}());
  try {
    write_whole(temporary, content);
    if (fs::exists(status)) fs::permissions(temporary, status.permissions(), error);
    fs::rename(temporary, target, error);
    if (error) throw InputError("cannot be written: " + error.message());
  } catch (const InputError&) {
    fs::remove(temporary, error);
    throw;
  }
}

}  // namespace drydraw
