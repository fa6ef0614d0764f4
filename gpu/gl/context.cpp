#include "gpu/gl/context.h"

#include <glad/gl.h>

namespace golad::gl {
namespace {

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

}  // namespace golad::gl
