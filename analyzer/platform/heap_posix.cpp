#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

#include "analyzer/platform/heap.h"

namespace drydraw::platform {

#ifdef __GLIBC__

namespace {

constexpr int kLargePage = 2 << 20;

}  // namespace

void prefer_large_pages(char* start, std::size_t size) {
  const std::size_t skipped = kLargePage - reinterpret_cast<std::uintptr_t>(start) % kLargePage;
  if (size >= skipped + kLargePage) madvise(start + skipped, (size - skipped) / kLargePage * kLargePage, MADV_HUGEPAGE);
}

void prepare_heap() {
  constexpr int kStep = 30 * kLargePage;
  [[maybe_unused]] static const int kTuned = mallopt(M_TOP_PAD, kStep) + mallopt(M_MMAP_THRESHOLD, 2 * kLargePage);
  // A block of this size comes from the top of the thread's heap, and so shows where the heap will grow.
  char* top = static_cast<char*>(std::malloc(kLargePage));
  if (top != nullptr) prefer_large_pages(top, kStep - kLargePage);
  std::free(top);
}

#else

void prefer_large_pages(char* /*start*/, std::size_t /*size*/) {}
void prepare_heap() {}

#endif

}  // namespace drydraw::platform
