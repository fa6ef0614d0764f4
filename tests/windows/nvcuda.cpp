// A stand-in for NVIDIA's driver, which has one card and can run nothing. It shows that the program
// finds the library and each of its functions, and hands it the kernels.

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string_view>
#include <tuple>

#include "gpu/cuda/host/driver_api.h"

namespace {

using namespace golad::gpu::cuda;

Status answer(std::string_view /*call*/, auto... /*arguments*/) { return Status::Success; }

Status answer(std::string_view call, int* number) {
  *number = call == "version" ? 99'000 : 1;
  return Status::Success;
}

Status answer(std::string_view /*device_name*/, char* name, int size, int /*device*/) {
  std::snprintf(name, size, "Stand-in");
  return Status::Success;
}

Status answer(std::string_view /*device_memory*/, std::size_t* bytes, int /*device*/) {
  *bytes = std::size_t{8} << 30;
  return Status::Success;
}

Status answer(std::string_view /*device_attribute*/, int* value, Attribute which, int /*device*/) {
  *value = which == Attribute::MajorVersion ? 8 : which == Attribute::Multiprocessors ? 20 : 0;
  return Status::Success;
}

Status answer(std::string_view /*load_module*/, ModuleHandle* /*module*/, const void* image) {
  constexpr std::uint32_t kFatbinMagic = 0xba55ed50;
  if (std::memcmp(image, &kFatbinMagic, sizeof kFatbinMagic) == 0)
    std::fputs("the stand-in was given a fatbin\n", stderr);
  return Status::InvalidImage;
}

Status answer(std::string_view /*error_text*/, Status /*status*/, const char** text) {
  *text = "the stand-in runs nothing";
  return Status::Success;
}

template <const std::string_view& kName, class Function>
struct Call;

template <const std::string_view& kName, class... Parameters>
struct Call<kName, Status(Parameters...)> {
  static Status make(Parameters... arguments) { return answer(kName, arguments...); }
};

}  // namespace

// Each exported function goes straight on to its `Call`, with the arguments as they are.
#define GOLAD_EXPORT(name, symbol, ...)                                                  \
  static constexpr std::string_view name##_name = #name;                                 \
  extern "C" {                                                                           \
  auto* symbol##_target = &Call<name##_name, Status(__VA_ARGS__)>::make;                 \
  [[gnu::naked, gnu::dllexport]] void symbol() { asm("jmp *" #symbol "_target(%rip)"); } \
  }
GOLAD_CUDA_CALLS(GOLAD_EXPORT)
