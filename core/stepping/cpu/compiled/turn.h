#pragma once

#include "core/rules/compiler/gates.h"

// The loop that machine code is made for. It goes down three columns, two rows a turn:
//
//     row 0   above  \  their fields were carried over from the turn before
//     row 1   upper  /
//     row 2   lower  \  their fields are worked out, and carried to the next
//     row 3   below  /
//
// A turn takes the carried fields from one bank and leaves them in the other. The next is the same
// with the banks exchanged, so that nothing is ever moved.

namespace golad::cpu {

/// Where a word is.
struct Place {
  enum Kind : std::uint8_t {
    Nowhere,
    Register,
    /// In memory, by the number of the word: the four `Columns`, from the turn's first row on.
    Left,
    Middle,
    Right,
    Next,
    /// Those of the bank that the turn takes, and of the one that it leaves, that have no register.
    Taken,
    Passed,
    /// The first two hold zeros and ones.
    Stack,
  };

  Kind kind = Nowhere;
  int index = 0;

  friend constexpr bool operator==(Place, Place) = default;
};

/// A gate, or a copy if it has no second input.
struct Operation {
  compiler::GateTable table = compiler::kFirst;
  std::array<int, 3> inputs{};
};

/// The work of a turn, with no registers yet. Values are numbered, and 0 is none.
struct LoopTurn {
  struct Value {
    /// Where it is at the start. Otherwise `operation` makes it.
    Place source = {};
    Operation operation = {};
    /// Where it must be at the end, if anywhere.
    Place target = {};
    /// Values that must be made before it is, since its target may be where they read.
    std::vector<int> after = {};
  };

  std::vector<Value> values{1};
  /// Of one bank.
  int carried = 0;
};

[[nodiscard]] LoopTurn turn_of(const compiler::Gates& gates);
/// Only passes on the fields of rows 0 and 1.
[[nodiscard]] LoopTurn first_turn_of(const compiler::Gates& gates);

}  // namespace golad::cpu
