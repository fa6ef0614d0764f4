#include "gpu/device/device_stepper.h"

#include "core/base/error.h"
#include "core/base/random.h"

namespace golad::gpu {

void throw_no_room(const BoardLayout& layout, const std::string& device) {
  const double bytes = 2 * Size{layout.row_bytes(), layout.size.height}.cells();
  throw BadInput("a " + to_string(layout.size) + " board is too large for the memory of " + device +
                 ": it needs " + format_bytes(bytes) + "; try option `backend=cpu`");
}

PlannedKernel plan_by_size(Device& device, DeviceBoard& board, Automaton /*automaton*/,
                           const Program& program) {
  // Few, since each may take a second to compile.
  constexpr int kOneHugeIn = 24;
  const Size size = board.layout().size;
  Random random(size.width, size.height);
  const std::uint64_t choice = random.bits();
  const Recipe recipe =
      device.recipe_for(program, random.bits() % kOneHugeIn == 0 ? kHugeBoardCells : size.cells());
  const std::vector shapes = board.shapes(recipe);
  return {recipe, {shapes[choice % shapes.size()]}};
}

Hardware DeviceStepper::hardware() const {
  return device_->info().kind == DeviceKind::Software ? Hardware::SoftwareGpu : Hardware::Gpu;
}

std::string DeviceStepper::tuning() const {
  using std::to_string;
  const auto [shape, rows] = method_.plan;
  const Recipe& recipe = method_.recipe;
  const char* gates = recipe.is_interpreted ? "an interpreted rule, "
                      : recipe.gates        ? "a compiled rule, "
                                            : "";
  return gates + to_string(shape.generations) + " generations a pass, " +
         to_string(32 * shape.words) + " cells a thread, " +
         (backend() == Backend::Cuda ? "up to " + to_string(shape.registers) + " registers, "
                                     : "") +
         (rows > 0 ? "strips of " + to_string(rows) + " rows" : "strips in whole waves");
}

void DeviceStepper::prepare(DeviceBoard& board, Automaton automaton, bool has_gray) {
  check_board_suits(automaton.rule, board.layout().kinds);
  method_ = planner_(*device_, board, automaton,
                     program_for(automaton.rule, board.layout().kinds.colors, has_gray));
  automaton_ = automaton;
}

void DeviceStepper::load(Board&& board, Automaton automaton) {
  if (!BoardLayout(board).suits_kernels()) {
    throw BadInput("a " + to_string(board.size()) +
                   " board has too long a side for a GPU; try option `backend=cpu`");
  }
  std::unique_ptr<DeviceBoard> loaded = device_->allocate(BoardLayout(board));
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
  prepare(*board_, automaton, population()[Cell::Gray] > 0);
}

void DeviceStepper::advance(std::uint64_t generations) {
  const auto& [recipe, plan] = method_;
  const int fused = plan.shape.generations;
  if (generations >= static_cast<std::uint64_t>(fused)) {
    board_->step({recipe, automaton_.edges, plan, generations / fused});
  }
  if (generations % fused > 0) {
    const Plan singly{recipe.single_generation_shape()};
    board_->step({recipe, automaton_.edges, singly, generations % fused});
  }
}

Rect DeviceStepper::words_around(Rect region) const {
  const std::int64_t left = region.x / kWordBits * kWordBits;
  const Rect wide{left, region.y, round_up(region.right(), kWordBits) - left, region.height};
  return intersection(wide, Rect::of(board_->layout().size));
}

Board DeviceStepper::read(Rect region) {
  const Rect words = words_around(region);
  Board part(words.size(), board_->layout().kinds);
  board_->download(words.corner(), part);
  if (words == region) return part;
  return part.copy(region.moved(Point{} - words.corner()));
}

void DeviceStepper::write(Point corner, const Board& patch) {
  if (method_.recipe.program.coloring == Coloring::RedOrBlue && patch.has(Cell::Gray)) {
    prepare(*board_, automaton_, true);
  }
  const Rect region = patch.bounds().moved(corner);
  const Rect words = words_around(region);
  if (words == region && patch.kinds() == board_->layout().kinds) {
    return board_->upload(corner, patch);
  }
  Board part = read(words);
  part.paste(corner - words.corner(), patch);
  board_->upload(words.corner(), part);
}

}  // namespace golad::gpu
