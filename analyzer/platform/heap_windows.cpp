#include "analyzer/platform/heap.h"

namespace drydraw::platform {

// Large pages need a privilege that users do not have.
void prepare_heap() {}
void prefer_large_pages(char* /*start*/, std::size_t /*size*/) {}

}  // namespace drydraw::platform
