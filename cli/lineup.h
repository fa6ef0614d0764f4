#pragma once

#include <map>
#include <string>
#include <vector>

#include "gpu/backends.h"

namespace golad::cli {

/// The backends that a command compares, and why each of the others takes no part.
class Lineup {
 public:
  /// Every available backend, or just those `named`. Throws if one that is named is unavailable.
  Lineup(std::vector<Backend> named, int threads, Skipping skipping);

  [[nodiscard]] const std::vector<Engine>& engines() const { return engines_; }
  [[nodiscard]] bool is_named(Backend backend) const;

  /// Keeps the first reason given for each backend.
  void note_absence(Backend backend, const std::string& reason) {
    absences_.emplace(backend, reason);
  }
  /// As rows under a table, or else on standard error.
  void print_absences(bool under_table) const;

 private:
  std::vector<Backend> named_;
  std::vector<Engine> engines_;
  std::map<Backend, std::string> absences_;
};

}  // namespace golad::cli
