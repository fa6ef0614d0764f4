#include "core/stepping/cpu/compiled/x86.h"

#include <cstring>

namespace golad::cpu::x86 {

void Assembler::bytes(std::initializer_list<int> values) {
  for (const int value : values) code_.push_back(static_cast<std::uint8_t>(value));
}

void Assembler::number(std::int64_t value) {
  const auto low = static_cast<int>(value);
  bytes({low, low >> 8, low >> 16, low >> 24});
}

void Assembler::enter(int stack_words) {
  bytes({0xf3, 0x0f, 0x1e, 0xfa});          // endbr64
  bytes({0x55, 0x48, 0x89, 0xe5});          // push rbp; mov rbp, rsp
  bytes({0x48, 0x83, 0xe4, -word_bytes_});  // and rsp
  add(kRsp, -stack_words * word_bytes_);
}

void Assembler::leave() {
  bytes({0xc5, 0xf8, 0x77, 0xc9, 0xc3});  // vzeroupper; leave; ret
}

void Assembler::add(Register to, int bytes) {
  this->bytes({0x48, 0x81, 0xc0 + to});
  number(bytes);
}

void Assembler::vector(Opcode opcode, int first, int second, Operand last) {
  // Prefixes hold the high bits of registers inverted.
  const auto high = [](int number, int bit, int place) { return (~number >> bit & 1) << place; };
  const int extensions = high(first, 3, 7) | high(last.number, 4, 6) | high(last.number, 3, 5);
  const int middle = (~second & 15) << 3 | 4 | opcode.legacy_prefix;
  const bool is_wide = word_bytes_ == 64;
  if (is_wide) {
    bytes({0x62, extensions | high(first, 4, 4) | opcode.map, middle, 0x40 | high(second, 4, 3)});
  } else {
    bytes({0xc4, extensions | opcode.map, middle});
  }
  const int registers = (first & 7) << 3 | (last.number & 7);
  if (!last.is_memory) return bytes({opcode.code, 0xc0 | registers});
  // AVX-512 counts a displacement of one byte in whole words.
  const int steps = last.displacement / (is_wide ? word_bytes_ : 1);
  const bool is_near = steps < 128;
  bytes({opcode.code, (is_near ? 0x40 : 0x80) | registers});
  if (last.number == kRsp) bytes({0x24});
  is_near ? bytes({steps}) : number(last.displacement);
}

std::size_t Assembler::begin_loop() {
  while (code_.size() % 16 != 0) bytes({0x90});  // nop
  return code_.size();
}

std::size_t Assembler::count_down_and_leave_at_zero() {
  bytes({0x49, 0x83, 0xe8, 2, 0x0f, 0x84});  // sub r8, 2; jz
  number(0);
  return code_.size();
}

void Assembler::count_down_and_repeat(std::size_t loop) {
  bytes({0x49, 0x83, 0xe8, 2, 0x0f, 0x85});  // sub r8, 2; jnz
  number(static_cast<std::int64_t>(loop) - std::ssize(code_) - 4);
}

void Assembler::land(std::size_t jump) {
  const auto distance = static_cast<std::int32_t>(code_.size() - jump);
  std::memcpy(&code_[jump - sizeof distance], &distance, sizeof distance);
}

}  // namespace golad::cpu::x86
