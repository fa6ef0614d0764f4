#pragma once

#include <cstddef>
#include <functional>

// The part of NVIDIA's driver API that is used, for 64-bit systems. It is declared here so that the
// host code needs no toolkit, and a test compares it with cuda.h.

namespace golad::gpu::cuda {

enum class Status {
  Success = 0,
  InvalidValue = 1,
  OutOfMemory = 2,
  NotInitialized = 3,
  StubLibrary = 34,
  NoDevice = 100,
  InvalidDevice = 101,
  InvalidImage = 200,
  InvalidContext = 201,
  NoBinaryForGpu = 209,
  UnsupportedPtxVersion = 222,
  InvalidHandle = 400,
  NotFound = 500,
  IllegalAddress = 700,
};

enum class Attribute {
  Multiprocessors = 16,
  IsIntegrated = 18,
  MajorVersion = 75,
  MinorVersion = 76
};

enum class MemoryType { Host = 1, Device = 2 };

using ContextHandle = struct OpaqueContext*;
using ModuleHandle = struct OpaqueModule*;
using FunctionHandle = struct OpaqueFunction*;

/// The source or the target of a `RectangleCopy`.
struct CopySide {
  std::size_t x_bytes = 0;
  std::size_t y = 0;
  MemoryType type = MemoryType::Host;
  const void* host = nullptr;
  const void* device = nullptr;
  void* array = nullptr;
  std::size_t pitch = 0;
};

struct RectangleCopy {
  CopySide from;
  CopySide to;
  std::size_t width_bytes = 0;
  std::size_t height = 0;
};

/// For each call: our name, the driver's symbol, and the parameters.
// clang-format off
#define GOLAD_CUDA_CALLS(CALL) \
  CALL(init, cuInit, unsigned flags) \
  CALL(version, cuDriverGetVersion, int* version) \
  CALL(error_text, cuGetErrorString, Status status, const char** text) \
  CALL(device_count, cuDeviceGetCount, int* count) \
  CALL(device_at, cuDeviceGet, int* device, int number) \
  CALL(device_name, cuDeviceGetName, char* name, int size, int device) \
  CALL(device_memory, cuDeviceTotalMem_v2, std::size_t* bytes, int device) \
  CALL(device_attribute, cuDeviceGetAttribute, int* value, Attribute which, int device) \
  CALL(retain_context, cuDevicePrimaryCtxRetain, ContextHandle* context, int device) \
  CALL(release_context, cuDevicePrimaryCtxRelease_v2, int device) \
  CALL(push_context, cuCtxPushCurrent_v2, ContextHandle context) \
  CALL(pop_context, cuCtxPopCurrent_v2, ContextHandle* context) \
  CALL(synchronize, cuCtxSynchronize, void) \
  CALL(allocate, cuMemAlloc_v2, void** address, std::size_t bytes) \
  CALL(deallocate, cuMemFree_v2, void* address) \
  CALL(fill, cuMemsetD8_v2, void* address, unsigned char value, std::size_t bytes) \
  CALL(copy_to_device, cuMemcpyHtoD_v2, void* to, const void* from, std::size_t bytes) \
  CALL(copy_to_host, cuMemcpyDtoH_v2, void* to, const void* from, std::size_t bytes) \
  CALL(copy_rectangle, cuMemcpy2D_v2, const RectangleCopy* copy) \
  CALL(load_module, cuModuleLoadData, ModuleHandle* module, const void* image) \
  CALL(unload_module, cuModuleUnload, ModuleHandle module) \
  CALL(find_function, cuModuleGetFunction, FunctionHandle* function, ModuleHandle module, \
       const char* name) \
  CALL(occupancy, cuOccupancyMaxActiveBlocksPerMultiprocessor, int* blocks, \
       FunctionHandle function, int threads, std::size_t shared_bytes) \
  CALL(launch, cuLaunchKernel, FunctionHandle function, unsigned grid_x, unsigned grid_y, \
       unsigned grid_z, unsigned block_x, unsigned block_y, unsigned block_z, \
       unsigned shared_bytes, void* stream, void** arguments, void** extra)
// clang-format on

/// The installed driver's functions, or the tests' stand-ins for them.
struct DriverApi {
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define GOLAD_DECLARE(name, symbol, ...) std::function<Status(__VA_ARGS__)> name;
  GOLAD_CUDA_CALLS(GOLAD_DECLARE)
#undef GOLAD_DECLARE

  /// Throws `Failure`, naming what was being done, unless `status` is a success.
  void check(Status status, const char* doing) const;
};

}  // namespace golad::gpu::cuda
