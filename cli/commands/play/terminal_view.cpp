#include "cli/commands/play/terminal_view.h"

#include <fmt/core.h>

#include "cli/commands/play/terminal_board.h"
#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/game/gestures/gestures.h"
#include "core/game/record.h"
#include "core/game/strikes/targets.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"

namespace golad::cli {

namespace {

void print_strike(const Strike& strike, const StrikeField& field) {
  const auto births = std::ranges::count_if(
      strike.actions, [](const Action& action) { return action.sacrifices.has_value(); });
  const StrikeOutcome outcome = outcome_of(strike, field);
  fmt::print(
      "The strike at {} takes {} and {}. After {} it comes to {:+} cells of yours and {:+} of "
      "theirs.\n",
      to_string(strike.place), counted(std::ssize(strike.actions) - births, "kill"),
      counted(births, "birth"), counted(outcome.generations, "generation"), outcome.ours,
      outcome.theirs);
}

}  // namespace

TypedLine::TypedLine(std::string_view line) {
  line = trimmed(line);
  word = lowercase(line.substr(0, line.find_first_of(" \t")));
  rest = trimmed(line.substr(word.size()));
}

TerminalView::TerminalView(Game& game, const ai::ThinkRequest& request, std::string_view more_help)
    : game_(game),
      request_(request),
      more_help_(more_help),
      focus_(first_focus(game.settings(), game.settings().size.center())) {}

void TerminalView::print_help() const {
  fmt::print(R"(A line is a whole turn. Join several actions with +.
  kill x,y             kill any live cell
  birth x,y a,b c,d    give birth at x,y, paid for with two cells of your own
  stamp NAME x,y       the births of a shape, paid for you; add right, left, flip-x or flip-y
  sweep x,y RADIUS     kill opponents' cells there, the nearest first
  strike x,y N         the kills and births near x,y that gain most, for up to N actions
  pass                 spend nothing
  try ACTIONS          show the board after these, without playing them
  swap                 under the swap rule, take red's side as blue's first turn
  hint                 the AI's choice, and everyone's chances
  targets              on a large board, where a strike would pay
  review               the turns where the game swung, and better ones
  map, look x,y        show all of a large board, or the cells of one part
  stamps               list the shapes; a pattern file's name will do too
  save FILE            .golad for the game, .txt for an iOS string, .rle for the board
{}A dot in a cell, or a + or - before it, shows what the next generation makes of it.
)",
             more_help_);
}

bool TerminalView::obey(const TypedLine& line) {
  if (line.word == "help" || line.word == "?") {
    print_help();
  } else if (line.word == "save") {
    if (line.rest.empty()) throw BadInput("save takes a file's name, such as game.golad");
    if (!saved_to_ || saved_to_->path() != line.rest) saved_to_.emplace(line.rest);
    saved_to_->save(game_);
    fmt::print("Saved {}.\n", printable(line.rest));
  } else if (line.word == "look") {
    look(line.rest);
  } else if (line.word == "map") {
    focus_.reset();
    show();
  } else if (line.word == "stamps") {
    list_stamps();
  } else if (line.word == "targets") {
    list_targets();
  } else if (line.word == "hint") {
    hint();
  } else if (line.word == "review") {
    review();
  } else if (line.word == "try") {
    try_out(parse_gestures(game_, line.rest, request_.context, print_strike));
  } else {
    return line.word.empty();
  }
  return true;
}

void TerminalView::show() const {
  fmt::print("\n");
  print_game(game_, focus_);
  if (game_.variation_start()) fmt::print("This is a variation; back returns to the game.\n");
  flush_output();
}

void TerminalView::show_after(const Turn& turn) {
  if (focus_ && !turn.actions.empty()) focus_ = turn.actions.back().target;
  show();
}

void TerminalView::look(std::string_view place) {
  const std::vector numbers = split(place, " ,");
  if (numbers.size() != 2) throw BadInput("look takes a cell, such as 120,45");
  const Size size = game_.settings().size;
  focus_ = Point{parse_integer(numbers[0], 0, size.width - 1),
                 parse_integer(numbers[1], 0, size.height - 1)};
  show();
}

void TerminalView::list_stamps() const {
  const std::vector stamps = stamps_for(game_.settings());
  for (const Stamp& stamp : stamps)
    fmt::print("{:<24}{}\n", stamp.name, counted(stamp.births(), "action"));
  if (stamps.empty()) fmt::print("No built-in shape suits this game, but a pattern file may.\n");
}

void TerminalView::list_targets() const {
  if (game_.standing().result) throw BadInput("the game is over");
  const StrikeField field(game_);
  const std::vector strikes = hinted_strikes(field, request_.context);
  for (const Strike& strike : strikes)
    fmt::print("strike {} {}\n", to_string(strike.place), strike.most_actions);
  fmt::print("{}\n", strikes.empty() ? "No strike would pay just now."
                                     : "The best is first. Put try before one to see its outcome.");
}

void TerminalView::try_out(const Turn& turn) {
  if (turn.kind != Turn::Kind::Play) throw BadInput("try takes kills and births");
  std::optional<Foul> foul;
  for (const Action& action : turn.actions) foul = foul ? foul : game_.stage(action);
  if (!foul) show_after(turn);
  game_.go_to(game_.played());
  if (foul) throw BadInput(to_string(*foul));
  fmt::print("That was only a try.\n");
}

void TerminalView::hint() const {
  if (game_.standing().result) throw BadInput("the game is over");
  const ai::TurnAdvice advice = ask_ai(game_, request_, std::nullopt);
  fmt::print("The AI would play {}.\n", describe_turn(advice.turn, game_.settings()));
  for (const Strike& strike : advice.strikes)
    fmt::print("That has strike {} {} in it.\n", to_string(strike.place), strike.most_actions);
  std::string places;
  for (const Point place : advice.places) places += "  " + to_string(place);
  if (!places.empty()) fmt::print("Promising places for a seed:{}\n", places);
  fmt::print("Chances then:");
  for (int player = 0; player < game_.settings().players; ++player) {
    fmt::print("{} {} {:.0f}%", player > 0 ? "," : "", name_of(player_color(player)),
               100 * advice.chances[player]);
  }
  fmt::print(".\n");
}

void TerminalView::review() {
  game_.leave_variation();
  if (game_.main_line().standings.back().result) game_.protect_line();
  const ai::Review review =
      ai::review(record_of(game_), terminal().interruptible_stage("reviewing"));
  for (const ai::Swing& swing : review.swings) {
    fmt::print("Turn {}: {} fell from {:.0f}% to {:.0f}% with {}. Better was {}.\n", swing.turn + 1,
               name_of(player_color(swing.player)), 100 * review.chances[swing.turn][swing.player],
               100 * review.chances[swing.turn + 1][swing.player],
               describe_turn(game_.turns()[swing.turn], game_.settings()),
               describe_turn(swing.better, game_.settings()));
    fmt::print("  {}\n", ai::in_words(swing.faults));
  }
  if (review.swings.empty()) fmt::print("No one turn swung the game.\n");
}

}  // namespace golad::cli
