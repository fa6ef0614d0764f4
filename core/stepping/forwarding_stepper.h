#pragma once

#include "core/stepping/stepper.h"

namespace golad {

/// A stepper that has another hold the board. Each call goes to that one, unless it is overridden.
class ForwardingStepper : public Stepper {
 public:
  [[nodiscard]] std::string device() const override { return inner().device(); }
  [[nodiscard]] std::string driver() const override { return inner().driver(); }
  [[nodiscard]] std::string tuning() const override { return inner().tuning(); }
  [[nodiscard]] Backend backend() const override { return inner().backend(); }
  [[nodiscard]] Hardware hardware() const override { return inner().hardware(); }
  [[nodiscard]] Size size() const override { return inner().size(); }
  [[nodiscard]] double skipped_updates() const override { return inner().skipped_updates(); }
  [[nodiscard]] int generations_per_pass() const override { return inner().generations_per_pass(); }
  [[nodiscard]] std::optional<Rect> live_hull() const override { return inner().live_hull(); }
  [[nodiscard]] const Board* resident() const override { return inner().resident(); }
  Board unload() override { return inner().unload(); }
  void set_automaton(Automaton automaton) override { inner().set_automaton(automaton); }
  void advance(std::uint64_t generations) override { inner().advance(generations); }
  Board read(Rect region) override { return inner().read(region); }
  void write(Point corner, const Board& patch) override { inner().write(corner, patch); }
  Population population() override { return inner().population(); }
  std::shared_ptr<const Painting> paint(Rect region, std::int64_t block,
                                        const Palette& palette) override {
    return inner().paint(region, block, palette);
  }

 private:
  [[nodiscard]] virtual Stepper& inner() const = 0;
};

}  // namespace golad
