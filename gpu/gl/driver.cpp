#include "gpu/gl/driver.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <mutex>

#include "core/base/error.h"
#include "core/io/text.h"
#include "gpu/gl/gl_board.h"

namespace golad::gl {
namespace {

/// Shaders count a buffer's cells in 32 bits.
constexpr std::int64_t kMostBufferBytes = (std::int64_t{1} << 29) - 1;
/// A dispatch of so many cells takes a few tenths of a second on a slow integrated GPU.
constexpr double kSafeCellsPerDispatch = 0x1p33;
constexpr double kSafeSecondsPerDispatch = 0.05;
constexpr std::size_t kMostPrograms = 32;

LinkedProgram compile_program(const std::string& source) {
  const ComputeShader shader;
  const char* text = source.c_str();
  glShaderSource(shader.name(), 1, &text, nullptr);
  glCompileShader(shader.name());
  LinkedProgram program;
  glAttachShader(program.name(), shader.name());
  glLinkProgram(program.name());
  GLint linked = GL_FALSE;
  glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return program;
  std::array<char, 400> log{};
  glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
  if (log[0] == '\0') glGetProgramInfoLog(program.name(), log.size(), nullptr, log.data());
  throw Failure(fmt::format("the OpenGL driver rejects a shader: {}", trimmed(log.data())));
}

std::string text_at(const GLubyte* text) {
  return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

bool has_extension(std::string_view name) {
  GLint count = 0;
  glGetIntegerv(GL_NUM_EXTENSIONS, &count);
  for (GLint index = 0; index < count; ++index) {
    if (text_at(glGetStringi(GL_EXTENSIONS, index)) == name) return true;
  }
  return false;
}

}  // namespace

gpu::DeviceInfo describe_device(Context& context) {
  const std::lock_guard current(context);
  const std::string renderer = text_at(glGetString(GL_RENDERER));
  gpu::DeviceInfo info{renderer, "OpenGL " + text_at(glGetString(GL_VERSION)),
                       gpu::kind_of_renderer(renderer)};
  if (info.kind != gpu::DeviceKind::Software && has_extension("GL_NVX_gpu_memory_info")) {
    constexpr GLenum kDedicatedKibibytes = 0x9047;
    GLint kibibytes = 0;
    glGetIntegerv(kDedicatedKibibytes, &kibibytes);
    info.memory_bytes = 1024.0 * kibibytes;
  }
  return info;
}

void check(const char* doing) {
  const GLenum error = glGetError();
  if (error == GL_NO_ERROR) return;
  throw Failure(
      fmt::format("OpenGL failed while {}: {}", doing,
                  error == GL_OUT_OF_MEMORY ? "out of memory" : fmt::format("error {:#x}", error)));
}

Driver::Driver(std::shared_ptr<Context> context, const DeviceOptions& options)
    : Device(Backend::Gl, describe_device(*context)), context_(std::move(context)) {
  const std::lock_guard current(*context_);
  GLint64 buffer_bytes = 0;
  GLint groups = 0;
  glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &buffer_bytes);
  glGetIntegeri_v(GL_MAX_COMPUTE_WORK_GROUP_COUNT, 0, &groups);
  check("asking for its limits");
  largest_buffer_bytes_ =
      options.largest_buffer_bytes.value_or(std::min<std::int64_t>(buffer_bytes, kMostBufferBytes));
  most_groups_ = options.most_groups.value_or(groups);
  // A software renderer gains nothing from fusing, and takes seconds to compile each stage.
  most_fused_generations_ = options.most_fused_generations.value_or(is_software() ? 2 : 16);
  three_input_gates_ =
      options.three_input_gates.value_or(info().driver.find("NVIDIA") != std::string::npos);
}

Driver::~Driver() {
  with_context_if_any(*context_, [&] { programs_.clear(); });
}

gpu::Recipe Driver::recipe_for(const Program& program, double cells) {
  using namespace compiler;
  constexpr double kCellsWorthThoroughness = 1 << 22;
  if (program.is_life()) return {program};
  return {program, gates_for(program, three_input_gates_ ? GateWidth::Three : GateWidth::Two,
                             cells >= kCellsWorthThoroughness ? Effort::Thorough : Effort::Quick)};
}

std::unique_ptr<gpu::DeviceBoard> Driver::allocate(gpu::BoardLayout layout) {
  return std::make_unique<GlBoard>(*this, layout);
}

void Driver::use(const std::string& source) {
  auto known = programs_.find(source);
  if (known == programs_.end()) {
    if (programs_.size() >= kMostPrograms) programs_.clear();
    known = programs_.emplace(source, compile_program(source)).first;
  }
  glUseProgram(known->second.name());
  check("preparing a shader");
}

void Driver::dispatch(std::int64_t groups, std::int64_t cells_per_group,
                      double cells_a_second) const {
  const auto most_cells = static_cast<std::int64_t>(
      std::max(kSafeCellsPerDispatch, kSafeSecondsPerDispatch * cells_a_second));
  const std::int64_t most = std::clamp<std::int64_t>(most_cells / cells_per_group, 1, most_groups_);
  for (std::int64_t first = 0; first < groups; first += most) {
    glUniform1i(0, static_cast<GLint>(first));
    glDispatchCompute(static_cast<GLuint>(std::min(most, groups - first)), 1, 1);
    // Without a flush, the driver might submit many dispatches as one long job.
    glFlush();
  }
}

std::unique_ptr<gpu::Device> open_device(const std::shared_ptr<Context>& context,
                                         const DeviceOptions& options) {
  return std::make_unique<Driver>(context, options);
}

}  // namespace golad::gl
