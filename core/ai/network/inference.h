#pragma once

#include "core/ai/evaluation/forecast.h"
#include "core/ai/network/network.h"

namespace golad::ai {

/// What a network needs to know of a game beside its cells.
struct NetworkContext {
  Size size;
  Banks banks;
  bool can_bank = false;
};

/// Makes `input` of one edit's `outlook` and its column of `measures`.
void prepare_input(const Outlook& outlook, const Measures& measures, std::size_t edit,
                   const NetworkContext& context, NetworkInput& input);

/// The log odds of a win for the side that has just moved, where a late win counts for less.
[[nodiscard]] float score_of(const Network& network, const NetworkInput& input);

}  // namespace golad::ai
