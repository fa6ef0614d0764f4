#pragma once

#include <sys/mman.h>
#include <cstddef>
#include <cstring>
#include <map>
#include <memory>
#include <stdexcept>

#include "gpu/cuda/host/driver_api.h"

namespace golad::gpu::cuda {

/// A call that NVIDIA's documentation does not allow.
struct DriverMisuse : std::logic_error {
  DriverMisuse(Status answer, const char* what) : std::logic_error(what), status(answer) {}

  Status status;
};

inline void demand(bool holds, const char* otherwise, Status status = Status::InvalidValue) {
  if (!holds) throw DriverMisuse(status, otherwise);
}

/// Memory that is not cleared, and that the host cannot reach by its address. A wide no-access zone
/// lies against one end, so that a kernel's stray index crashes.
///
///     address            bytes
///     | no access ...... | readable | no access |
class FencedAllocation {
 public:
  FencedAllocation(std::size_t size, bool fence_at_end)
      : size_(size),
        inner_((size / kFence + 1) * kFence),
        map_(static_cast<char*>(
            mmap(nullptr, mapped(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))),
        bytes_(map_ + inner_ + (fence_at_end ? inner_ - size : 0)) {
    mprotect(map_ + inner_, inner_, PROT_READ | PROT_WRITE);
    std::memset(bytes_, 0xa5, size);
  }
  FencedAllocation(const FencedAllocation&) = delete;
  FencedAllocation& operator=(const FencedAllocation&) = delete;
  ~FencedAllocation() { munmap(map_, mapped()); }

  [[nodiscard]] char* address() const { return map_; }
  [[nodiscard]] char* bytes() const { return bytes_; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  static constexpr std::size_t kFence = 1 << 20;

  [[nodiscard]] std::size_t mapped() const { return 2 * inner_ + kFence; }

  std::size_t size_;
  std::size_t inner_;
  char* map_;
  char* bytes_;
};

/// The allocations of one context of the stand-in driver.
class StandInMemory {
 public:
  [[nodiscard]] std::size_t bytes_in_use() const {
    std::size_t sum = 0;
    for (const auto& [address, allocation] : allocations_) sum += allocation->size();
    return sum;
  }

  [[nodiscard]] void* allocate(std::size_t size) {
    demand(size > 0, "no bytes are asked for");
    auto allocation = std::make_unique<FencedAllocation>(size, made_++ % 2 == 1);
    char* const address = allocation->address();
    allocations_[address] = std::move(allocation);
    return address;
  }

  void deallocate(const void* address) {
    demand(allocations_.erase(static_cast<const char*>(address)) == 1,
           "the address is not that of an allocation of this context");
  }

  /// Where the CPU finds the `size` bytes at a device's address.
  template <class Item>
  [[nodiscard]] Item* resolve(const Item* address, std::size_t size) const {
    const auto* first = reinterpret_cast<const char*>(address);
    auto found = allocations_.upper_bound(first);
    demand(found != allocations_.begin(), "the address is not of this context");
    --found;
    const auto offset = static_cast<std::size_t>(first - found->first);
    demand(offset + size <= found->second->size(), "the bytes are not all in one allocation");
    return reinterpret_cast<Item*>(found->second->bytes() + offset);
  }

 private:
  std::map<const char*, std::unique_ptr<FencedAllocation>> allocations_;
  int made_ = 0;
};

}  // namespace golad::gpu::cuda
