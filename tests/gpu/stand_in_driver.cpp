#include "tests/gpu/stand_in_driver.h"

#include <gtest/gtest.h>
#include <cstdio>
#include <deque>
#include <list>
#include <optional>
#include <thread>

#include "tests/gpu/cuda_image.h"
#include "tests/gpu/stand_in_kernels.h"

namespace golad::gpu::cuda {
namespace {

/// An error that a correct program may meet too.
struct DriverRefusal : std::runtime_error {
  explicit DriverRefusal(Status answer) : std::runtime_error("refused"), status(answer) {}

  Status status;
};

struct StandInContext {
  StandInCard card;
  int retains = 0;
  bool has_faulted = false;
  /// Kernels have been launched, and nothing has waited for them.
  bool is_busy = false;
  StandInMemory memory = {};
  std::list<StandInKernels> modules = {};
};

/// Drops the kernels that a real cubin lacks, and compares the parameters of the rest.
void match_to_cubin(StandInKernels& kernels, std::string_view cubin) {
  const KernelSignatures signatures = signatures_in_cubin(cubin);
  std::erase_if(kernels, [&](const auto& kernel) { return !signatures.contains(kernel.first); });
  for (const auto& [name, kernel] : kernels) {
    demand(signatures.at(name) == std::vector{kernel.argument_bytes},
           "the host and the device differ on a kernel's arguments");
  }
}

/// Has a function for each of `GOLAD_CUDA_CALLS`, which throws where the driver gives an error.
class StandInDriver {
 public:
  explicit StandInDriver(StandInSetup setup) : setup_(std::move(setup)) {
    for (const StandInCard& card : setup_.cards) contexts_.push_back({card});
    if (toolkit_.built_in_kernels.empty()) toolkit_ = {13000, no_fatbin_, nullptr};
    // A driver can be older only than a toolkit that is not the first of its major version.
    toolkit_.version += 10 * setup_.minor_versions_behind;
  }
  StandInDriver(const StandInDriver&) = delete;
  StandInDriver& operator=(const StandInDriver&) = delete;
  ~StandInDriver() {
    for (const StandInContext& context : contexts_)
      EXPECT_EQ(context.retains, 0) << "a context was never released";
    for (const auto& [thread, stack] : stacks_)
      EXPECT_TRUE(stack.empty()) << "a context was left current";
  }

  [[nodiscard]] const Toolkit& toolkit() const { return toolkit_; }

  std::string compile(const compiler::Gates& gates, StripShape shape, int architecture) {
    if (!setup_.compile) throw Failure("the stand-in has no compiler");
    compiled_ = {setup_.compile(gates, shape, architecture), architecture,
                 compiled_stand_in(gates, shape)};
    return compiled_->cubin;
  }

  Status answer(std::string_view symbol, const std::function<void()>& call) {
    try {
      demand(is_initialized_ || symbol == "cuInit" || symbol == "cuGetErrorString",
             "cuInit has not succeeded", Status::NotInitialized);
      const Status injected = setup_.inject ? setup_.inject(symbol) : Status::Success;
      if (injected == Status::IllegalAddress) current().has_faulted = true;
      if (injected != Status::Success) return injected;
      call();
      return Status::Success;
    } catch (const DriverRefusal& refusal) {
      return refusal.status;
    } catch (const DriverMisuse& misuse) {
      ADD_FAILURE() << symbol << ": " << misuse.what();
      return misuse.status;
    }
  }

  void init(unsigned flags) {
    demand(flags == 0, "the flags must be 0");
    if (contexts_.empty()) throw DriverRefusal(Status::NoDevice);
    is_initialized_ = true;
  }

  void version(int* version) const {
    *version = toolkit_.version - 10 * setup_.minor_versions_behind;
  }

  static void error_text(Status status, const char** text) {
    *text = status == Status::IllegalAddress ? "an illegal memory access" : nullptr;
    if (*text == nullptr) throw DriverRefusal(Status::InvalidValue);
  }

  void device_count(int* count) const { *count = static_cast<int>(contexts_.size()); }

  void device_at(int* device, int number) {
    *device = kFirstDevice + number;
    context_of(*device);
  }

  void device_name(char* name, int size, int device) {
    std::snprintf(name, size, "Stand-in sm_%d", context_of(device).card.architecture);
  }

  void device_memory(std::size_t* bytes, int device) {
    *bytes = context_of(device).card.memory_bytes;
  }

  void device_attribute(int* value, Attribute which, int device) {
    const StandInCard& card = context_of(device).card;
    *value = std::map<Attribute, int>{{Attribute::Multiprocessors, card.multiprocessors},
                                      {Attribute::IsIntegrated, 0},
                                      {Attribute::MajorVersion, card.architecture / 10},
                                      {Attribute::MinorVersion, card.architecture % 10}}
                 .at(which);
  }

