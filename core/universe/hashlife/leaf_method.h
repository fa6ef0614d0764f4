#pragma once

#include "core/rules/rule_table.h"
#include "core/stepping/cpu/compiled/kernel.h"
#include "core/universe/hashlife/lookup_batch.h"

namespace golad::hashlife {

/// How the cells of one kind of leaf are stepped.
struct LeafMethod {
  int level = 0;
  /// Gives the leaf at the center of each four, up to half a leaf's side of generations later. Any
  /// threads may call it at once.
  std::function<void(LookupBatch&, std::span<const Quad>, int generations, Id* centers)> step;
};

/// For `Leaf`s.
[[nodiscard]] LeafMethod leaf_method_of(const cpu::Kernel& kernel);
/// For `StateLeaf`s.
[[nodiscard]] LeafMethod leaf_method_of(const RuleTable& table);

}  // namespace golad::hashlife
