#pragma once

#include "gpu/device/device.h"

namespace golad::gpu {

/// Makes a `Stepper` of a `Device`. The board stays there, and only the words of a region that is
/// read or edited ever cross.
class DeviceStepper final : public Stepper {
 public:
  explicit DeviceStepper(std::unique_ptr<Device> device) : device_(std::move(device)) {}

  [[nodiscard]] std::string device() const override { return device_->name(); }
  [[nodiscard]] Backend backend() const override { return device_->backend(); }
  [[nodiscard]] Hardware hardware() const override { return device_->hardware(); }

  void load(Board&& board, Automaton automaton) override;
  Board unload() override;
  void set_automaton(Automaton automaton) override;

  void advance(std::uint64_t generations) override;
  [[nodiscard]] int generations_per_pass() const override { return board_->fused_generations(); }

  Board read(Rect region) override;
  void write(Point corner, const Board& patch) override;
  Population population() override { return board_->count(); }

  [[nodiscard]] DeviceBoard& board() { return *board_; }

 private:
  /// `region`, widened to whole words.
  [[nodiscard]] Rect words_around(Rect region) const;

  std::unique_ptr<Device> device_;
  std::unique_ptr<DeviceBoard> board_;
  Automaton automaton_;
  bool has_gray_ = false;
};

}  // namespace golad::gpu
