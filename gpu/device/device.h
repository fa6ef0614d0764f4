#pragma once

#include <memory>
#include <string>

#include "core/stepping/stepper.h"
#include "gpu/device/launch.h"

namespace golad::gpu {

/// A board in a GPU's memory, and a spare one to step into: the little that differs between CUDA
/// and OpenGL. Every call throws `Failure` if the device reports an error.
class DeviceBoard {
 public:
  explicit DeviceBoard(Layout layout) : layout_(layout) {}
  DeviceBoard(const DeviceBoard&) = delete;
  DeviceBoard& operator=(const DeviceBoard&) = delete;
  virtual ~DeviceBoard() = default;

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] virtual int fused_generations() const {
    return shape_for_colors(layout_.colors).generations;
  }

  /// Makes `passes` passes of `generations` each, which is 1 or `fused_generations`, and waits.
  virtual void step(const Program& program, Edges edges, int generations, std::uint64_t passes) = 0;

  /// `part` has this board's colors and covers whole 64-bit words of it.
  virtual void upload(Point corner, const Board& part) = 0;
  virtual void download(Point corner, Board& part) = 0;
  [[nodiscard]] virtual Population count() = 0;

 private:
  Layout layout_;
};

class Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  virtual ~Device() = default;

  [[nodiscard]] virtual std::string name() const = 0;
  [[nodiscard]] virtual Backend backend() const { return Backend::Cuda; }
  [[nodiscard]] virtual Hardware hardware() const { return Hardware::Gpu; }
  /// All dead. Throws `BadInput` if the device has no room. The device must outlive the board.
  [[nodiscard]] virtual std::unique_ptr<DeviceBoard> allocate(Layout layout) = 0;
};

[[noreturn]] void throw_no_room(const Layout& layout, const std::string& device);

}  // namespace golad::gpu
