#pragma once

namespace drydraw {

/// Makes the allocator keep what is freed, and this thread's part of it grow in large pages, where the system allows.
/// Otherwise a tenth of an analysis goes on page faults.
void prepare_heap();

}  // namespace drydraw
