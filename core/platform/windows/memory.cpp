#include "core/platform/memory.h"

#include <algorithm>
#include <cmath>
#include <new>

#include "core/platform/memory_calls.h"
#include "core/platform/windows/win32.h"

namespace golad {
namespace {

constexpr std::size_t kPage = 4096;
/// A block is copied once, when it outgrows this, to addresses that would hold all of the memory.
constexpr std::size_t kSmallBlock = 16 << 20;

std::size_t addresses_for(std::size_t bytes) {
  if (bytes <= kSmallBlock) return kSmallBlock;
  static const auto machine = static_cast<std::size_t>(system_memory_limit());
  return std::max(bytes, machine);
}

}  // namespace

double system_memory_limit() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  // The second is what this process may commit, which a job can limit.
  return static_cast<double>(std::min(status.ullTotalPhys, status.ullTotalPageFile));
}

// Large pages take a privilege that users lack.
void ask_for_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

double address_space_limit() { return HUGE_VAL; }

std::int64_t second_cache_bytes() {
  static const std::int64_t cache_bytes = [] {
    DWORD bytes = 0;
    GetLogicalProcessorInformation(nullptr, &bytes);
    std::vector<SYSTEM_LOGICAL_PROCESSOR_INFORMATION> parts(bytes / sizeof(parts[0]));
    GetLogicalProcessorInformation(parts.data(), &bytes);
    const auto cache = std::ranges::find_if(parts, [](const auto& part) {
      return part.Relationship == RelationCache && part.Cache.Level == 2;
    });
    return cache != parts.end() ? cache->Cache.Size : 0;
  }();
  return cache_bytes;
}

GrowingBlock::~GrowingBlock() {
  if (start_ != nullptr) VirtualFree(start_, 0, MEM_RELEASE);
}

std::byte* GrowingBlock::resize(std::size_t bytes) {
  bytes = (std::max(bytes, kPage) + kPage - 1) / kPage * kPage;
  if (start_ == nullptr || addresses_for(bytes) > addresses_for(bytes_)) {
    GrowingBlock larger;
    larger.start_ = VirtualAlloc(nullptr, addresses_for(bytes), MEM_RESERVE, PAGE_NOACCESS);
    if (larger.start_ == nullptr ||
        VirtualAlloc(larger.start_, bytes, MEM_COMMIT, PAGE_READWRITE) == nullptr)
      throw std::bad_alloc();
    std::copy_n(static_cast<std::byte*>(start_), bytes_, static_cast<std::byte*>(larger.start_));
    std::swap(start_, larger.start_);
  } else if (bytes < bytes_) {
    VirtualFree(static_cast<std::byte*>(start_) + bytes, bytes_ - bytes, MEM_DECOMMIT);
  } else if (VirtualAlloc(start_, bytes, MEM_COMMIT, PAGE_READWRITE) == nullptr) {
    throw std::bad_alloc();
  }
  bytes_ = bytes;
  return static_cast<std::byte*>(start_);
}

}  // namespace golad
