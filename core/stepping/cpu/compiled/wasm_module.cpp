#include "core/stepping/cpu/compiled/wasm_module.h"

#include <string_view>

#include "core/stepping/cpu/compiled/allocation.h"

namespace golad::cpu {
namespace {

using namespace compiler;

/// The numbers of WebAssembly's binary format.
namespace wasm {

enum Section : std::uint8_t { Types = 1, Imports = 2, Functions = 3, Exports = 7, Bodies = 10 };
enum ExportKind : std::uint8_t { FunctionKind = 0, MemoryKind = 2 };
enum TypeCode : std::uint8_t { NoResult = 0x40, FunctionType = 0x60, V128 = 0x7b, I32 = 0x7f };

enum Opcode : std::uint8_t {
  BeginLoop = 0x03,
  End = 0x0b,
  BranchIf = 0x0d,
  GetLocal = 0x20,
  SetLocal = 0x21,
  TeeLocal = 0x22,
  Constant = 0x41,
  Add = 0x6a,
  Subtract = 0x6b,
  Vector = 0xfd,
};

/// Each follows `Vector`.
enum VectorOpcode : std::uint8_t {
  Load = 0x00,
  Store = 0x0b,
  Not = 0x4d,
  And = 0x4e,
  AndNot = 0x4f,
  Or = 0x50,
  Xor = 0x51,
};

struct Encoder {
  void put(std::initializer_list<std::uint8_t> more) { bytes.insert(bytes.end(), more); }

  /// In LEB128, and never negative. The last byte's sign bit is left clear, so that signed and
  /// unsigned fields read it alike.
  void put_number(std::size_t number) {
    for (; number >= 0x40; number >>= 7) bytes.push_back(0x80 | (number & 0x7f));
    bytes.push_back(number);
  }

  void put(Opcode opcode, std::size_t number) {
    bytes.push_back(opcode);
    put_number(number);
  }

  template <class Bytes>
  void put_with_size(const Bytes& part) {
    put_number(part.size());
    bytes.insert(bytes.end(), part.begin(), part.end());
  }

  void put_name(std::string_view name) { put_with_size(name); }

  /// A section of one entry, which `write` is given an encoder for.
  template <class Write>
  void put_section(Section section, Write write) {
    Encoder entries;
    entries.put_number(1);
    write(entries);
    bytes.push_back(section);
    put_with_size(entries.bytes);
  }

  std::vector<std::uint8_t> bytes;
};

}  // namespace wasm

/// Writes the body of `step`: a loop of one turn. Registers and the stack are all locals, for which
/// the browser chooses registers again. It keeps the order of the gates, and so spills as little.
class WasmLoopWriter {
 public:
  WasmLoopWriter(const Gates& gates, Effort effort)
      : turn_bytes_(2 * gates.planes() * kWasmWordBytes),
        loop_(allocate_registers(gates, kRegisters, effort)) {}

  std::vector<std::uint8_t> body() && {
    out_.put_number(1);
    out_.put_number(local_of({Place::Passed, loop_.carried}) - kArguments);
    out_.put({wasm::V128});
    // Locals start as zeros.
    push({Place::Stack, 0});
    out_.put({wasm::Vector, wasm::Not});
    pop_to({Place::Stack, 1});
    write_turn(loop_.opening);

    out_.put({wasm::BeginLoop, wasm::NoResult});
    write_turn(loop_.turn);
    for (int column = 0; column < kRowsArgument; ++column) {
      push_changed(column, wasm::Add, turn_bytes_);
      out_.put(wasm::SetLocal, column);
    }
    push_changed(kRowsArgument, wasm::Subtract, 2);
    out_.put(wasm::TeeLocal, kRowsArgument);
    out_.put({wasm::BranchIf, 0, wasm::End, wasm::End});
    return std::move(out_.bytes);
  }

 private:
  /// Of x86's sixteen, browsers keep one for themselves.
  static constexpr int kRegisters = 15;
  /// It follows the four columns.
  static constexpr int kRowsArgument = 4;
  static constexpr int kArguments = kRowsArgument + 1;

