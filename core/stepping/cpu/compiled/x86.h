#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

// The few instructions that a loop of gates takes, as Intel's manual encodes them. Debian's asmjit
// would do it too, but cannot go into a shared library.

namespace golad::cpu::x86 {

enum Register : std::uint8_t { kRcx = 1, kRdx = 2, kRsp = 4, kRsi = 6, kRdi = 7 };

/// A vector register, or the memory at a register plus a displacement.
struct Operand {
  int number = 0;
  bool is_memory = false;
  int displacement = 0;
};

struct Opcode {
  /// The fields pp and mm of the prefix.
  int legacy_prefix;
  int map;
  int code;
};

inline constexpr Opcode kLoad{2, 1, 0x6f};
inline constexpr Opcode kStore{2, 1, 0x7f};
inline constexpr Opcode kAnd{1, 1, 0xdb};
inline constexpr Opcode kAndNot{1, 1, 0xdf};
inline constexpr Opcode kOr{1, 1, 0xeb};
inline constexpr Opcode kXor{1, 1, 0xef};
/// AVX2 only.
inline constexpr Opcode kEqual{1, 1, 0x76};
/// AVX-512 only. Its table follows it, as one more byte.
inline constexpr Opcode kTernary{1, 3, 0x25};

class Assembler {
 public:
  /// 32 for AVX2, or 64 for AVX-512.
  explicit Assembler(int word_bytes) : word_bytes_(word_bytes) {}

  [[nodiscard]] const std::vector<std::uint8_t>& code() const { return code_; }
  void bytes(std::initializer_list<int> values);

  /// Aligned room for so many words, at `kRsp`.
  void enter(int stack_words);
  void leave();
  /// A load or a store has no `second`, and takes 0.
  void vector(Opcode opcode, int first, int second, Operand last);
  void add(Register to, int bytes);

  /// Aligns what comes next, and gives its place.
  std::size_t begin_loop();
  /// Both take two from r8. The first gives what `land` needs, for where to go at zero.
  [[nodiscard]] std::size_t count_down_and_leave_at_zero();
  void count_down_and_repeat(std::size_t loop);
  void land(std::size_t jump);

 private:
  void number(std::int64_t value);

  int word_bytes_;
  std::vector<std::uint8_t> code_;
};

}  // namespace golad::cpu::x86
