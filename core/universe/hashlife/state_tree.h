#pragma once

#include <memory>

#include "core/rules/rule_table.h"
#include "core/universe/hashlife/leap.h"

namespace golad::hashlife {

/// The plane under a rule table, with the small leaves that HashLife steps best.
class StateTree {
 public:
  StateTree(const RuleTable& table, double most_bytes);

  /// What is known of the squares' futures stays.
  void take(const Tree& cells);
  /// Says whether it got there, as `leap` does.
  [[nodiscard]] bool leap(int log_step, const LeapLimits& limits);
  /// The cells, in the forest of another tree.
  [[nodiscard]] Tree cells_in(const Tree& other) const;

 private:
  const RuleTable* table_;
  std::shared_ptr<Forest> forest_;
  std::shared_ptr<const Id> root_;
  int level_ = 0;
};

}  // namespace golad::hashlife