  void retain_context(ContextHandle* handle, int device) {
    ++context_of(device).retains;
    *handle = reinterpret_cast<ContextHandle>(&context_of(device));
  }

  void release_context(int device) {
    StandInContext& context = context_of(device);
    demand(context.retains > 0, "the context is not retained", Status::InvalidContext);
    if (--context.retains > 0 || context.has_faulted) return;
    demand(context.memory.bytes_in_use() == 0 && context.modules.empty(),
           "memory or a module was never freed");
  }

  void push_context(ContextHandle handle) {
    StandInContext& context = *find_handle(contexts_, handle);
    demand(context.retains > 0, "the context is not retained", Status::InvalidContext);
    stack().push_back(&context);
  }

  void pop_context(ContextHandle* handle) {
    demand(!stack().empty(), "no context is current", Status::InvalidContext);
    *handle = reinterpret_cast<ContextHandle>(stack().back());
    stack().pop_back();
  }

  void synchronize() { current().is_busy = false; }

  void allocate(void** address, std::size_t bytes) {
    StandInContext& context = current();
    if (context.memory.bytes_in_use() + bytes > context.card.memory_bytes)
      throw DriverRefusal(Status::OutOfMemory);
    *address = context.memory.allocate(bytes);
  }

  void deallocate(void* address) { idle().memory.deallocate(address); }

  void fill(void* address, unsigned char value, std::size_t bytes) {
    std::memset(current().memory.resolve(address, bytes), value, bytes);
  }

  void copy_to_device(void* to, const void* from, std::size_t bytes) {
    copy_bytes({.host = from}, {.type = MemoryType::Device, .device = to}, bytes);
  }

  void copy_to_host(void* to, const void* from, std::size_t bytes) {
    copy_bytes({.type = MemoryType::Device, .device = from}, {.host = to}, bytes);
  }

  void copy_rectangle(const RectangleCopy* copy) {
    demand(copy->width_bytes > 0 && copy->height > 0, "the rectangle is empty");
    const char* from = first_byte(copy->from, *copy);
    char* to = first_byte(copy->to, *copy);
    for (std::size_t y = 0; y < copy->height; ++y)
      std::memcpy(to + y * copy->to.pitch, from + y * copy->from.pitch, copy->width_bytes);
    // Only a copy to the host is promised to have finished when it returns.
    current().is_busy = copy->to.type == MemoryType::Device;
  }

  void load_module(ModuleHandle* module, const void* image) {
    StandInContext& context = current();
    demand(reinterpret_cast<std::uintptr_t>(image) % 8 == 0, "the image is not aligned");
    context.modules.push_back(image == toolkit_.built_in_kernels.data()
                                  ? built_in_for(context.card.architecture)
                                  : compiled_for(context.card.architecture, image));
    *module = reinterpret_cast<ModuleHandle>(&context.modules.back());
  }

  void unload_module(ModuleHandle module) {
    std::list<StandInKernels>& modules = idle().modules;
    modules.erase(find_handle(modules, module));
  }

  void find_function(FunctionHandle* function, ModuleHandle module, const char* name) {
    StandInKernels& kernels = *find_handle(current().modules, module);
    demand(kernels.contains(name), "the module has no such kernel", Status::NotFound);
    *function = reinterpret_cast<FunctionHandle>(&kernels[name]);
  }

  void occupancy(int* blocks, FunctionHandle function, int threads, std::size_t shared_bytes) {
    kernel_of(function);
    check_block(threads, shared_bytes);
    *blocks = kStandInOccupancy;
  }

  void launch(FunctionHandle function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
              unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared_bytes,
              void* stream, void** arguments, void** extra) {
    const StandInKernel& kernel = kernel_of(function);
    demand(grid_x > 0 && grid_x < 1U << 31, "the grid is empty or too wide");
    demand(grid_y == 1 && grid_z == 1 && block_y == 1 && block_z == 1, "the kernels use only x");
    check_block(static_cast<int>(block_x), shared_bytes);
    demand(stream == nullptr, "there is no such stream", Status::InvalidHandle);
    demand(arguments != nullptr && extra == nullptr, "the arguments are not given once");
    kernel.run({grid_x, static_cast<int>(block_x), shared_bytes, *arguments, current().memory});
    current().is_busy = true;
  }

 private:
  /// A device's handle need not be its number.
  static constexpr int kFirstDevice = 100;

  struct CompiledImage {
    std::string cubin;
    int architecture = 0;
    StandInKernel kernel;
  };

  template <class Objects>
  static typename Objects::iterator find_handle(Objects& objects, const void* handle) {
    const auto found = std::ranges::find_if(objects, [&](auto& one) { return &one == handle; });
    demand(found != objects.end(), "the handle is dead, or of another context",
           Status::InvalidHandle);
    return found;
  }

