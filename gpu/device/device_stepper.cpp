#include "gpu/device/device_stepper.h"

#include "core/base/error.h"
#include "core/base/random.h"

namespace golad::gpu {

void throw_no_room(const Layout& layout, const std::string& device) {
  const double bytes = 2 * Size{layout.row_bytes(), layout.size.height}.cells();
  throw BadInput("a " + to_string(layout.size) + " board is too large for the memory of " + device +
                 ": it needs " + format_bytes(bytes) + "; try --backend cpu");
}

Plan plan_by_size(Device& /*device*/, DeviceBoard& board, Automaton /*automaton*/,
                  const Program& program) {
  const std::vector shapes = board.shapes(program.circuit);
  const Size size = board.layout().size;
  return {shapes[Random(size.width, size.height).bits() % shapes.size()]};
}

Hardware DeviceStepper::hardware() const {
  return device_->info().kind == DeviceKind::Software ? Hardware::SoftwareGpu : Hardware::Gpu;
}

std::string DeviceStepper::tuning() const {
  using std::to_string;
  const auto [shape, rows] = plan_;
  return to_string(shape.generations) + " generations a pass, " + to_string(32 * shape.words) +
         " cells a thread, " +
         (backend() == Backend::Cuda ? "up to " + to_string(shape.registers) + " registers, "
                                     : "") +
         (rows > 0 ? "strips of " + to_string(rows) + " rows" : "strips in whole waves");
}

void DeviceStepper::prepare(DeviceBoard& board, Automaton automaton, bool has_gray) {
  const Program program = compile(automaton.rule, board.layout().colors, has_gray);
  plan_ = planner_(*device_, board, automaton, program);
  program_ = program;
  automaton_ = automaton;
}

void DeviceStepper::load(Board&& board, Automaton automaton) {
  check_rule(automaton.rule, board.colors());
  if (!Layout(board).suits_kernels()) {
    throw BadInput("a " + to_string(board.size()) +
                   " board has too long a side for a GPU; try --backend cpu");
  }
  std::unique_ptr<DeviceBoard> loaded = device_->allocate(Layout(board));
  loaded->upload({}, board);
  prepare(*loaded, automaton, loaded->count()[Cell::Gray] > 0);
  board_ = std::move(loaded);
  board = {};
}

Board DeviceStepper::unload() {
  Board board = read(Rect::of(board_->layout().size));
  board_.reset();
  return board;
}

void DeviceStepper::set_automaton(Automaton automaton) {
  check_rule(automaton.rule, board_->layout().colors);
  prepare(*board_, automaton, population()[Cell::Gray] > 0);
}

void DeviceStepper::advance(std::uint64_t generations) {
  const int fused = plan_.shape.generations;
  if (generations >= static_cast<std::uint64_t>(fused)) {
    board_->step({program_, automaton_.edges, plan_, generations / fused});
  }
  if (generations % fused > 0) {
    const Plan singly{single_generation_shape(program_.circuit)};
    board_->step({program_, automaton_.edges, singly, generations % fused});
  }
}

Rect DeviceStepper::words_around(Rect region) const {
  const std::int64_t left = region.x / kWordBits * kWordBits;
  const Rect wide{left, region.y, round_up(region.right(), kWordBits) - left, region.height};
  return intersection(wide, Rect::of(board_->layout().size));
}

Board DeviceStepper::read(Rect region) {
  const Rect words = words_around(region);
  Board part(words.size(), board_->layout().colors);
  board_->download(words.corner(), part);
  if (words == region) return part;
  return part.copy(region.moved(Point{} - words.corner()));
}

void DeviceStepper::write(Point corner, const Board& patch) {
  if (program_.circuit == kernels::Circuit::LifeRedOrBlue && patch.has(Cell::Gray)) {
    prepare(*board_, automaton_, true);
  }
  const Rect region = patch.bounds().moved(corner);
  const Rect words = words_around(region);
  if (words == region && patch.colors() == board_->layout().colors) {
    return board_->upload(corner, patch);
  }
  Board part = read(words);
  part.paste(corner - words.corner(), patch);
  board_->upload(words.corner(), part);
}

}  // namespace golad::gpu
