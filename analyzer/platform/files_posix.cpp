#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <memory>

#include "analyzer/platform/files.h"
#include "analyzer/platform/heap.h"

namespace drydraw::platform {

namespace {

using Status = struct stat;

std::error_code errno_code() { return {errno, std::generic_category()}; }

std::optional<FileState> state_at(int folder, const char* name) {
  Status status{};
  if (fstatat(folder, name, &status, 0) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    // The time of the last change of any kind, which unlike that of the content cannot be set back by a copy.
#ifdef __APPLE__
  const timespec time = status.st_ctimespec;
#else
  const timespec time = status.st_ctim;
#endif
  return FileState{static_cast<std::uint64_t>(status.st_size),
                   std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec)};
}

class PosixEntry : public FolderEntry {
 public:
  PosixEntry(int folder, const dirent& entry) : folder_(folder), entry_(entry) {}

  std::string_view name() const override { return entry_.d_name; }
  std::optional<FileState> state() const override { return state_at(folder_, entry_.d_name); }

  Kind kind() const override {
    if (entry_.d_type == DT_REG) return Kind::File;
    if (entry_.d_type == DT_DIR || S_ISDIR(mode(AT_SYMLINK_NOFOLLOW))) return Kind::Folder;
    const mode_t target = mode(0);
    if (S_ISDIR(target)) return Kind::LinkToFolder;
    return S_ISREG(target) ? Kind::File : Kind::Other;
  }

 private:
  mode_t mode(int flags) const {
    Status status{};
    return fstatat(folder_, entry_.d_name, &status, flags) == 0 ? status.st_mode : 0;
  }

  int folder_;
  const dirent& entry_;
};

struct ReadDescriptor {
  // Opening a pipe would otherwise wait for its writer.
  explicit ReadDescriptor(const std::string& path) : number(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)) {}
  ReadDescriptor(const ReadDescriptor&) = delete;
  ReadDescriptor& operator=(const ReadDescriptor&) = delete;
  ~ReadDescriptor() {
    if (number >= 0) close(number);
  }

  int number;
};

}  // namespace

std::optional<FileState> state_of(const std::string& path) { return state_at(AT_FDCWD, path.c_str()); }

std::string folder_location(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::canonical(path, ignored) / "";
}

std::error_code list_folder(const std::string& path, const std::function<void(const FolderEntry&)>& visit) {
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path.c_str()), closedir);
  if (!folder) return errno_code();
  while (const dirent* entry = readdir(folder.get())) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") visit(PosixEntry(dirfd(folder.get()), *entry));
  }
  return {};
}

std::error_code read_regular_file(const std::string& path, const std::function<std::size_t(std::uint64_t)>& length_for,
                                  std::string& content) {
  const ReadDescriptor file(path);
  Status status{};
  if (file.number < 0 || fstat(file.number, &status) != 0) return errno_code();
  if (!S_ISREG(status.st_mode))
    return std::make_error_code(S_ISDIR(status.st_mode) ? std::errc::is_a_directory : std::errc::not_supported);
  const std::size_t length = length_for(static_cast<std::uint64_t>(status.st_size));
  content.reserve(length);
  prefer_large_pages(content.data(), length);
  content.resize(length);
  for (std::size_t done = 0; done < content.size();) {
    const ssize_t count = read(file.number, content.data() + done, content.size() - done);
    if (count < 0 && errno != EINTR) return errno_code();
    if (count == 0) content.resize(done);
    if (count > 0) done += static_cast<std::size_t>(count);
  }
  return {};
}

}  // namespace drydraw::platform
