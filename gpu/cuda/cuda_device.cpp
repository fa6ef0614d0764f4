#include "gpu/cuda/cuda_device.h"

#include <array>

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

  void step(const Program& program, Edges edges, int generations, std::uint64_t passes) override {
    const Pass pass = layout().band(0, layout().size.height, edges);
    for (; passes > 0; --passes) {
      cuda::launch_pass(program, generations > 1, pass, cells_.get(), spare_.get(),
                        multiprocessors_);
      std::swap(cells_, spare_);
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
  static void copy(void* to, Index to_pitch, const void* from, Index from_pitch,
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
  explicit CudaDevice(const cudaDeviceProp& properties)
      : name_(properties.name), multiprocessors_(properties.multiProcessorCount) {}

  [[nodiscard]] std::string name() const override { return name_; }

  std::unique_ptr<DeviceBoard> allocate(Layout layout) override {
    return std::make_unique<CudaBoard>(layout, name_, multiprocessors_);
  }

 private:
  std::string name_;
  int multiprocessors_;
};

}  // namespace

std::unique_ptr<Device> open_cuda_device(int index) {
  int driver = 0;
  check(cudaDriverGetVersion(&driver), "looking for the driver");
  if (driver == 0) throw Failure("CUDA needs an NVIDIA driver, and none is installed");
  int devices = 0;
  check(cudaGetDeviceCount(&devices), "looking for a device");
  index %= std::max(devices, 1);
  check(cudaSetDevice(index), "looking for a device");
  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, index), "looking for a device");
  if (properties.major * 10 + properties.minor < 75) {
    throw Failure(std::string(properties.name) + " is too old: CUDA stepping needs sm_75 or later");
  }
  return std::make_unique<CudaDevice>(properties);
}

}  // namespace golad::gpu
