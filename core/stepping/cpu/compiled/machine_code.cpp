#include <cstdlib>

#include "core/base/error.h"
#include "core/platform/executable_code.h"
#include "core/stepping/cpu/compiled/allocation.h"
#include "core/stepping/cpu/compiled/column_stepper.h"
#include "core/stepping/cpu/compiled/x86.h"

namespace golad::cpu {
namespace {

using namespace compiler;

#ifdef __x86_64__
constexpr bool kIsX86 = true;
#else
constexpr bool kIsX86 = false;
#endif

using Function = void (*)(const std::uint8_t* left, const std::uint8_t* middle,
                          const std::uint8_t* right, std::uint8_t* next, std::int64_t rows);
/// Its first four arguments come in these, and the fifth in r8.
constexpr std::array kColumns{x86::kRdi, x86::kRsi, x86::kRdx, x86::kRcx};

/// Writes a loop for AVX2 or AVX-512, whose body is two turns.
class LoopWriter {
 public:
  LoopWriter(const Gates& gates, int word_bytes, Effort effort)
      : out_(word_bytes),
        word_bytes_(word_bytes),
        turn_bytes_(2 * gates.planes() * word_bytes),
        loop_(allocate_registers(gates, word_bytes == 64 ? 32 : 16, effort)) {}

  std::vector<std::uint8_t> code() && {
    out_.enter(loop_.stack_words + 2 * loop_.carried);
    write_constants();
    write(loop_.opening, true, 0);
    const std::size_t again = out_.begin_loop();
    write(loop_.turn, false, 0);
    const std::size_t way_out = out_.count_down_and_leave_at_zero();
    write(loop_.turn, true, turn_bytes_);
    for (const x86::Register column : kColumns) out_.add(column, 2 * turn_bytes_);
    out_.count_down_and_repeat(again);
    out_.land(way_out);
    out_.leave();
    return out_.code();
  }

 private:
  void write_constants() {
    out_.vector(x86::kXor, 0, 0, {0});
    out_.vector(x86::kStore, 0, 0, {x86::kRsp, true, 0});
    out_.vector(word_bytes_ == 64 ? x86::kTernary : x86::kEqual, 0, 0, {0});
    if (word_bytes_ == 64) out_.bytes({0xff});
    out_.vector(x86::kStore, 0, 0, {x86::kRsp, true, word_bytes_});
  }

  /// `offset` is from where the columns' registers point to the turn's first row.
  [[nodiscard]] x86::Operand operand_of(Place place, bool exchanges_banks, int offset) const {
    if (place.kind == Place::Register) {
      const int banks = 2 * loop_.in_registers;
      const bool moves = exchanges_banks && place.index < banks;
      return {moves ? (place.index + loop_.in_registers) % banks : place.index};
    }
    if (place.kind <= Place::Next)
      return {kColumns[place.kind - Place::Left], true, offset + place.index * word_bytes_};
    const int bank = (place.kind == Place::Passed) != exchanges_banks ? 1 : 0;
    const int first = place.kind == Place::Stack ? 0 : loop_.stack_words + bank * loop_.carried;
    return {x86::kRsp, true, (first + place.index) * word_bytes_};
  }

  static x86::Opcode gate_of_two(Table table) {
    if (table == (kFirst & kSecond)) return x86::kAnd;
    if (table == (kFirst | kSecond)) return x86::kOr;
    return table == (kFirst ^ kSecond) ? x86::kXor : x86::kAndNot;
  }

  void write(const std::vector<Instruction>& turn, bool exchanges_banks, int offset) {
    const auto at = [&](Place place) { return operand_of(place, exchanges_banks, offset); };
    for (const auto& [table, result, inputs] : turn) {
      if (result.kind != Place::Register) {
        out_.vector(x86::kStore, at(inputs[0]).number, 0, at(result));
      } else if (inputs[1].kind == Place::Nowhere) {
        out_.vector(x86::kLoad, at(result).number, 0, at(inputs[0]));
      } else if (inputs[2].kind == Place::Nowhere) {
        out_.vector(gate_of_two(table), at(result).number, at(inputs[0]).number, at(inputs[1]));
      } else {
        out_.vector(x86::kTernary, at(result).number, at(inputs[1]).number, at(inputs[2]));
        out_.bytes({table});
      }
    }
  }

  x86::Assembler out_;
  int word_bytes_;
  int turn_bytes_;
  Loop loop_;
};

class MachineCode final : public ColumnStepper {
 public:
  explicit MachineCode(const std::vector<std::uint8_t>& code) : code_(as_executable(code)) {
    if (!code_) throw Failure("the system no longer lets new code run; set GOLAD_NO_JIT=1");
  }

  // It has none of the marks by which clang's sanitizer checks the type of a function.
#ifdef __clang__
  [[clang::no_sanitize("function")]]
#endif
  void
  step(const Columns& columns) const override {
    reinterpret_cast<Function>(code_.get())(columns.left, columns.middle, columns.right,
                                            columns.next, columns.rows);
  }

 private:
  std::shared_ptr<void> code_;
};

}  // namespace

bool can_make_machine_code(int word_bytes) {
  if (!kIsX86 || word_bytes < 32 || std::getenv("GOLAD_NO_JIT") != nullptr) return false;
  static const bool is_allowed = as_executable(std::array<std::uint8_t, 1>{}) != nullptr;
  return is_allowed;
}

std::unique_ptr<ColumnStepper> make_machine_code(const Gates& gates, int word_bytes,
                                                 Effort effort) {
  return std::make_unique<MachineCode>(LoopWriter(gates, word_bytes, effort).code());
}

}  // namespace golad::cpu
