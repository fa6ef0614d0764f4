#pragma once

#include <exception>
#include <functional>

namespace golad::cli {

/// Keeps one file that cannot be written from costing the others, the report, or the work so far.
class FailedSaves {
 public:
  /// For a save in the course of the work, which a later one makes up for. It only warns, once.
  void try_for_now(const std::function<void()>& save);
  /// For a result. It holds the failure back until `finish`, and says whether all went well.
  bool attempt(const std::function<void()>& save);
  /// Calls `report`, and then throws the first failure that was held back.
  void finish(const std::function<void()>& report = [] {}) const;

 private:
  std::exception_ptr first_;
  bool has_warned_ = false;
};

}  // namespace golad::cli
