#include "gpu/device/device_stepper.h"

#include "core/base/error.h"

namespace golad::gpu {

void throw_no_room(const Layout& layout, const std::string& device) {
  const double bytes = 2 * Size{layout.row_bytes(), layout.size.height}.cells();
  throw BadInput("a " + to_string(layout.size) + " board is too large for the memory of " + device +
                 ": it needs " + format_bytes(bytes) + "; try --backend cpu");
}

void DeviceStepper::load(Board&& board, Automaton automaton) {
  check_rule(automaton.rule, board.colors());
  std::unique_ptr<DeviceBoard> loaded = device_->allocate(Layout(board));
  loaded->upload({}, board);
  has_gray_ = loaded->count()[Cell::Gray] > 0;
  automaton_ = automaton;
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
  has_gray_ = population()[Cell::Gray] > 0;
  automaton_ = automaton;
}

void DeviceStepper::advance(std::uint64_t generations) {
  const Program program = compile(automaton_.rule, board_->layout().colors, has_gray_);
  const int fused = board_->fused_generations();
  if (generations / fused > 0) board_->step(program, automaton_.edges, fused, generations / fused);
  if (generations % fused > 0) board_->step(program, automaton_.edges, 1, generations % fused);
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
  has_gray_ = has_gray_ || patch.has(Cell::Gray);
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
