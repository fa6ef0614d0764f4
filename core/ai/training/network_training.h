#pragma once

#include "core/ai/network/network.h"
#include "core/ai/training/training.h"

namespace golad::ai {

/// Each round plays games with the network so far, and then learns from those of the last few
/// rounds. The first round is played by the weights alone. The number of threads makes no
/// difference to the result.
[[nodiscard]] std::shared_ptr<const Network> train_network(const Training& training,
                                                           const WorkContext& context = {});

}  // namespace golad::ai
