#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/board/board.h"
#include "core/board/palette.h"
#include "core/board/population.h"
#include "core/rules/rule.h"
#include "core/stepping/backend.h"

namespace golad {

class Painting;

/// A backend: it holds one board, on whatever device it runs on, and advances it.
///
/// One thread uses a stepper at a time. Every call from `unload` on needs a loaded
/// board, and returns when the device has finished.
class Stepper {
 public:
  Stepper& operator=(Stepper&&) = delete;
  virtual ~Stepper() = default;

  /// What it runs on, for people to read.
  [[nodiscard]] virtual std::string device() const = 0;
  [[nodiscard]] virtual Backend backend() const { return Backend::Cpu; }
  [[nodiscard]] virtual Hardware hardware() const { return Hardware::Cpu; }

  /// Takes `board`, which is one for the rule's states, in place of any earlier one. If it throws,
  /// `board` and the stepper are as they were.
  virtual void load(Board&& board, Automaton automaton) = 0;
  /// Gives the board back, and frees the device.
  [[nodiscard]] virtual Board unload() = 0;
  [[nodiscard]] virtual Size size() const = 0;
  virtual void set_automaton(Automaton automaton) = 0;

  virtual void advance(std::uint64_t generations) = 0;
  /// Cells times generations that it has ever left alone, knowing how they would come out.
  [[nodiscard]] virtual double skipped_updates() const { return 0; }
  /// `advance` is fastest for multiples of this. It may change as the board does.
  [[nodiscard]] virtual int generations_per_pass() const { return 1; }
  /// How it has tuned itself for this board, for people to read. Empty if it does no such thing.
  [[nodiscard]] virtual std::string tuning() const { return {}; }
  /// The version of the device's driver, if it has one.
  [[nodiscard]] virtual std::string driver() const { return {}; }

  /// `region` must lie on the board.
  [[nodiscard]] virtual Board read(Rect region) = 0;
  /// `patch` must lie on the board, and have no more kinds of cell than it.
  virtual void write(Point corner, const Board& patch) = 0;
  [[nodiscard]] virtual Population population() = 0;
  /// A rectangle with no live cell outside it, if one is known without looking.
  [[nodiscard]] virtual std::optional<Rect> live_hull() const { return std::nullopt; }
  /// The board itself if it is in main memory, which saves reading a copy. Good until it changes.
  [[nodiscard]] virtual const Board* resident() const { return nullptr; }
  /// The board's checksum, if it has a better way to it than being read.
  [[nodiscard]] virtual std::optional<std::uint64_t> own_checksum() { return std::nullopt; }
  /// What `draw_board` makes of `region`, if the device can draw it and keep it for the window.
  /// The region starts on a block, and ends on one or at the board's edge.
  [[nodiscard]] virtual std::shared_ptr<const Painting> paint(Rect /*region*/,
                                                              std::int64_t /*block*/,
                                                              const Palette& /*palette*/) {
    return nullptr;
  }
};

/// Starts a backend with this board in it.
using LoadStepper = std::function<std::unique_ptr<Stepper>(Board&&, Automaton)>;

}  // namespace golad
