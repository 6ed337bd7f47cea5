#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

namespace drydraw::platform {

/// Keeps other drydraw processes from taking the same lock while it lives. The system frees it when a process dies, and
/// it leaves no file behind. Where a file system has no locks, it does nothing.
class FolderLock {
 public:
  /// Calls `on_wait` once, if it has to wait.
  FolderLock(const std::filesystem::path& folder, const std::function<void()>& on_wait);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  std::intptr_t handle_;
};

}  // namespace drydraw::platform
