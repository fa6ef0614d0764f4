#include "core/platform/executable_code.h"

#include <sys/mman.h>

#include <cstring>

namespace golad {

std::shared_ptr<void> as_executable(std::span<const std::uint8_t> code) {
  const std::size_t bytes = code.size();
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw std::bad_alloc();
  std::shared_ptr<void> owned(pages, [bytes](void* start) { munmap(start, bytes); });
  std::memcpy(pages, code.data(), bytes);
  return mprotect(pages, bytes, PROT_READ | PROT_EXEC) == 0 ? owned : nullptr;
}

}  // namespace golad
