#include "gpu/cuda/nvrtc.h"

#include <cstdlib>
#include <memory>
#include <sstream>

#include "core/base/error.h"
#include "core/io/embedded.h"
#include "core/platform/shared_library.h"
#include "core/rules/compiler/source_text.h"
#include "gpu/cuda/host/toolkit.h"
#include "gpu/cuda/platform/library_names.h"
#include "gpu/device/catalog.h"
#include "gpu/device/launch.h"

namespace golad {
EmbeddedFiles embedded_cuda_files();
}

namespace golad::gpu::cuda {
namespace {

/// The library must be of the toolkit's own major version, whose code the driver is known to run.
SharedLibrary find_nvrtc() {
  const std::string name = nvrtc_library_name(GOLAD_CUDA_VERSION / 1000);
  for (const std::string& folder : nvrtc_folders()) {
    const SharedLibrary library(folder + name);
    if (!library) continue;
    int major = 0;
    int minor = 0;
    library.function<int(int*, int*)>("nvrtcVersion")(&major, &minor);
    // NVRTC asks the system for its builtins by name alone, and does not look beside itself. It
    // does get a library of that name which is loaded already.
    const SharedLibrary builtins(folder + nvrtc_builtins_name(major, minor));
    return library;
  }
  return {};
}

const SharedLibrary& nvrtc() {
  static const SharedLibrary library = find_nvrtc();
  return library;
}

/// A call gives 0 for success. A toolkit may lack NVRTC's header, so the arguments give the type.
template <class... Arguments>
int call(const char* name, Arguments... arguments) {
  return nvrtc().function<int(Arguments...)>(name)(arguments...);
}

std::string file_text(std::string_view name) {
  return std::string(find_embedded(embedded_cuda_files(), name));
}

std::string kernel_text(const compiler::Gates& gates, StripShape shape) {
  std::ostringstream text;
  text << "using Index = int;\nconstexpr int kLanes = " << kLanes << ";\n"
       << file_text("control.inc") << file_text("pass.inc") << file_text("pass_arguments.inc")
       << file_text("intrinsics.inc") << file_text("strip_thread.inc")
       << "#define GOLAD_CONSTANT static constexpr\nstruct Gates {\n"
       << source_text(gates) << "};\n"
       << "using Thread = StripThread<Gates, " << shape.words << ", " << shape.generations << ", "
       << shape.registers << ">;\n"
       << R"(
extern "C" __global__ void
__launch_bounds__(kLanes, kRegistersPerMultiprocessor / kLanes / Thread::kRegisters)
)" << kCompiledKernelName
       << R"((Thread thread) {
  thread.step_if_due(blockIdx.x, threadIdx.x);
})";
  return text.str();
}

/// Fetches a text of `program` with NVRTC's two functions for it.
std::string result_of(void* program, const char* size_of, const char* get) {
  std::size_t size = 0;
  if (call(size_of, program, &size) != 0 || size == 0) throw Failure("NVRTC gives no result");
  std::string bytes(size, '\0');
  if (call(get, program, bytes.data()) != 0) throw Failure("NVRTC gives no result");
  return bytes;
}

}  // namespace

bool has_nvrtc(int architecture) {
  if (std::getenv("GOLAD_NO_JIT") != nullptr || !nvrtc()) return false;
  int count = 0;
  call("nvrtcGetNumSupportedArchs", &count);
  std::vector<int> known(count);
  call("nvrtcGetSupportedArchs", known.data());
  return std::ranges::count(known, architecture) > 0;
}

std::string compile_kernel(const compiler::Gates& gates, StripShape shape, int architecture) {
  if (std::getenv("GOLAD_NO_JIT") != nullptr) throw Absent("GOLAD_NO_JIT is set");
  if (!has_nvrtc(architecture)) throw Failure("there is no NVRTC for this device");
  const std::string source = kernel_text(gates, shape);
  const std::array files{file_text("rows.inc"), file_text("strip.inc"), file_text("settling.inc")};
  const std::array texts{files[0].c_str(), files[1].c_str(), files[2].c_str()};
  const std::array names{"kernels/gpu/rows.inc", "kernels/gpu/strip.inc",
                         "kernels/gpu/settling.inc"};
  const auto destroy = nvrtc().function<int(void**)>("nvrtcDestroyProgram");
  void* program = nullptr;
  if (call("nvrtcCreateProgram", &program, source.c_str(), "rule.cu", 3, texts.data(),
           names.data()) != 0)
    throw Failure("NVRTC cannot start");
  const std::unique_ptr<void*, int (*)(void**)> owner(&program, destroy);

  const std::string target = "--gpu-architecture=sm_" + std::to_string(architecture);
  const std::array options{target.c_str(), "--std=c++17"};
  if (call("nvrtcCompileProgram", program, 2, options.data()) != 0) {
    throw Failure(
        "NVRTC rejects a kernel: " +
        result_of(program, "nvrtcGetProgramLogSize", "nvrtcGetProgramLog").substr(0, 400));
  }
  return result_of(program, "nvrtcGetCUBINSize", "nvrtcGetCUBIN");
}

}  // namespace golad::gpu::cuda