  static void check_block(int threads, std::size_t shared_bytes) {
    demand(threads > 0 && threads <= 1024, "the block is empty or too large");
    demand(shared_bytes <= 48 << 10, "a block may have only 48 KiB of shared memory");
  }

  StandInContext& context_of(int device) {
    const auto number = static_cast<std::size_t>(device - kFirstDevice);
    demand(number < contexts_.size(), "there is no such device", Status::InvalidDevice);
    return contexts_[number];
  }

  std::vector<StandInContext*>& stack() { return stacks_[std::this_thread::get_id()]; }

  StandInContext& current() {
    demand(!stack().empty(), "no context is current", Status::InvalidContext);
    if (stack().back()->has_faulted) throw DriverRefusal(Status::IllegalAddress);
    return *stack().back();
  }

  StandInContext& idle() {
    demand(!current().is_busy, "the device may still be using it");
    return current();
  }

  const StandInKernel& kernel_of(const void* function) {
    for (const StandInKernels& module : current().modules) {
      for (const auto& [name, kernel] : module) {
        if (&kernel == function) return kernel;
      }
    }
    throw DriverMisuse(Status::InvalidHandle, "the function is unloaded, or of another context");
  }

  void copy_bytes(CopySide from, CopySide to, std::size_t bytes) {
    from.pitch = to.pitch = bytes;
    const RectangleCopy row{from, to, bytes, 1};
    copy_rectangle(&row);
  }

  char* first_byte(const CopySide& side, const RectangleCopy& copy) {
    demand(side.pitch >= side.x_bytes + copy.width_bytes, "a pitch is less than the width");
    demand(side.pitch < 1U << 31, "a pitch is over the device's limit");
    const std::size_t offset = side.y * side.pitch + side.x_bytes;
    if (side.type == MemoryType::Host)
      return const_cast<char*>(static_cast<const char*>(side.host)) + offset;
    const std::size_t end = offset + (copy.height - 1) * side.pitch + copy.width_bytes;
    return current().memory.resolve(static_cast<const char*>(side.device), end) + offset;
  }

  /// Machine code serves the later minor versions of its architecture. PTX serves all later
  /// architectures, but only on a driver that is as new as the toolkit.
  [[nodiscard]] StandInKernels built_in_for(int architecture) const {
    StandInKernels kernels = built_in_stand_ins();
    if (toolkit_.built_in_kernels == no_fatbin_) return kernels;
    bool has_ptx = false;
    for (const FatbinEntry& entry : entries_of_fatbin(toolkit_.built_in_kernels)) {
      if (entry.architecture > architecture) continue;
      has_ptx = has_ptx || entry.is_ptx;
      if (entry.is_ptx || entry.architecture / 10 != architecture / 10) continue;
      match_to_cubin(kernels, entry.bytes);
      return kernels;
    }
    if (!has_ptx) throw DriverRefusal(Status::NoBinaryForGpu);
    if (setup_.minor_versions_behind > 0) throw DriverRefusal(Status::UnsupportedPtxVersion);
    return kernels;
  }

  [[nodiscard]] StandInKernels compiled_for(int architecture, const void* image) const {
    demand(compiled_ && std::memcmp(image, compiled_->cubin.data(), compiled_->cubin.size()) == 0,
           "the image is not the one that was last compiled", Status::InvalidImage);
    demand(compiled_->architecture == architecture, "the image is for another device");
    StandInKernels kernels{{kCompiledKernelName, compiled_->kernel}};
    if (!compiled_->cubin.empty()) match_to_cubin(kernels, compiled_->cubin);
    return kernels;
  }

  StandInSetup setup_;
  std::string no_fatbin_ = "this build has no fatbin";
  Toolkit toolkit_ = toolkit_of_build();
  bool is_initialized_ = false;
  std::deque<StandInContext> contexts_;
  std::map<std::thread::id, std::vector<StandInContext*>> stacks_;
  std::optional<CompiledImage> compiled_;
};

}  // namespace

StandIn make_stand_in(StandInSetup setup) {
  const auto driver = std::make_shared<StandInDriver>(std::move(setup));
  StandIn stand_in{{}, driver->toolkit()};
  stand_in.toolkit.compile = std::bind_front(&StandInDriver::compile, driver);
#define GOLAD_BIND(name, symbol, ...)                                    \
  stand_in.api.name = [driver](auto... arguments) {                      \
    return driver->answer(#symbol, [&] { driver->name(arguments...); }); \
  };
  GOLAD_CUDA_CALLS(GOLAD_BIND)
#undef GOLAD_BIND
  return stand_in;
}

std::unique_ptr<Device> open_on_stand_in(StandInSetup setup) {
  const StandIn stand_in = make_stand_in(std::move(setup));
  return Cards(stand_in.api, stand_in.toolkit).open();
}

}  // namespace golad::gpu::cuda
