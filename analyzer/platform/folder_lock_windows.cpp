#include <windows.h>

#include <string>

#include "analyzer/platform/files.h"
#include "analyzer/platform/folder_lock.h"
#include "analyzer/platform/utf8_path.h"
#include "models/base/hash.h"

namespace drydraw::platform {

/// Windows cannot lock a folder, so a mutex is named after it.
FolderLock::FolderLock(const std::filesystem::path& folder, const std::function<void()>& on_wait) {
  const std::wstring name = L"Global\\drydraw-" + std::to_wstring(content_hash(folder_location(to_utf8(folder))));
  const HANDLE mutex = CreateMutexW(nullptr, FALSE, name.c_str());
  handle_ = reinterpret_cast<std::intptr_t>(mutex);
  if (mutex == nullptr || WaitForSingleObject(mutex, 0) != WAIT_TIMEOUT) return;
  on_wait();
  WaitForSingleObject(mutex, INFINITE);
}

FolderLock::~FolderLock() {
  if (handle_ == 0) return;
  ReleaseMutex(reinterpret_cast<HANDLE>(handle_));
  CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

}  // namespace drydraw::platform
