#pragma once

#include <map>

#include "core/formats/world.h"
#include "core/universe/universe.h"

namespace golad {

/// A universe that is only a list of its live cells, so its bounds may be far larger than memory.
/// It shows that what is built on `Universe` needs no rectangle of cells.
class SparseUniverse final : public Universe {
 public:
  explicit SparseUniverse(const World& world);
  /// All dead. It leaps once its cells repeat themselves, wherever they have moved to.
  explicit SparseUniverse(Size size) : Universe({size, 2, {}}, {}, {}), leaps_(true) {}

  [[nodiscard]] Board read(Rect region) const override;
  [[nodiscard]] bool leaps() const override { return leaps_; }
  [[nodiscard]] Engine engine() const override { return {.device = "a list of cells"}; }

  void write(Point corner, const Board& patch) override;
  void replace(Board&& board, Automaton automaton) override;
  void set_automaton(Automaton automaton) override { shape_.automaton = automaton; }
  [[nodiscard]] Keyframe keep() const override;

  [[nodiscard]] Population population() const override;
  [[nodiscard]] Rect live_bounds() const override;
  [[nodiscard]] std::uint64_t checksum() const override;

  /// How often it has been advanced.
  int advances = 0;

 private:
  void step(std::uint64_t generations) override;
  void step_once();

  /// By x and y.
  std::map<std::pair<std::int64_t, std::int64_t>, Cell> cells_;
  bool leaps_ = false;
};

}  // namespace golad
