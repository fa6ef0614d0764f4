#pragma once

#include <map>
#include <string>
#include <vector>

#include "commands/backends/backends.h"

namespace golad {

/// Why each backend that took no part did not.
using Absences = std::map<Backend, std::string>;

/// The backends that are to be compared.
class ComparedBackends {
 public:
  struct OpenBackend {
    std::shared_ptr<Stepper> stepper;
    /// The CPU backend's threads, and 0 for any other backend.
    int threads = 0;
    /// The options that make more steppers like this one.
    BackendOptions options;
  };
  using Make = std::unique_ptr<Stepper> (*)(const BackendOptions&);

  /// Every available backend, or just those `named`; the CPU's once for each of `threads`, if there
  /// are any. Throws if one that is named is unavailable, or if none has the device that is wanted.
  ComparedBackends(BackendOptions options, std::vector<EngineKind> named,
                   const std::vector<int>& threads = {}, Make make = make_stepper);

  [[nodiscard]] const std::vector<OpenBackend>& opened() const { return opened_; }
  [[nodiscard]] const Absences& absences() const { return absences_; }
  [[nodiscard]] bool is_named(EngineKind backend) const;
  /// HashLife is not among `opened`, since it is no `Stepper`.
  [[nodiscard]] bool has_hashlife() const { return named_.empty() || is_named(kHashLife); }
  [[nodiscard]] bool has(Hardware hardware) const;

 private:
  std::vector<EngineKind> named_;
  std::vector<OpenBackend> opened_;
  Absences absences_;
};

}  // namespace golad
