// Compares driver_api.h with NVIDIA's own header, in a build that has the toolkit.

#include <gtest/gtest.h>

#include <cstddef>
#include <type_traits>

#include "gpu/cuda/host/driver_api.h"

#if __has_include(<cuda.h>)
#include <cuda.h>

namespace golad::gpu::cuda {
namespace {

/// Both are passed alike, and if both point to something, that is laid out alike.
template <class Ours, class Theirs>
constexpr bool is_passed_alike() {
  using Our = std::remove_pointer_t<Ours>;
  using Their = std::remove_pointer_t<Theirs>;
  if constexpr (std::is_scalar_v<Our> && std::is_scalar_v<Their>) {
    if (sizeof(Our) != sizeof(Their)) return false;  // NOLINT(bugprone-sizeof-expression)
  }
  // NOLINTNEXTLINE(bugprone-sizeof-expression)
  return sizeof(Ours) == sizeof(Theirs) && (std::is_pointer_v<Ours> == std::is_pointer_v<Theirs> ||
                                            std::is_same_v<Theirs, CUdeviceptr>);
}

template <class... Ours, class... Theirs>
constexpr bool is_called_alike(Status (* /*ours*/)(Ours...), CUresult (* /*theirs*/)(Theirs...)) {
  return (is_passed_alike<Ours, Theirs>() && ...);
}

TEST(CudaHeader, HasEachSymbolAsItsLatestAndWithTheSameParameters) {
// cuda.h defines an old symbol's name as a macro for the latest.
#define GOLAD_QUOTE(text) #text
#define GOLAD_COMPARE(name, symbol, ...)                                 \
  EXPECT_STREQ(#symbol, GOLAD_QUOTE(symbol));                            \
  EXPECT_TRUE(is_called_alike(std::add_pointer_t<Status(__VA_ARGS__)>{}, \
                              std::add_pointer_t<decltype(::symbol)>{})) \
      << #symbol;
  GOLAD_CUDA_CALLS(GOLAD_COMPARE)
}

template <auto kOurs, auto kTheirs>
constexpr bool kSame = static_cast<int>(kOurs) == static_cast<int>(kTheirs);

static_assert(kSame<Status::Success, CUDA_SUCCESS>);
static_assert(kSame<Status::InvalidValue, CUDA_ERROR_INVALID_VALUE>);
static_assert(kSame<Status::OutOfMemory, CUDA_ERROR_OUT_OF_MEMORY>);
static_assert(kSame<Status::NotInitialized, CUDA_ERROR_NOT_INITIALIZED>);
static_assert(kSame<Status::StubLibrary, CUDA_ERROR_STUB_LIBRARY>);
static_assert(kSame<Status::NoDevice, CUDA_ERROR_NO_DEVICE>);
static_assert(kSame<Status::InvalidDevice, CUDA_ERROR_INVALID_DEVICE>);
static_assert(kSame<Status::InvalidImage, CUDA_ERROR_INVALID_IMAGE>);
static_assert(kSame<Status::InvalidContext, CUDA_ERROR_INVALID_CONTEXT>);
static_assert(kSame<Status::NoBinaryForGpu, CUDA_ERROR_NO_BINARY_FOR_GPU>);
static_assert(kSame<Status::UnsupportedPtxVersion, CUDA_ERROR_UNSUPPORTED_PTX_VERSION>);
static_assert(kSame<Status::InvalidHandle, CUDA_ERROR_INVALID_HANDLE>);
static_assert(kSame<Status::NotFound, CUDA_ERROR_NOT_FOUND>);
static_assert(kSame<Status::IllegalAddress, CUDA_ERROR_ILLEGAL_ADDRESS>);
static_assert(kSame<Attribute::Multiprocessors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT>);
static_assert(kSame<Attribute::IsIntegrated, CU_DEVICE_ATTRIBUTE_INTEGRATED>);
static_assert(kSame<Attribute::MajorVersion, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR>);
static_assert(kSame<Attribute::MinorVersion, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR>);
static_assert(kSame<MemoryType::Host, CU_MEMORYTYPE_HOST>);
static_assert(kSame<MemoryType::Device, CU_MEMORYTYPE_DEVICE>);

static_assert(sizeof(RectangleCopy) == sizeof(CUDA_MEMCPY2D));
static_assert(offsetof(RectangleCopy, from.x_bytes) == offsetof(CUDA_MEMCPY2D, srcXInBytes));
static_assert(offsetof(RectangleCopy, from.y) == offsetof(CUDA_MEMCPY2D, srcY));
static_assert(offsetof(RectangleCopy, from.type) == offsetof(CUDA_MEMCPY2D, srcMemoryType));
static_assert(offsetof(RectangleCopy, from.host) == offsetof(CUDA_MEMCPY2D, srcHost));
static_assert(offsetof(RectangleCopy, from.device) == offsetof(CUDA_MEMCPY2D, srcDevice));
static_assert(offsetof(RectangleCopy, from.pitch) == offsetof(CUDA_MEMCPY2D, srcPitch));
static_assert(offsetof(RectangleCopy, to.type) == offsetof(CUDA_MEMCPY2D, dstMemoryType));
static_assert(offsetof(RectangleCopy, to.host) == offsetof(CUDA_MEMCPY2D, dstHost));
static_assert(offsetof(RectangleCopy, to.device) == offsetof(CUDA_MEMCPY2D, dstDevice));
static_assert(offsetof(RectangleCopy, to.pitch) == offsetof(CUDA_MEMCPY2D, dstPitch));
static_assert(offsetof(RectangleCopy, width_bytes) == offsetof(CUDA_MEMCPY2D, WidthInBytes));
static_assert(offsetof(RectangleCopy, height) == offsetof(CUDA_MEMCPY2D, Height));

}  // namespace
}  // namespace golad::gpu::cuda
#endif
