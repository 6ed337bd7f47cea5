#pragma once

#include <cstddef>

namespace drydraw::platform {

/// Makes the allocator keep what is freed, and this thread's part of it grow in large pages, where the system allows.
/// Otherwise a tenth of an analysis goes on page faults.
void prepare_heap();

/// Asks for large pages for memory that is yet to be written.
void prefer_large_pages(char* start, std::size_t size);

}  // namespace drydraw::platform
