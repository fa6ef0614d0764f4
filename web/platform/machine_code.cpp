// A page cannot write machine code, but it can have the browser make some from WebAssembly.

#include "core/stepping/cpu/compiled/column_stepper.h"
#include "core/stepping/cpu/compiled/wasm_module.h"
#include "web/page.h"

namespace golad::cpu {
namespace {

class WasmStepper final : public ColumnStepper {
 public:
  explicit WasmStepper(std::uintptr_t slot) : slot_(slot) {}
  ~WasmStepper() override { web::page().call<void>("unlinkStep", slot_); }

  void step(const Columns& columns) const override {
    using Step = void (*)(const std::uint8_t* left, const std::uint8_t* middle,
                          const std::uint8_t* right, std::uint8_t* next, std::int32_t rows);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer to a function is its slot in the table
    reinterpret_cast<Step>(slot_)(columns.left, columns.middle, columns.right, columns.next,
                                  static_cast<std::int32_t>(columns.rows));
  }

 private:
  std::uintptr_t slot_;
};

}  // namespace

bool can_make_machine_code(int word_bytes) { return word_bytes == kWasmWordBytes; }

std::unique_ptr<ColumnStepper> make_machine_code(const compiler::Gates& gates, int /*word_bytes*/,
                                                 compiler::Effort effort) {
  const std::vector bytes = wasm_module_of(gates, effort);
  const auto slot = web::page().call<std::uintptr_t>(
      "linkStep", emscripten::typed_memory_view(bytes.size(), bytes.data()));
  return slot != 0 ? std::make_unique<WasmStepper>(slot) : nullptr;
}

}  // namespace golad::cpu
