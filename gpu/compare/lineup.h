#pragma once

#include <map>
#include <string>
#include <vector>

#include "gpu/backends.h"

namespace golad {

/// Why each backend that took no part did not.
using Absences = std::map<Backend, std::string>;

/// The backends that are to be compared.
class Lineup {
 public:
  struct Entrant {
    std::shared_ptr<Stepper> stepper;
    /// Those of the CPU backend, and 0 for any other.
    int threads = 0;
    /// For more steppers like it.
    BackendOptions options;
  };
  using Make = std::unique_ptr<Stepper> (*)(const BackendOptions&);

  /// Every available backend, or just those `named`; the CPU's once for each of `threads`, if there
  /// are any. Throws if one that is named is unavailable, or if none has the device that is wanted.
  Lineup(BackendOptions options, std::vector<Backend> named, const std::vector<int>& threads = {},
         Make make = make_stepper);

  [[nodiscard]] const std::vector<Entrant>& entrants() const { return entrants_; }
  [[nodiscard]] const Absences& absences() const { return absences_; }
  [[nodiscard]] bool is_named(Backend backend) const;
  /// It is no entrant, since it is no `Stepper`.
  [[nodiscard]] bool has_hashlife() const { return named_.empty() || is_named(Backend::HashLife); }
  [[nodiscard]] bool has(Hardware hardware) const;

 private:
  std::vector<Backend> named_;
  std::vector<Entrant> entrants_;
  Absences absences_;
};

}  // namespace golad
