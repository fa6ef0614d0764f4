#include "core/stepping/cpu_stepper.h"

#include <algorithm>
#include <vector>

#include "core/base/arithmetic.h"
#include "core/base/parallel.h"
#include "core/stepping/cpu_tile.h"
#include "core/stepping/host_stepper.h"

namespace golad {
namespace {

/// Cuts a board into the areas that threads take one at a time.
class Areas {
 public:
  Areas(const cpu::Pass& pass, int threads) : board_(pass.from.bounds()) {
    const Size tile = cpu::largest_tile(pass);
    const std::int64_t tiles_across = ceil_div(board_.width, tile.width);
    const std::int64_t bands = ceil_div(board_.height, tile.height);
    const std::int64_t window_height = ceil_div(board_.height, bands) + pass.halo_rows();
    area_.height = round_up(window_height, cpu::kWindowRowStep) - pass.halo_rows();
    // Long runs of tiles prefetch well, but threads need many areas to finish together.
    const std::int64_t run = tiles_across * bands / (kAreasPerThread * threads);
    area_.width = tile.width * (threads == 1 ? tiles_across : std::clamp<std::int64_t>(run, 1, 16));
    across_ = ceil_div(board_.width, area_.width);
  }

  [[nodiscard]] std::int64_t count() const {
    return across_ * ceil_div(board_.height, area_.height);
  }

  Rect operator[](std::int64_t index) const {
    const Point corner{index % across_ * area_.width, index / across_ * area_.height};
    return intersection(Rect::at(corner, area_), board_);
  }

 private:
  static constexpr std::int64_t kAreasPerThread = 32;

  Rect board_;
  Size area_;
  std::int64_t across_ = 0;
};

class CpuStepper final : public HostStepper {
 public:
  explicit CpuStepper(int threads) : threads_(threads) {}

  [[nodiscard]] std::string device() const override {
    return "CPU, " + std::string(cpu::instruction_set()) + ", " + std::to_string(threads_) +
           (threads_ == 1 ? " thread" : " threads");
  }

  void set_automaton(Automaton automaton) override {
    HostStepper::set_automaton(automaton);
    has_gray_ = board().colors() == 2 && board().has(Cell::Gray);
  }

  void write(Point corner, const Board& patch) override {
    HostStepper::write(corner, patch);
    has_gray_ = has_gray_ || patch.has(Cell::Gray);
  }

  void advance(std::uint64_t generations) override {
    const Program program = this->program();
    const int most = cpu::generations_per_pass(program.circuit);
    while (generations > 0) {
      const int now = static_cast<int>(std::min<std::uint64_t>(generations, most));
      replace_board([&](const Board& from, Board& to) {
        run({from, to, program, automaton().edges, now});
      });
      generations -= now;
    }
  }

  [[nodiscard]] int generations_per_pass() const override {
    return cpu::generations_per_pass(program().circuit);
  }

  Population population() override {
    const int threads = std::min(threads_, threads_for_cells(board().size().cells()));
    const std::int64_t rows = ceil_div(board().height(), threads);
    std::vector<Population> bands(ceil_div(board().height(), rows));
    parallel_for(std::ssize(bands), threads, [&](std::int64_t band, int /*thread*/) {
      bands[band] =
          count_rows(board(), band * rows, std::min(rows, board().height() - band * rows));
    });
    Population all;
    for (const Population& band : bands) {
      for (const Cell cell : kLiveCells) all[cell] += band[cell];
    }
    return all;
  }

 private:
  [[nodiscard]] Program program() const {
    return compile(automaton().rule, board().colors(), has_gray_);
  }

  void run(const cpu::Pass& pass) {
    const Areas areas(pass, threads_);
    while (std::ssize(scratch_) < std::min<std::int64_t>(threads_, areas.count())) {
      scratch_.push_back(cpu::allocate_scratch());
    }
    parallel_for(areas.count(), threads_, [&](std::int64_t index, int thread) {
      cpu::step_area(pass, areas[index], scratch_[thread].get());
    });
  }

  int threads_;
  std::vector<Words> scratch_;
  /// Matters only under Life with two colors, which makes no gray of its own.
  bool has_gray_ = false;
};

}  // namespace

std::unique_ptr<Stepper> make_cpu_stepper(int threads) {
  return std::make_unique<CpuStepper>(threads > 0 ? threads : hardware_threads());
}

}  // namespace golad
