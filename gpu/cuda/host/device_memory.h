#pragma once

#include <memory>

#include "gpu/cuda/host/context.h"

namespace golad::gpu::cuda {

struct FreeOnDevice {
  const PrimaryContext* context = nullptr;

  void operator()(void* address) const { context->destroy(&DriverApi::deallocate, address); }
};

/// Only the device may read through it. Its context must outlive it.
template <class Item>
using DeviceMemory = std::unique_ptr<Item, FreeOnDevice>;

/// Null if the device has no room. Throws `Failure` for any other cause.
template <class Item>
[[nodiscard]] DeviceMemory<Item> allocate_zeroed(const PrimaryContext& context, std::size_t count) {
  const std::size_t bytes = count * sizeof(Item);
  void* address = nullptr;
  const Status status = context.try_call(&DriverApi::allocate, &address, bytes);
  if (status == Status::OutOfMemory) return nullptr;
  context.api().check(status, "allocating");
  DeviceMemory<Item> memory(static_cast<Item*>(address), {&context});
  context.call("clearing", &DriverApi::fill, address, 0, bytes);
  return memory;
}

}  // namespace golad::gpu::cuda
