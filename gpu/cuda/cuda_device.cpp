#include "gpu/cuda/cuda_device.h"

#include <array>
#include <fstream>

#include "core/base/error.h"
#include "core/base/recent.h"
#include "gpu/cuda/kernels.h"
#include "gpu/cuda/loaded_kernel.h"
#include "gpu/cuda/nvrtc.h"

namespace golad::gpu {

void cuda::check(cudaError_t status, const char* doing) {
  if (status == cudaSuccess) return;
  // Or the next launch would be blamed for it.
  cudaGetLastError();
  throw Failure(std::string("CUDA failed while ") + doing + ": " + cudaGetErrorString(status));
}

namespace {

using cuda::check;

struct FreeOnDevice {
  // If this fails, the device is lost and the memory with it.
  void operator()(void* memory) const { cudaFree(memory); }
};

template <class Item>
using DeviceMemory = std::unique_ptr<Item, FreeOnDevice>;

/// What the boards of one device share.
struct DeviceState {
  int number = 0;
  std::string name;
  int multiprocessors = 0;
  int architecture = 0;
  Recent<std::pair<Recipe, StripShape>, cuda::LoadedKernel> compiled{};

  /// Each thread has a current device of its own, and any thread may take over a stepper.
  void make_current() const { check(cudaSetDevice(number), "choosing the device"); }
};

class CudaBoard final : public DeviceBoard {
 public:
  CudaBoard(BoardLayout layout, DeviceState& card)
      : DeviceBoard(layout),
        card_(card),
        cells_(allocate<std::uint32_t>(layout.row_pitch * layout.size.height)),
        spare_(allocate<std::uint32_t>(layout.row_pitch * layout.size.height)),
        totals_(allocate<unsigned long long>(kLiveCells.size())) {}

  void step(const Passes& passes) override {
    card_.make_current();
    const PassGeometry pass = layout().band(0, layout().size.height, passes.edges);
    const std::shared_ptr compiled = compiled_kernel(passes.recipe, passes.plan.shape);
    if (!compiled) choose_built_in(passes.recipe);
    for (std::uint64_t done = 0; done < passes.count; ++done) {
      if (compiled) {
        compiled->launch(pass, passes.plan, cells_.get(), spare_.get(), card_.multiprocessors);
      } else {
        cuda::launch_pass(built_in_->second, passes.plan, pass, cells_.get(), spare_.get(),
                          card_.multiprocessors);
      }
      if (!passes.is_rehearsal) std::swap(cells_, spare_);
    }
    check(cudaDeviceSynchronize(), "stepping");
  }

  void upload(Point corner, const Board& part) override {
    card_.make_current();
    for (int plane = 0; plane < part.planes(); ++plane) {
      copy(address(corner, plane), layout().row_bytes(), part.row(0, plane), 8 * part.pitch(),
           part);
    }
    check(cudaDeviceSynchronize(), "copying cells");
  }

  void download(Point corner, Board& part) override {
    card_.make_current();
    for (int plane = 0; plane < part.planes(); ++plane) {
      copy(part.row(0, plane), 8 * part.pitch(), address(corner, plane), layout().row_bytes(),
           part);
    }
  }

  Population count() override {
    card_.make_current();
    std::array<unsigned long long, kLiveCells.size()> totals{};
    check(cudaMemset(totals_.get(), 0, sizeof totals), "counting");
    cuda::launch_count(layout().band(0, layout().size.height), layout().kinds, cells_.get(),
                       totals_.get());
    check(cudaMemcpy(totals.data(), totals_.get(), sizeof totals, cudaMemcpyDeviceToHost),
          "counting");
    return layout().population_of(totals);
  }

 private:
  /// Null if the recipe needs none.
  std::shared_ptr<const cuda::LoadedKernel> compiled_kernel(const Recipe& recipe,
                                                            StripShape shape) {
    if (!recipe.gates || recipe.is_interpreted) return nullptr;
    return card_.compiled.get({recipe, shape}, [&] {
      return std::make_shared<cuda::LoadedKernel>(
          cuda::compile_kernel(*recipe.gates, shape, card_.architecture));
    });
  }

  void choose_built_in(const Recipe& recipe) {
    if (built_in_ && built_in_->first == recipe) return;
    built_in_.reset();
    built_in_.emplace(recipe, BuiltIn(recipe, [&](const auto& steps) {
                        steps_ = allocate<compiler::Tape::Step>(steps.size() + 1);
                        check(cudaMemcpy(steps_.get(), steps.data(), steps.size() * sizeof steps[0],
                                         cudaMemcpyHostToDevice),
                              "copying a rule");
                        return steps_.get();
                      }));
  }

