#include "commands/backends/backends.h"

#include "commands/backends/auto_stepper.h"
#include "commands/backends/recovering_stepper.h"
#include "core/platform/parallel.h"
#include "core/stepping/reference_stepper.h"
#include "gpu/cuda/cuda_device.h"
#include "gpu/device/plan_cache.h"
#include "gpu/device/self_check.h"
#include "gpu/device/tuner.h"
#include "gpu/gl/gl_device.h"
#include "gpu/webgpu/webgpu_device.h"

namespace golad {
namespace {

/// In the order in which `Auto` tries them.
std::vector<Backend> gpu_backends() {
  std::vector<Backend> backends(kRealBackends.rbegin(), kRealBackends.rend());
  std::erase_if(backends, [](Backend backend) { return !is_gpu(backend); });
  return backends;
}

std::shared_ptr<gl::Context> windows_context(const BackendOptions& options) {
  std::shared_ptr context = options.gl_context();
  const gpu::DeviceInfo only = gl::describe_device(*context);
  try {
    static_cast<void>(choose_device({&only, 1}, options.device, Backend::Gl));
  } catch (const gpu::Absent&) {
    throw Failure("in the viewer, OpenGL steps on the GPU that draws the window, which is " +
                  only.name +
                  "; start it with DRI_PRIME=1 or NVIDIA's offload variables for another");
  }
  return context;
}

std::unique_ptr<gpu::Device> open_gpu(Backend backend, const BackendOptions& options,
                                      bool hardware_only = false) {
  if (backend == Backend::WebGpu) return gpu::open_webgpu_device();
  if (backend == Backend::Cuda) return gpu::open_cuda_device(options.device);
  return gl::open_device(options.gl_context
                             ? windows_context(options)
                             : gl::open_headless_context(options.device, hardware_only));
}

std::unique_ptr<gpu::Device> open_wanted_gpu(const BackendOptions& options) {
  try {
    return open_gpu(Backend::Cuda, options);
  } catch (const gpu::Absent&) {
    return open_gpu(Backend::Gl, options);
  } catch (const Failure& failure) {
    options.warn(std::string("cuda: ") + failure.what());
    return open_gpu(Backend::Gl, options);
  }
}

/// A stepper on the device that `open` gives. One that `Auto` has chosen recovers from a failure,
/// and so does WebGPU, since a browser takes its GPU away as a matter of course.
std::unique_ptr<Stepper> make_gpu_stepper(
    const BackendOptions& options, const std::function<std::unique_ptr<gpu::Device>()>& open) {
  const auto start = [=] {
    std::unique_ptr device = open();
    device->warn = options.warn;
    return std::make_unique<gpu::DeviceStepper>(
        std::move(device),
        gpu::make_tuner({make_cpu_stepper(1), options.warn, gpu::usual_plan_cache()}),
        options.skipping, gpu::make_wide_check(make_cpu_stepper(1)));
  };
  const bool recovers = options.backend == Backend::Auto || options.backend == Backend::WebGpu;
  if (!recovers || !options.may_recover) return start();
  return make_recovering_stepper(
      {start, [=] { return make_cpu_stepper(options.threads, options.skipping); }, options.warn});
}

std::unique_ptr<Stepper> make_automatic(const BackendOptions& options) {
  if (!options.device.wanted.empty())
    return make_gpu_stepper(options, [=] { return open_wanted_gpu(options); });
  AutoBackends choices{make_cpu_stepper(options.threads, options.skipping),
                       {},
                       options.generations,
                       options.warn,
                       options.note};
  for (const Backend backend : gpu_backends()) {
    const auto open = [=] { return open_gpu(backend, options, true); };
    choices.gpus.push_back({backend, [=] { return make_gpu_stepper(options, open); }});
  }
  return make_auto_stepper(std::move(choices));
}

}  // namespace

std::unique_ptr<Stepper> make_stepper(const BackendOptions& options) {
  if (options.backend == kHashLife)
    throw BadInput("hashlife steps only the infinite plane, and not a board with edges");
  if (options.backend == Backend::Auto) return make_automatic(options);
  if (is_gpu(options.backend.runs_on))
    return make_gpu_stepper(options, [=] { return open_gpu(options.backend.runs_on, options); });
  if (options.backend == Backend::Reference) return make_reference_stepper();
  return make_cpu_stepper(options.threads, options.skipping);
}

LoadStepper loader_of(BackendOptions options) {
  if (!options.device.wanted.empty() && options.backend != Backend::Auto &&
      !is_gpu(options.backend.runs_on)) {
    throw BadInput("option `device` names a GPU, which option `backend=" +
                   std::string(name_of(options.backend)) + "` does not use");
  }
  return [options = std::move(options)](Board&& board, Automaton automaton) {
    std::unique_ptr stepper = make_stepper(options);
    stepper->load(std::move(board), automaton);
    return stepper;
  };
}

Engines engines_of(const BackendOptions& options) {
  const LoadStepper load = loader_of(options);
  const bool is_named = options.backend == kHashLife;
  const bool is_free = options.backend == Backend::Auto && options.device.wanted.empty();
  return {load,
          {.hashlife = is_named || is_free,
           .dense = is_named ? nullptr : load,
           .most_bytes = options.memory.value_or(usual_tree_bytes()),
           .threads = threads_or_all(options.threads)}};
}

std::unique_ptr<Stepper> make_stepper_for_trials(const BackendOptions& options) {
  if (!is_gpu(options.backend.runs_on)) return make_stepper(options);
  return std::make_unique<gpu::DeviceStepper>(open_gpu(options.backend.runs_on, options));
}

std::optional<std::string> fault_in_any_shape(const BackendOptions& options) {
  return message_of<Failure>([&] {
    gpu::check_every_shape(*open_gpu(options.backend.runs_on, options), *make_cpu_stepper(1));
  });
}

std::vector<DeviceList> list_devices() {
  std::vector<DeviceList> lists;
  for (const Backend backend : gpu_backends()) {
    DeviceList& list = lists.emplace_back(DeviceList{backend, {}, {}});
    try {
      list.devices = backend == Backend::Cuda ? gpu::cuda_devices() : gl::headless_devices();
    } catch (const Failure& failure) {
      list.absence = failure.what();
    }
  }
  return lists;
}

commands::Document commands::document_of(std::span<const DeviceList> lists) {
  Document all(Document::Form::List);
  for (const DeviceList& list : lists) {
    for (int number = 0; const gpu::DeviceInfo& device : list.devices) {
      const auto bytes = static_cast<std::uint64_t>(device.memory_bytes);
      all.parts.push_back(object_with({{"backend", name_of(list.backend)},
                                       {"number", number++},
                                       {"device", device.name},
                                       {"kind", name_of(device.kind)},
                                       {"memory_bytes", only_if(bytes > 0, bytes)},
                                       {"driver", device.driver},
                                       {"problem", text_or_null(device.problem)}}));
    }
  }
  return all;
}

}  // namespace golad
