#include "gpu/cuda/cuda_device.h"

#include <array>
#include <fstream>

#include "core/base/error.h"
#include "gpu/cuda/kernels.h"

namespace golad::gpu {

void cuda::check(cudaError_t status, const char* doing) {
  if (status == cudaSuccess) return;
  // Or the next launch would be blamed for it.
  cudaGetLastError();
  throw Failure(std::string("CUDA failed while ") + doing + ": " + cudaGetErrorString(status));
}

namespace {

using cuda::check;

struct Free {
  // If this fails, the device is lost and the memory with it.
  void operator()(void* memory) const { cudaFree(memory); }
};

template <class Item>
using DeviceMemory = std::unique_ptr<Item, Free>;

class CudaBoard final : public DeviceBoard {
 public:
  CudaBoard(Layout layout, const std::string& device, int multiprocessors)
      : DeviceBoard(layout),
        multiprocessors_(multiprocessors),
        cells_(allocate<std::uint32_t>(layout.row_pitch * layout.size.height, device)),
        spare_(allocate<std::uint32_t>(layout.row_pitch * layout.size.height, device)),
        totals_(allocate<unsigned long long>(kLiveCells.size(), device)) {}

  void step(const Passes& passes) override {
    const PassGeometry pass = layout().band(0, layout().size.height, passes.edges);
    for (std::uint64_t done = 0; done < passes.count; ++done) {
      cuda::launch_pass(passes.program, passes.plan, pass, cells_.get(), spare_.get(),
                        multiprocessors_);
      if (!passes.is_rehearsal) std::swap(cells_, spare_);
    }
    check(cudaDeviceSynchronize(), "stepping");
  }

  void upload(Point corner, const Board& part) override {
    for (int plane = 0; plane < part.planes(); ++plane) {
      copy(address(corner, plane), layout().row_bytes(), part.row(0, plane), 8 * part.pitch(),
           part);
    }
    check(cudaDeviceSynchronize(), "copying cells");
  }

  void download(Point corner, Board& part) override {
    for (int plane = 0; plane < part.planes(); ++plane) {
      copy(part.row(0, plane), 8 * part.pitch(), address(corner, plane), layout().row_bytes(),
           part);
    }
  }

  Population count() override {
    std::array<unsigned long long, kLiveCells.size()> totals{};
    check(cudaMemset(totals_.get(), 0, sizeof totals), "counting");
    cuda::launch_count(layout().band(0, layout().size.height), layout().planes(), cells_.get(),
                       totals_.get());
    check(cudaMemcpy(totals.data(), totals_.get(), sizeof totals, cudaMemcpyDeviceToHost),
          "counting");
    Population population;
    population.add(totals);
    return population;
  }

 private:
  template <class Item>
  DeviceMemory<Item> allocate(std::size_t count, const std::string& device) {
    void* memory = nullptr;
    const cudaError_t status = cudaMalloc(&memory, count * sizeof(Item));
    if (status == cudaErrorMemoryAllocation) {
      cudaGetLastError();
      throw_no_room(layout(), device);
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

  int multiprocessors_;
  DeviceMemory<std::uint32_t> cells_;
  DeviceMemory<std::uint32_t> spare_;
  DeviceMemory<unsigned long long> totals_;
};

class CudaDevice final : public Device {
 public:
  CudaDevice(DeviceInfo info, int multiprocessors)
      : Device(Backend::Cuda, std::move(info)), multiprocessors_(multiprocessors) {}

  std::unique_ptr<DeviceBoard> allocate(Layout layout) override {
    return std::make_unique<CudaBoard>(layout, info().name, multiprocessors_);
  }

 private:
  int multiprocessors_;
};

constexpr const char* kLooking = "looking for a device";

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
  check(cudaSetDevice(number), kLooking);
  int multiprocessors = 0;
  check(cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, number), kLooking);
  return std::make_unique<CudaDevice>(devices[number], multiprocessors);
}

}  // namespace golad::gpu