  template <class Item>
  DeviceMemory<Item> allocate(std::size_t count) {
    card_.make_current();
    void* memory = nullptr;
    const cudaError_t status = cudaMalloc(&memory, count * sizeof(Item));
    if (status == cudaErrorMemoryAllocation) {
      cudaGetLastError();
      throw_no_room(layout(), card_.name);
    }
    check(status, "allocating");
    DeviceMemory<Item> owned(static_cast<Item*>(memory));
    check(cudaMemset(memory, 0, count * sizeof(Item)), "clearing");
    return owned;
  }

  [[nodiscard]] std::uint32_t* address(Point corner, int plane) const {
    return cells_.get() + layout().word_at(corner, plane);
  }

  /// One plane of something the size of `part`, in either direction.
  static void copy(void* to, std::int64_t to_pitch, const void* from, std::int64_t from_pitch,
                   const Board& part) {
    check(cudaMemcpy2D(to, to_pitch, from, from_pitch, 8 * part.words_per_row(), part.height(),
                       cudaMemcpyDefault),
          "copying cells");
  }

  DeviceState& card_;
  DeviceMemory<std::uint32_t> cells_;
  DeviceMemory<std::uint32_t> spare_;
  DeviceMemory<unsigned long long> totals_;
  std::optional<std::pair<Recipe, BuiltIn>> built_in_;
  DeviceMemory<compiler::Tape::Step> steps_;
};

constexpr const char* kLooking = "looking for a device";

int attribute_of(int device, cudaDeviceAttr which) {
  int value = 0;
  check(cudaDeviceGetAttribute(&value, which, device), kLooking);
  return value;
}

class CudaDevice final : public Device {
 public:
  CudaDevice(const DeviceInfo& info, int number)
      : Device(Backend::Cuda, info),
        card_{number, info.name, attribute_of(number, cudaDevAttrMultiProcessorCount),
              10 * attribute_of(number, cudaDevAttrComputeCapabilityMajor) +
                  attribute_of(number, cudaDevAttrComputeCapabilityMinor)} {
    card_.make_current();
  }

  Recipe recipe_for(const Program& program, double cells) override {
    // Its library takes a while to load, so it is looked for only where it would be used.
    Recipe recipe = cuda_recipe_for(program, cells, true);
    const bool compiles = recipe.gates && !recipe.is_interpreted;
    return !compiles || cuda::has_nvrtc(card_.architecture)
               ? recipe
               : cuda_recipe_for(program, cells, false);
  }

  std::unique_ptr<DeviceBoard> allocate(BoardLayout layout) override {
    return std::make_unique<CudaBoard>(layout, card_);
  }

 private:
  DeviceState card_;
};

std::string usable_driver() {
  int version = 0;
  check(cudaDriverGetVersion(&version), "looking for the driver");
  check_cuda_driver(version, CUDART_VERSION);
  // CUDA does not tell the number by which people know their driver.
  std::string release;
  std::ifstream("/sys/module/nvidia/version") >> release;
  return "NVIDIA " + (release.empty() ? "" : release + ", ") + "CUDA " + cuda_version_text(version);
}

}  // namespace

std::vector<DeviceInfo> cuda_devices() {
  const std::string driver = usable_driver();
  int count = 0;
  const cudaError_t status = cudaGetDeviceCount(&count);
  if (status == cudaErrorNoDevice) throw Absent("CUDA finds no device");
  check(status, kLooking);
  std::vector<DeviceInfo> devices;
  for (int number = 0; number < count; ++number) {
    cudaDeviceProp properties{};
    check(cudaGetDeviceProperties(&properties, number), kLooking);
    const int architecture = 10 * properties.major + properties.minor;
    devices.push_back({properties.name, driver,
                       properties.integrated != 0 ? DeviceKind::Integrated : DeviceKind::Discrete,
                       static_cast<double>(properties.totalGlobalMem),
                       architecture >= 75 ? ""
                                          : "is sm_" + std::to_string(architecture) +
                                                ", and CUDA stepping needs sm_75 or later"});
  }
  return devices;
}

std::unique_ptr<Device> open_cuda_device(const DeviceChoice& choice) {
  const std::vector devices = cuda_devices();
  const auto number = static_cast<int>(choose_device(devices, choice, Backend::Cuda));
  return std::make_unique<CudaDevice>(devices[number], number);
}

}  // namespace golad::gpu
