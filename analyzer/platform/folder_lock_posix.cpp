#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "analyzer/platform/folder_lock.h"

namespace drydraw::platform {

FolderLock::FolderLock(const std::filesystem::path& folder, const std::function<void()>& on_wait)
    : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
  const auto file = static_cast<int>(handle_);
  if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  on_wait();
  while (flock(file, LOCK_EX) != 0 && errno == EINTR) {
  }
}

FolderLock::~FolderLock() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

}  // namespace drydraw::platform
