#pragma once

#include <string>
#include <vector>

#include "tests/support/system.h"

namespace golad {

/// Something that has been released, and what it must go on having.
struct Promise {
  std::string subject;
  std::vector<std::string> items;

  /// For a subject that is a call of `golad`: the same call of the program under test.
  [[nodiscard]] Arguments command() const;
};

/// From a file in samples/, where each subject has its items indented below it.
std::vector<Promise> read_promises(const std::string& file);

}  // namespace golad