  /// Instead of exchanging the banks, it copies one to the other, which keeps the module small.
  void write_turn(const std::vector<Instruction>& turn) {
    for (const Instruction& instruction : turn) write(instruction);
    for (int at = 0; at < loop_.carried; ++at) {
      write(at < loop_.in_registers
                ? Instruction{kFirst,
                              {Place::Register, at},
                              {{{Place::Register, loop_.in_registers + at}}}}
                : Instruction{kFirst, {Place::Taken, at}, {{{Place::Passed, at}}}});
    }
  }

  void write(const Instruction& instruction) {
    const auto& [table, result, inputs] = instruction;
    if (is_in_column(result)) push_column_of(result);
    // The order matters only to and-not, in which an `Instruction` inverts its first input.
    if (inputs[1].kind != Place::Nowhere) push(inputs[1]);
    push(inputs[0]);
    if (inputs[1].kind != Place::Nowhere) out_.put({wasm::Vector, opcode_of(table)});
    pop_to(result);
  }

  static wasm::VectorOpcode opcode_of(GateTable table) {
    if (table == (kFirst & kSecond)) return wasm::And;
    if (table == (kFirst | kSecond)) return wasm::Or;
    return table == (kFirst ^ kSecond) ? wasm::Xor : wasm::AndNot;
  }

  void push(Place place) {
    if (!is_in_column(place)) return out_.put(wasm::GetLocal, local_of(place));
    push_column_of(place);
    access(wasm::Load, place);
  }

  void pop_to(Place place) {
    is_in_column(place) ? access(wasm::Store, place) : out_.put(wasm::SetLocal, local_of(place));
  }

  void push_column_of(Place place) { out_.put(wasm::GetLocal, place.kind - Place::Left); }

  /// It promises no alignment, since a column may start at any byte.
  void access(wasm::VectorOpcode opcode, Place place) {
    out_.put({wasm::Vector, opcode, 0});
    out_.put_number(std::size_t{kWasmWordBytes} * place.index);
  }

  void push_changed(int argument, wasm::Opcode opcode, int by) {
    out_.put(wasm::GetLocal, argument);
    out_.put(wasm::Constant, by);
    out_.put({opcode});
  }

  static bool is_in_column(Place place) {
    return place.kind >= Place::Left && place.kind <= Place::Next;
  }

  /// After the arguments come the registers, the stack, the bank that is taken, and the other.
  [[nodiscard]] int local_of(Place place) const {
    int local = kArguments + place.index;
    if (place.kind == Place::Register) return local;
    local += kRegisters;
    if (place.kind == Place::Stack) return local;
    return local + loop_.stack_words + (place.kind == Place::Passed ? loop_.carried : 0);
  }

  const int turn_bytes_;
  const Loop loop_;
  wasm::Encoder out_;
};

}  // namespace

std::vector<std::uint8_t> wasm_module_of(const Gates& gates, Effort effort) {
  using namespace wasm;
  Encoder out;
  out.put({0, 'a', 's', 'm', 1, 0, 0, 0});
  out.put_section(Types, [](Encoder& type) {
    type.put({FunctionType, 5, I32, I32, I32, I32, I32, 0});
  });
  out.put_section(Imports, [](Encoder& memory) {
    memory.put_name("viewer");
    memory.put_name("memory");
    // No least and no greatest size, so that it fits however the memory has grown.
    memory.put({MemoryKind, 0, 0});
  });
  out.put_section(Functions, [](Encoder& type_index) { type_index.put_number(0); });
  out.put_section(Exports, [](Encoder& function) {
    function.put_name("step");
    function.put({FunctionKind, 0});
  });
  out.put_section(Bodies,
                  [&](Encoder& body) { body.put_with_size(WasmLoopWriter(gates, effort).body()); });
  return std::move(out.bytes);
}

}  // namespace golad::cpu
