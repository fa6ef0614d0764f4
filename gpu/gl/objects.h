#pragma once

#include <glad/gl.h>

#include <cstdint>
#include <utility>

namespace golad::gl {

enum class GlKind : std::uint8_t { Texture, Buffer, Shader, Program };

/// Owns the name of an OpenGL object. A context that can see it must be current when it is made
/// and when it is destroyed.
template <GlKind kKind>
class GlObject {
 public:
  GlObject() {
    if constexpr (kKind == GlKind::Texture) glGenTextures(1, &name_);
    if constexpr (kKind == GlKind::Buffer) glGenBuffers(1, &name_);
    if constexpr (kKind == GlKind::Shader) name_ = glCreateShader(GL_COMPUTE_SHADER);
    if constexpr (kKind == GlKind::Program) name_ = glCreateProgram();
  }
  GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~GlObject() {
    if (name_ == 0) return;
    if constexpr (kKind == GlKind::Texture) glDeleteTextures(1, &name_);
    if constexpr (kKind == GlKind::Buffer) glDeleteBuffers(1, &name_);
    if constexpr (kKind == GlKind::Shader) glDeleteShader(name_);
    if constexpr (kKind == GlKind::Program) glDeleteProgram(name_);
  }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

using Texture = GlObject<GlKind::Texture>;
using Buffer = GlObject<GlKind::Buffer>;
using ComputeShader = GlObject<GlKind::Shader>;
using LinkedProgram = GlObject<GlKind::Program>;

}  // namespace golad::gl
