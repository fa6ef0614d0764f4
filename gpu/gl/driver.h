#pragma once

#include <map>
#include <string>

#include "gpu/gl/gl_device.h"
#include "gpu/gl/objects.h"

namespace golad::gl {

/// Throws `Failure`, naming what was being done, if OpenGL has reported an error.
void check(const char* doing);

/// Sets an `ivec3` of the current program.
inline void set_vector(GLint location, std::int64_t x, std::int64_t y, std::int64_t z) {
  glUniform3i(location, static_cast<GLint>(x), static_cast<GLint>(y), static_cast<GLint>(z));
}

/// The device behind a context, with its limits and its compiled shaders.
class Driver final : public gpu::Device {
 public:
  Driver(std::shared_ptr<Context> context, const DeviceOptions& options);
  ~Driver() override;

  gpu::Recipe recipe_for(const Program& program, double cells) override;
  std::unique_ptr<gpu::DeviceBoard> allocate(gpu::BoardLayout layout) override;

  [[nodiscard]] Context& context() const { return *context_; }
  [[nodiscard]] bool is_software() const { return info().kind == gpu::DeviceKind::Software; }
  [[nodiscard]] bool has_three_input_gates() const { return three_input_gates_; }
  [[nodiscard]] int most_fused_generations() const { return most_fused_generations_; }
  [[nodiscard]] std::int64_t largest_buffer_bytes() const { return largest_buffer_bytes_; }

  // The caller of `use` and `dispatch` holds the context.

  /// Compiles the shader, unless that was done lately, and makes it the current program.
  void use(const std::string& source);

  /// Runs `groups` work groups of the current program, which each update about `cells_per_group`,
  /// in dispatches that are short enough for any watchdog. They can be longer if the program is
  /// known to update `cells_a_second`.
  void dispatch(std::int64_t groups, std::int64_t cells_per_group, double cells_a_second = 0) const;

 private:
  std::shared_ptr<Context> context_;
  bool three_input_gates_ = false;
  int most_fused_generations_ = 0;
  std::int64_t largest_buffer_bytes_ = 0;
  std::int64_t most_groups_ = 0;
  std::map<std::string, LinkedProgram> programs_;
};

}  // namespace golad::gl
