#include "analyzer/platform/heap.h"

namespace drydraw {

// Large pages need a privilege that users do not have.
void prepare_heap() {}

}  // namespace drydraw
