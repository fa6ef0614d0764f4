#include "core/universe/either_universe.h"

#include "core/universe/dense/dense_universe.h"

namespace golad {
namespace {

class EitherUniverse final : public Universe {
 public:
  EitherUniverse(std::unique_ptr<Universe> start, Engines engines)
      : Universe(start->shape(), start->generation(), start->notes()),
        inner_(std::move(start)),
        engines_(std::move(engines)) {}

  [[nodiscard]] Board read(Rect region) const override { return inner_->read(region); }
  [[nodiscard]] const Tree* tree() const override { return inner_->tree(); }
  [[nodiscard]] std::uint64_t natural_step() const override { return inner_->natural_step(); }
  [[nodiscard]] bool leaps() const override { return inner_->leaps(); }
  [[nodiscard]] Engine engine() const override { return inner_->engine(); }
  [[nodiscard]] Keyframe keep() const override { return inner_->keep(); }
  [[nodiscard]] Population population() const override { return inner_->population(); }
  [[nodiscard]] Rect live_bounds() const override { return inner_->live_bounds(); }
  [[nodiscard]] std::uint64_t checksum() const override { return inner_->checksum(); }
  [[nodiscard]] Picture draw(Rect region, std::int64_t block,
                             const Palette& palette) const override {
    return inner_->draw(region, block, palette);
  }
  [[nodiscard]] Drawing draw_view(Rect region, std::int64_t block,
                                  const Palette& palette) const override {
    return inner_->draw_view(region, block, palette);
  }

  void write(Point corner, const Board& patch) override { inner_->write(corner, patch); }
  void rewrite(Rect region, const std::function<void(Board&, Point)>& change) override {
    inner_->rewrite(region, change);
  }

  void replace(Board&& board, Automaton automaton) override {
    if (is_plane()) {
      inner_ = make_dense_universe(std::move(board), automaton, engines_.board);
    } else {
      inner_->replace(std::move(board), automaton);
    }
    shape_ = inner_->shape();
  }

  void plant(Tree cells, Rule rule) override {
    if (is_plane()) {
      inner_->plant(std::move(cells), rule);
    } else {
      inner_ = make_universe(TreePattern(std::move(cells), rule), engines_);
    }
    shape_ = inner_->shape();
  }

  void set_automaton(Automaton automaton) override {
    inner_->set_automaton(automaton);
    shape_ = inner_->shape();
  }

 private:
  void step(std::uint64_t generations) override { inner_->advance(generations); }
  std::uint64_t step_for(double seconds, std::uint64_t generations) override {
    return inner_->advance_for(seconds, generations);
  }

  std::unique_ptr<Universe> inner_;
  Engines engines_;
};

}  // namespace

std::unique_ptr<Universe> make_either_universe(std::unique_ptr<Universe> start, Engines engines) {
  return std::make_unique<EitherUniverse>(std::move(start), std::move(engines));
}

std::unique_ptr<Universe> make_universe(const Pattern& pattern, const Engines& engines) {
  if (pattern.is_plane()) return std::make_unique<PlaneUniverse>(pattern, engines.plane);
  return make_dense_copy(pattern, engines.board);
}

}  // namespace golad
