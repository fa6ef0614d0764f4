// The shader API of a page, over site/webgpu.js. A call that has an answer pauses its fiber.

#include <emscripten/bind.h>
#include <mutex>

#include "core/platform/system.h"
#include "core/platform/thread.h"
#include "gpu/shader/shader_device.h"
#include "gpu/webgpu/webgpu_device.h"
#include "web/page.h"

namespace golad::gpu {
namespace {

using emscripten::val;

struct Awaited {
  Wakeup wakeup;
  std::optional<val> result;
  bool has_failed = false;
};

void hear_result(std::uintptr_t waiter, bool has_failed, val result) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it has been through JavaScript
  auto& awaited = *reinterpret_cast<Awaited*>(waiter);
  awaited.result = std::move(result);
  awaited.has_failed = has_failed;
  awaited.wakeup.notify_one();
}

val bridge() { return web::page()["webgpu"]; }

/// Pauses this fiber until the promise is settled. Throws `Failure` if it is rejected.
val await(const val& promise) {
  Awaited awaited;
  bridge().call<void>("tell", promise, reinterpret_cast<std::uintptr_t>(&awaited));
  std::mutex mutex;
  std::unique_lock lock(mutex);
  awaited.wakeup.wait(lock, [&] { return awaited.result.has_value(); });
  if (awaited.has_failed) throw Failure("WebGPU has failed: " + awaited.result->as<std::string>());
  return *awaited.result;
}

/// Good until the memory grows.
val view_of(std::span<const std::byte> bytes) {
  return val(emscripten::typed_memory_view(bytes.size(),
                                           reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

struct PageObject final : GpuObject {
  PageObject(val gpu, val object) : gpu(std::move(gpu)), object(std::move(object)) {}
  ~PageObject() override { gpu.call<void>("release", object); }

  val gpu;
  val object;
};

val object_in(const GpuObject* owned) {
  return owned != nullptr ? static_cast<const PageObject*>(owned)->object : val::undefined();
}

/// The canvas is WebGL's, which cannot draw from WebGPU's memory.
struct FetchedPainting final : Painting {
  [[nodiscard]] unsigned texture() const override { return 0; }
  [[nodiscard]] Picture read_back() const override { return picture; }

  Picture picture;
};

class WebGpuApi final : public ShaderApi {
 public:
  explicit WebGpuApi(val gpu) : gpu_(std::move(gpu)) {}

  GpuBuffer make_buffer(std::int64_t bytes) override {
    // To learn that there is room takes a wait, which a small buffer is spared.
    constexpr std::int64_t kSurelyFree = 16 << 20;
    const auto size = static_cast<double>(bytes);
    const val buffer = bytes <= kSurelyFree ? gpu_.call<val>("makeBuffer", size)
                                            : await(gpu_.call<val>("makeLargeBuffer", size));
    return buffer.isUndefined() ? nullptr : std::make_unique<PageObject>(gpu_, buffer);
  }

  void write(const GpuObject& buffer, std::span<const std::byte> bytes) override {
    gpu_.call<void>("write", object_in(&buffer), view_of(bytes));
  }

  void read(const GpuObject& buffer, std::span<std::byte> bytes) override {
    const val mapped = await(gpu_.call<val>("fetch", object_in(&buffer), bytes.size()));
    if (!gpu_.call<bool>("takeFetched", mapped, view_of(bytes)))
      throw Failure("WebGPU has lost its device");
  }

  std::unique_ptr<GpuObject> compile(const std::string& source) override {
    return std::make_unique<PageObject>(gpu_, await(gpu_.call<val>("compile", source)));
  }

  void run(const Dispatch& dispatch, std::int64_t groups) override {
    val buffers = val::array();
    for (const GpuObject* input : dispatch.inputs) buffers.call<void>("push", object_in(input));
    buffers.call<void>("push", object_in(dispatch.output));
    gpu_.call<void>("run", object_in(dispatch.shader), buffers,
                    view_of(std::as_bytes(std::span(dispatch.arguments))),
                    static_cast<double>(groups));
    give_way();
  }

  void finish() override { await(gpu_.call<val>("finish")); }

  std::shared_ptr<const Painting> painting_of(const GpuObject& pixels, Size size) override {
    const auto painting = std::make_shared<FetchedPainting>();
    painting->picture = Picture::of_blocks(size, 1);
    read(pixels, std::as_writable_bytes(std::span(painting->picture.pixels)));
    return painting;
  }

 private:
  val gpu_;
};

}  // namespace

std::string why_no_webgpu() { return bridge().call<std::string>("whyAbsent"); }

std::unique_ptr<Device> open_webgpu_device() {
  const val gpu = await(bridge().call<val>("open"));
  if (gpu.isUndefined()) throw Absent(why_no_webgpu());
  const auto name = gpu["name"].as<std::string>();
  const bool is_software =
      gpu["isFallback"].as<bool>() || kind_of_renderer(name) == DeviceKind::Software;
  // With fewer lanes than 16, a strip's halo would waste too much of a real GPU.
  const int subgroup = gpu["smallestSubgroup"].as<int>();
  using enum compiler::GateWidth;
  const ShaderLimits limits{
      .dialect = {Language::Wgsl, is_software || subgroup >= 16 ? std::min(subgroup, kLanes) : 0},
      // Shaders count a buffer's cells in 32 bits.
      .largest_buffer_bytes =
          static_cast<std::int64_t>(std::min(gpu["largestBuffer"].as<double>(), 0x1p29 - 1)),
      .most_groups = gpu["mostGroups"].as<int>(),
      .gate_width = gpu["vendor"].as<std::string>() == "nvidia" ? Three : Two,
      .most_fused_generations = is_software ? 2 : 16,
      // The page's frames wait for the same GPU.
      .seconds_between_waits = 0.02,
      .safe_cells = is_software ? 0x1p22 : 0x1p28};
  const DeviceInfo info{name,
                        limits.dialect.shuffling_lanes > 0 ? "WebGPU with subgroups" : "WebGPU",
                        is_software ? DeviceKind::Software : kind_of_renderer(name)};
  return std::make_unique<ShaderDevice>(Backend::WebGpu, info, std::make_unique<WebGpuApi>(gpu),
                                        limits);
}

EMSCRIPTEN_BINDINGS(webgpu) { emscripten::function("settled", hear_result); }

}  // namespace golad::gpu
