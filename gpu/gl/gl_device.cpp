#include "gpu/gl/gl_device.h"

#include "gpu/gl/gl_board.h"

namespace golad::gl {
namespace {

class GlDevice final : public gpu::Device {
 public:
  GlDevice(const std::shared_ptr<Context>& context, const DeviceOptions& options)
      : Device(Backend::Gl, describe_device(*context)), driver_(context, options) {}

  gpu::Recipe recipe_for(const Program& program, double cells) override {
    using namespace compiler;
    constexpr double kCellsWorthThoroughness = 1 << 22;
    if (program.is_life()) return {program};
    return {program,
            gates_for(program, driver_.has_three_input_gates() ? GateWidth::Three : GateWidth::Two,
                      cells >= kCellsWorthThoroughness ? Effort::Thorough : Effort::Quick)};
  }

  std::unique_ptr<gpu::DeviceBoard> allocate(gpu::BoardLayout layout) override {
    return std::make_unique<GlBoard>(driver_, layout);
  }

 private:
  Driver driver_;
};

}  // namespace

std::unique_ptr<gpu::Device> open_device(const std::shared_ptr<Context>& context,
                                         const DeviceOptions& options) {
  return std::make_unique<GlDevice>(context, options);
}

}  // namespace golad::gl
