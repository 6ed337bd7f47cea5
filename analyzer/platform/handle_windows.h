#pragma once

#include <windows.h>

#include <memory>

namespace drydraw::platform {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

}  // namespace drydraw::platform
