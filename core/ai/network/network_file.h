#pragma once

#include <memory>

#include "core/ai/network/network.h"
#include "core/formats/writers.h"
#include "core/game/settings.h"
#include "core/io/text_reader.h"

namespace golad::ai {

/// The sides of the boards that one network is trained on and used for.
struct SideRange {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

/// The range that a board's network has, which the board itself may be outside of.
[[nodiscard]] SideRange sides_of_network(Size size);

/// Whether networks are made for such a game: a duel to the death in Life, with one action and one
/// generation a turn, on a board with dead edges and in its network's range.
[[nodiscard]] bool suits_network(const Settings& settings);

/// That of assets/ai for such a game, or null.
[[nodiscard]] std::shared_ptr<const Network> fitted_network(const Settings& settings);

/// Throws `BadInput`, naming the line.
[[nodiscard]] std::shared_ptr<const Network> read_network(TextReader text);
void write_network(const Network& network, const Sink& sink);

}  // namespace golad::ai
