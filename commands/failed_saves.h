#pragma once

#include <exception>
#include <functional>
#include "commands/front_end.h"

namespace golad::commands {

/// Keeps one file that cannot be written from costing the others, the report, or the work so far.
class FailedSaves {
 public:
  explicit FailedSaves(const FrontEnd& front) : front_(front) {}

  /// For a save in the course of the work, which a later one makes up for. It only warns, once.
  void try_for_now(const std::function<void()>& save);
  /// For a result. It holds the failure back until `finish`, and says whether all went well.
  bool attempt(const std::function<void()>& save);
  /// Calls `report`, and then throws the first failure that was held back.
  void finish(const std::function<void()>& report = [] {}) const;

 private:
  const FrontEnd& front_;
  std::exception_ptr first_;
  bool has_warned_ = false;
};

}  // namespace golad::commands
