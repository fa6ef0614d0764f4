#include "net/server/game_memory.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/platform/memory.h"

namespace golad::net {
namespace {

constexpr std::int64_t kSmallGameBytes = 1 << 20;
/// Two for stepping, three keyframes, the start and the AI's.
constexpr double kBoardsInRoom = 8;
constexpr double kBytesForRoom = 128 << 10;
constexpr std::size_t kBytesForTurn = 512;
/// "kill 1,1 + " becomes an `Action`.
constexpr std::size_t kBytesForTurnsLetter = 8;
/// More than any machine has, and far from overflowing.
constexpr double kMostBytesCounted = 1e18;

}  // namespace

GameMemory::GameMemory(double bytes)
    : bytes_(bytes),
      for_small_games_(bytes / 4, bytes / 4),
      for_any_games_(3 * bytes / 4, bytes / 4) {}

bool GameMemory::is_small(std::int64_t bytes) { return bytes <= kSmallGameBytes; }

double GameMemory::share_used() const {
  return std::max(for_small_games_.share_used(), for_any_games_.share_used());
}

std::unique_ptr<Lease> GameMemory::reserve(const Caller& caller, std::int64_t bytes,
                                           Purpose purpose) const {
  if (is_small(bytes)) {
    auto lease = std::make_unique<Lease>(for_small_games_, caller);
    // The limit on connections bounds how many of these there are.
    if (purpose == Purpose::StoredGame) lease->force(bytes);
    if (lease->resize(bytes) == Lease::Verdict::Granted) return lease;
  }
  auto lease = std::make_unique<Lease>(for_any_games_, caller);
  // A stored game was let in once, perhaps under other limits, and stays playable if it fits at
  // all.
  const double most = purpose == Purpose::NewGame ? bytes_ / 2 : bytes_;
  if (static_cast<double>(bytes) > most) {
    throw Refusal(
        code::kLimit,
        fmt::format("that game needs {} of memory, and this server gives a game {} at most",
                    format_bytes(static_cast<double>(bytes)), format_bytes(most)));
  }
  if (bytes > for_any_games_.bytes() && for_any_games_.share_used() == 0) lease->force(bytes);
  const Lease::Verdict verdict = lease->resize(bytes);
  if (verdict == Lease::Verdict::PastShare) {
    throw MemoryFull(
        "the large games of your address take all of its share of the server's memory; leave one "
        "of them first");
  }
  if (verdict == Lease::Verdict::PastBudget)
    throw MemoryFull("the server's memory is full of other games; try again later");
  return lease;
}

std::int64_t bytes_for_board(Size size, int players) {
  const double planes = players > 2 ? 3 : 2;
  const double row_bytes = static_cast<double>(size.width) / 8 + 64;
  return static_cast<std::int64_t>(std::min(
      kBytesForRoom + kBoardsInRoom * planes * row_bytes * static_cast<double>(size.height),
      kMostBytesCounted));
}

std::int64_t bytes_for_turns(std::size_t turns, std::size_t text_bytes) {
  return static_cast<std::int64_t>(kBytesForTurn * turns + kBytesForTurnsLetter * text_bytes);
}

}  // namespace golad::net
