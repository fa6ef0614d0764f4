#include "core/stepping/cpu/compiled/column_stepper.h"

#ifdef __x86_64__

#include <xbyak/xbyak.h>

#include <cstdlib>

#include "core/stepping/cpu/compiled/allocation.h"

namespace golad::cpu {
namespace {

using namespace compiler;

/// By the convention of System V on every system. On Windows, the compiler adapts the call.
using Function = __attribute__((sysv_abi)) void (*)(const std::uint8_t* left,
                                                    const std::uint8_t* middle,
                                                    const std::uint8_t* right, std::uint8_t* next,
                                                    std::int64_t rows);

/// Writes a `Function` for AVX2 or AVX-512: a loop whose body is two turns.
class LoopWriter {
 public:
  LoopWriter(Xbyak::CodeGenerator& out, const Gates& gates, int word_bytes, Effort effort)
      : out_(out),
        word_bytes_(word_bytes),
        is_avx512_(word_bytes == 64),
        turn_bytes_(2 * gates.planes() * word_bytes),
        loop_(allocate_registers(gates, is_avx512_ ? 32 : 16, effort)) {}

  void write_function() {
    out_.endbr64();
    out_.push(out_.rbp);
    out_.mov(out_.rbp, out_.rsp);
    out_.and_(out_.rsp, -word_bytes_);
    write_stack_frame((loop_.stack_words + 2 * loop_.carried) * word_bytes_);
    write_constants();
    write_turn(loop_.opening, true, 0);

    Xbyak::Label again;
    Xbyak::Label done;
    out_.align(16);
    out_.L(again);
    write_turn(loop_.turn, false, 0);
    out_.sub(rows_, 2);
    out_.jz(done, Xbyak::CodeGenerator::T_NEAR);
    write_turn(loop_.turn, true, turn_bytes_);
    for (const Xbyak::Reg64& column : columns_) out_.add(column, 2 * turn_bytes_);
    out_.sub(rows_, 2);
    out_.jnz(again, Xbyak::CodeGenerator::T_NEAR);

    out_.L(done);
    out_.vzeroupper();
    out_.leave();
    out_.ret();
  }

 private:
  /// Windows grows a stack only if its pages are touched one after another.
  void write_stack_frame(int bytes) {
    constexpr int kStep = 2048;
    for (; bytes > kStep; bytes -= kStep) {
      out_.sub(out_.rsp, kStep);
      out_.test(out_.ptr[out_.rsp], out_.eax);
    }
    out_.sub(out_.rsp, bytes);
  }

  /// The stack's first two words hold zeros and ones.
  void write_constants() {
    const Xbyak::Xmm word = word_register(0);
    write_gate(kFirst ^ kSecond, word, word, word);
    store(address_of({Place::Stack, 0}), word);
    is_avx512_ ? out_.vpternlogd(word, word, word, 0xff) : out_.vpcmpeqd(word, word, word);
    store(address_of({Place::Stack, 1}), word);
  }

  void write_turn(const std::vector<Instruction>& turn, bool exchanges_banks, int offset) {
    exchanges_banks_ = exchanges_banks;
    offset_ = offset;
    for (const Instruction& instruction : turn) write(instruction);
  }

  void write(const Instruction& instruction) {
    const auto& [table, result, inputs] = instruction;
    if (result.kind != Place::Register) return store(address_of(result), register_of(inputs[0]));
    const int count = inputs[1].kind == Place::Nowhere   ? 1
                      : inputs[2].kind == Place::Nowhere ? 2
                                                         : 3;
    const Place last = inputs[count - 1];
    last.kind == Place::Register ? write(instruction, count, register_of(last))
                                 : write(instruction, count, address_of(last));
  }

  /// Writes an instruction whose result is a register. `last` is the last of its `count` inputs.
  void write(const Instruction& instruction, int count, const Xbyak::Operand& last) {
    const auto& [table, result, inputs] = instruction;
    const Xbyak::Xmm to = register_of(result);
    if (count == 1) return is_avx512_ ? out_.vmovdqu32(to, last) : out_.vmovdqu(to, last);
    if (count == 2) return write_gate(table, to, register_of(inputs[0]), last);
    out_.vpternlogd(to, register_of(inputs[1]), last, table);
  }

