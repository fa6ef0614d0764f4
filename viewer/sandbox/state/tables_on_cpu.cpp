#include "viewer/sandbox/state/tables_on_cpu.h"

#include "core/stepping/forwarding_stepper.h"
namespace golad::viewer {
namespace {

/// A table has kinds of cell that no other rule has, so it comes and goes only with a whole board.
class TablesOnCpu final : public ForwardingStepper {
 public:
  TablesOnCpu(LoadStepper on_gpu, LoadStepper on_cpu)
      : on_gpu_(std::move(on_gpu)), on_cpu_(std::move(on_cpu)) {}

  void load(Board&& board, Automaton automaton) override {
    const bool has_table = automaton.rule.table != nullptr;
    if (inner_ && has_table == has_table_) return inner_->load(std::move(board), automaton);
    inner_ = (has_table ? on_cpu_ : on_gpu_)(std::move(board), automaton);
    has_table_ = has_table;
  }

 private:
  [[nodiscard]] Stepper& inner() const override { return *inner_; }

  LoadStepper on_gpu_;
  LoadStepper on_cpu_;
  std::unique_ptr<Stepper> inner_;
  bool has_table_ = false;
};

}  // namespace

LoadStepper with_tables_on_cpu(LoadStepper on_gpu, LoadStepper on_cpu) {
  return
      [on_gpu = std::move(on_gpu), on_cpu = std::move(on_cpu)](Board&& board, Automaton automaton) {
        auto stepper = std::make_unique<TablesOnCpu>(on_gpu, on_cpu);
        stepper->load(std::move(board), automaton);
        return stepper;
      };
}

}  // namespace golad::viewer
