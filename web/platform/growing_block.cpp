#include <algorithm>
#include <cstring>
#include <new>

#include "core/platform/memory.h"

namespace golad {

GrowingBlock::~GrowingBlock() { std::free(start_); }

// WebAssembly has no pages to move, so this copies after all.
std::byte* GrowingBlock::resize(std::size_t bytes) {
  constexpr std::size_t kAlignment = 64;
  auto* start = static_cast<std::byte*>(
      std::aligned_alloc(kAlignment, (bytes + kAlignment - 1) / kAlignment * kAlignment));
  if (start == nullptr) throw std::bad_alloc();
  const std::size_t kept = std::min(bytes, bytes_);
  std::copy_n(static_cast<std::byte*>(start_), kept, start);
  std::memset(start + kept, 0, bytes - kept);
  std::free(start_);
  start_ = start;
  bytes_ = bytes;
  return start;
}

}  // namespace golad
