#pragma once

#include <glad/gl.h>

#include <utility>

namespace golad::gl {

/// Owns the name of an OpenGL object. A context that can see it must be current when it is made
/// and when it is destroyed.
template <class Kind>
class GlObject {
 public:
  GlObject() : name_(Kind::create()) {}
  GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~GlObject() {
    if (name_ != 0) Kind::destroy(name_);
  }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_;
};

struct TextureKind {
  static GLuint create() {
    GLuint name = 0;
    glGenTextures(1, &name);
    return name;
  }
  static void destroy(GLuint name) { glDeleteTextures(1, &name); }
};

struct BufferKind {
  static GLuint create() {
    GLuint name = 0;
    glGenBuffers(1, &name);
    return name;
  }
  static void destroy(GLuint name) { glDeleteBuffers(1, &name); }
};

struct ShaderKind {
  static GLuint create() { return glCreateShader(GL_COMPUTE_SHADER); }
  static void destroy(GLuint name) { glDeleteShader(name); }
};

struct ProgramKind {
  static GLuint create() { return glCreateProgram(); }
  static void destroy(GLuint name) { glDeleteProgram(name); }
};

using Texture = GlObject<TextureKind>;
using Buffer = GlObject<BufferKind>;
using ComputeShader = GlObject<ShaderKind>;
using LinkedProgram = GlObject<ProgramKind>;

}  // namespace golad::gl
