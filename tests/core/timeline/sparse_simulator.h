#pragma once

#include <map>
#include <utility>

#include "core/universe/simulator.h"

namespace golad {

/// Only a list of live cells, so its bounds may be far larger than memory.
struct SparseCells final : CellStore {
  Size size;
  int colors = 2;
  /// By y and x.
  std::map<std::pair<std::int64_t, std::int64_t>, Cell> live;

  [[nodiscard]] Rect bounds() const override { return Rect::of(size); }
  [[nodiscard]] Kinds kinds() const override { return colors; }
  [[nodiscard]] Board read(Rect region) const override;
  [[nodiscard]] std::size_t bytes() const override { return live.size(); }
  [[nodiscard]] Population population() const override;
  [[nodiscard]] Rect live_bounds() const override;
  [[nodiscard]] std::uint64_t checksum() const override;
  void for_each_live(const std::function<void(Point, Cell)>& use) const override;
};

/// It shows that what is built on `Universe` needs no rectangle of cells.
class SparseSimulator final : public Simulator {
 public:
  explicit SparseSimulator(const Pattern& start) { SparseSimulator::replace(start); }
  /// All dead. It leaps once its cells repeat themselves, wherever they have moved to.
  explicit SparseSimulator(Size size) : leaps_(true) { cells_.size = size; }

  [[nodiscard]] const CellStore& cells() const override { return cells_; }
  [[nodiscard]] std::shared_ptr<const CellStore> keep() const override {
    return std::make_shared<SparseCells>(cells_);
  }

  void advance(Generation from, std::uint64_t generations) override;
  [[nodiscard]] bool leaps() const override { return leaps_; }
  [[nodiscard]] Engine engine() const override { return {.device = "a list of cells"}; }

  void write(Point corner, const Board& patch) override;
  void replace(Pattern pattern) override;
  void set_automaton(Automaton automaton) override { automaton_ = automaton; }

  /// How often it has been advanced.
  int advances = 0;

 private:
  void step_once();

  SparseCells cells_;
  Automaton automaton_;
  bool leaps_ = false;
};

}  // namespace golad
