#pragma once

#include "analyzer/serve/workbench.h"

namespace drydraw::serve {

/// Answers HTTP on the loopback interface until the process ends. Port 0 takes any free one, and `on_ready` is
/// told which. Throws UsageError when it cannot listen.
void serve(Workbench& workbench, int port, const std::function<void(int)>& on_ready);

}  // namespace drydraw::serve
