#include "gpu/cuda/host/card.h"

#include <utility>

namespace golad::gpu::cuda {

Card::Card(const DriverApi& api, Toolkit toolkit, CardFacts facts)
    : toolkit_(std::move(toolkit)),
      facts_(std::move(facts)),
      context_(api, facts_.handle),
      built_in_(load_built_in()) {}

Module Card::load_built_in() const {
  try {
    return {context_, toolkit_.built_in_kernels.data()};
  } catch (const NoCodeForDevice&) {
    const std::string architecture = std::to_string(facts_.architecture);
    std::string text = facts_.info.name + " is sm_" + architecture +
                       ", for which this build has no machine code; ";
    if (facts_.driver_version < toolkit_.version) {
      text += "its PTX needs a driver for CUDA " + cuda_version_text(toolkit_.version) +
              ", and this one is for " + cuda_version_text(facts_.driver_version) +
              ", so install a newer driver, or ";
    }
    throw Failure(text + "build with -DCMAKE_CUDA_ARCHITECTURES=" + architecture);
  }
}

std::shared_ptr<const Module> Card::compiled(const Recipe& recipe, StripShape shape,
                                             const Warn& warn) {
  return compiled_.get({recipe, shape}, [&]() -> std::shared_ptr<const Module> {
    try {
      const std::string cubin = toolkit_.compile(*recipe.gates, shape, facts_.architecture);
      return std::make_shared<Module>(context_, cubin.data());
    } catch (const Absent&) {
      return nullptr;
    } catch (const Failure& failure) {
      warn(std::string("CUDA cannot compile this rule, so a slower kernel steps it: ") +
           failure.what());
      return nullptr;
    }
  });
}

}  // namespace golad::gpu::cuda
