#pragma once

#include <string>

#include "core/rules/compiler/gates.h"
#include "gpu/device/shapes.h"

namespace golad::gpu {

/// What a device steps a program with: its built-in circuit, or compiled gates.
struct Recipe {
  Program program;
  std::shared_ptr<const compiler::Gates> gates = nullptr;
  /// A kernel goes through the gates one by one, for a device that cannot compile them.
  bool is_interpreted = false;

  /// Those that step alike have the same.
  [[nodiscard]] std::string name() const;
  /// For passes of several generations where it has such, and the likeliest first.
  [[nodiscard]] std::vector<StripShape> shapes() const;
  [[nodiscard]] StripShape single_generation_shape() const;

  friend bool operator==(const Recipe&, const Recipe&) = default;
};

}  // namespace golad::gpu
