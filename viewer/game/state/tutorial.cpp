#include "viewer/game/state/tutorial.h"

#include "core/formats/open.h"

namespace golad::viewer {

Record Lesson::record() const {
  BoardOptions options;
  options.margin = 0;
  Record record;
  record.settings.start_from(open_pattern({std::string(title), std::string(rle)}, options).board);
  record.settings.repetition_draws = false;
  return record;
}

std::span<const Lesson> lessons() {
  static constexpr std::array kLessons{
      Lesson{
          "The dots",
          "You are red, and the last color left wins. After each turn, a cell with two or three "
          "neighbors lives on, and a dead one with three is born.\n\nThe dot in a cell shows what "
          "it will become. Blue's cells are about to die, so just pass.",
          "x = 8, y = 8\n$.2A$.2A3$5.2B!"},
      Lesson{
          "Killing",
          "Blue's three cells would blink for ever.\n\nClick one of them to kill it, see how the "
          "dots change, and end your turn.",
          "x = 8, y = 8\n$.2A$.2A3$4.3B!"},
      Lesson{
          "Giving birth",
          "Every cell is about to die, which would be a draw.\n\nClick a dead cell just below your "
          "pair, and pay for it by clicking your two lone cells. Then end your turn.",
          "x = 8, y = 8\n$5.2B$.2A4$.A3.A!"},
      Lesson{
          "Banking",
          "A block grows back if you kill only one cell.\n\nPass to bank your action. On your next "
          "turn you have two: kill two of blue's cells at once.",
          "x = 8, y = 8\n$.2A$.2A3$5.2B$5.2B!"},
  };
  return kLessons;
}

}  // namespace golad::viewer
