#pragma once

#include <glad/gl.h>

#include <utility>

namespace golad::gl {

/// Owns the name of an OpenGL object. A context that can see it must be current when it is made
/// and when it is destroyed.
template <class Kind>
class Object {
 public:
  Object() : name_(Kind::create()) {}
  Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~Object() {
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

using Texture = Object<TextureKind>;
using Buffer = Object<BufferKind>;
using ComputeShader = Object<ShaderKind>;
using LinkedProgram = Object<ProgramKind>;

}  // namespace golad::gl
