#include <sys/mman.h>

#include <new>

#include "core/platform/memory.h"

namespace golad {

GrowingBlock::~GrowingBlock() {
  if (start_ != nullptr) munmap(start_, bytes_);
}

std::byte* GrowingBlock::resize(std::size_t bytes) {
  constexpr std::size_t kHugePage = 2 << 20;
  // The kernel puts a block on huge pages only if it is a whole number of them.
  if (bytes > kHugePage) bytes = (bytes + kHugePage - 1) / kHugePage * kHugePage;
  void* start = start_ != nullptr ? mremap(start_, bytes_, bytes, MREMAP_MAYMOVE)
                                  : mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                                         MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();
  madvise(start, bytes, MADV_HUGEPAGE);
  bytes_ = bytes;
  return static_cast<std::byte*>(start_ = start);
}

}  // namespace golad