  void write_gate(GateTable table, const Xbyak::Xmm& to, const Xbyak::Xmm& a,
                  const Xbyak::Operand& b) {
    if (table == (kFirst & kSecond))
      return is_avx512_ ? out_.vpandd(to, a, b) : out_.vpand(to, a, b);
    if (table == (kFirst | kSecond)) return is_avx512_ ? out_.vpord(to, a, b) : out_.vpor(to, a, b);
    if (table == (kFirst ^ kSecond))
      return is_avx512_ ? out_.vpxord(to, a, b) : out_.vpxor(to, a, b);
    is_avx512_ ? out_.vpandnd(to, a, b) : out_.vpandn(to, a, b);
  }

  void store(const Xbyak::Address& to, const Xbyak::Xmm& word) {
    is_avx512_ ? out_.vmovdqu32(to, word) : out_.vmovdqu(to, word);
  }

  [[nodiscard]] Xbyak::Xmm word_register(int number) const {
    return Xbyak::Xmm(is_avx512_ ? Xbyak::Operand::ZMM : Xbyak::Operand::YMM, number);
  }

  [[nodiscard]] Xbyak::Xmm register_of(Place place) const {
    const int banks = 2 * loop_.in_registers;
    const bool moves = exchanges_banks_ && place.index < banks;
    return word_register(moves ? (place.index + loop_.in_registers) % banks : place.index);
  }

  [[nodiscard]] Xbyak::Address address_of(Place place) const {
    const auto word_at = [&](const Xbyak::Reg64& base, int bytes) {
      return out_.ptr[base + bytes];
    };
    if (place.kind <= Place::Next)
      return word_at(columns_[place.kind - Place::Left], offset_ + place.index * word_bytes_);
    const int bank = (place.kind == Place::Passed) != exchanges_banks_ ? 1 : 0;
    const int first = place.kind == Place::Stack ? 0 : loop_.stack_words + bank * loop_.carried;
    return word_at(out_.rsp, (first + place.index) * word_bytes_);
  }

  Xbyak::CodeGenerator& out_;
  /// The function's arguments come in these registers.
  const std::array<Xbyak::Reg64, 4> columns_{out_.rdi, out_.rsi, out_.rdx, out_.rcx};
  const Xbyak::Reg64 rows_ = out_.r8;
  const int word_bytes_;
  const bool is_avx512_;
  const int turn_bytes_;
  const Loop loop_;
  /// Whether the turn that is being written has the two banks exchanged.
  bool exchanges_banks_ = false;
  /// The bytes from where `columns_` point to that turn's first row.
  int offset_ = 0;
};

/// Memory for code. It can be written until it is sealed and run afterwards, but never both.
struct CodeMemory : Xbyak::CodeGenerator {
  CodeMemory() : CodeGenerator(Xbyak::DEFAULT_MAX_CODE_SIZE, Xbyak::AutoGrow) {}

  /// False if the system forbids new code.
  [[nodiscard]] bool seal() {
    ready(PROTECT_RW);
    return setProtectModeRE(/*throwException=*/false);
  }
};

class MachineCode final : public ColumnStepper {
 public:
  MachineCode(const Gates& gates, int word_bytes, Effort effort) {
    LoopWriter(code_, gates, word_bytes, effort).write_function();
  }

  [[nodiscard]] bool seal() { return code_.seal(); }

  // The code has none of the marks by which clang's sanitizer checks the type of a function.
#ifdef __clang__
  [[clang::no_sanitize("function")]]
#endif
  void
  step(const Columns& columns) const override {
    code_.getCode<Function>()(columns.left, columns.middle, columns.right, columns.next,
                              columns.rows);
  }

 private:
  CodeMemory code_;
};

}  // namespace

bool can_make_machine_code(int word_bytes) {
  if (word_bytes < 32 || std::getenv("GOLAD_NO_JIT") != nullptr) return false;
  static const bool is_allowed = CodeMemory().seal();
  return is_allowed;
}

std::unique_ptr<ColumnStepper> make_machine_code(const Gates& gates, int word_bytes,
                                                 Effort effort) {
  auto code = std::make_unique<MachineCode>(gates, word_bytes, effort);
  return code->seal() ? std::move(code) : nullptr;
}

}  // namespace golad::cpu

// A page has web/platform/machine_code.cpp.
#elif !defined(__EMSCRIPTEN__)

namespace golad::cpu {

bool can_make_machine_code(int /*word_bytes*/) { return false; }

std::unique_ptr<ColumnStepper> make_machine_code(const compiler::Gates& /*gates*/,
                                                 int /*word_bytes*/, compiler::Effort /*effort*/) {
  return nullptr;
}

}  // namespace golad::cpu

#endif
