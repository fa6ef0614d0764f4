#include "commands/backends/compared_backends.h"

#include <algorithm>

#include "core/io/text.h"
#include "core/platform/parallel.h"

namespace golad {

ComparedBackends::ComparedBackends(BackendOptions options, std::vector<EngineKind> named,
                                   const std::vector<int>& threads, Make make)
    : named_(std::move(named)) {
  options.may_recover = false;
  const std::vector teams =
      threads.empty() ? std::vector{threads_or_all(options.threads)} : threads;
  std::vector<Backend> backends(kRealBackends.begin(), kRealBackends.end());
  // One that is named and not of this build is asked too, so that it says why it cannot run.
  for (const EngineKind kind : named_) {
    if (is_gpu(kind.runs_on) && std::ranges::count(backends, kind.runs_on) == 0)
      backends.push_back(kind.runs_on);
  }
  for (const Backend backend : backends) {
    if (!named_.empty() && !is_named(backend)) continue;
    options.backend = backend;
    try {
      for (const int team : backend == Backend::Cpu ? teams : std::vector{0}) {
        options.threads = team;
        opened_.push_back({make(options), team > 0 ? affordable_threads(team) : 0, options});
      }
    } catch (const Failure& failure) {
      if (is_named(backend)) throw;
      absences_.emplace(backend, failure.what());
    }
  }
  if (!options.device.wanted.empty() && !has(Hardware::Gpu) && !has(Hardware::SoftwareGpu)) {
    throw Failure("none of these backends can use the device " + in_quotes(options.device.wanted) +
                  "; `golad devices` lists those that there are");
  }
}

bool ComparedBackends::is_named(EngineKind backend) const {
  return std::ranges::count(named_, backend) > 0;
}

bool ComparedBackends::has(Hardware hardware) const {
  return std::ranges::any_of(
      opened_, [&](const OpenBackend& opened) { return opened.stepper->hardware() == hardware; });
}

}  // namespace golad
