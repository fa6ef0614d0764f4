#include "gpu/gl/gl_device.h"

#include "gpu/gl/gl_board.h"

namespace golad::gl {
namespace {

class GlDevice final : public gpu::Device {
 public:
  GlDevice(std::shared_ptr<Context> context, const DeviceOptions& options)
      : driver_(std::move(context), options) {}

  [[nodiscard]] std::string name() const override { return driver_.renderer(); }

  [[nodiscard]] Backend backend() const override { return Backend::Gl; }

  [[nodiscard]] Hardware hardware() const override {
    return driver_.is_software() ? Hardware::SoftwareGpu : Hardware::Gpu;
  }

  std::unique_ptr<gpu::DeviceBoard> allocate(gpu::Layout layout) override {
    return std::make_unique<GlBoard>(driver_, layout);
  }

 private:
  Driver driver_;
};

}  // namespace

std::unique_ptr<gpu::Device> open_device(std::shared_ptr<Context> context,
                                         const DeviceOptions& options) {
  return std::make_unique<GlDevice>(std::move(context), options);
}

}  // namespace golad::gl
