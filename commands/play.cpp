#include "commands/play.h"
#include <fmt/core.h>
#include "commands/options/ai_options.h"
#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/game/gestures/gestures.h"
#include "core/game/umpire.h"
#include "core/io/text.h"
#include "core/platform/parallel.h"

namespace golad::commands {

ai::ThinkRequest PlayRequest::ai_request(const FrontEnd& front) const {
  return {
      .nodes = nodes, .threads = threads_or_all(backend.threads), .context = front.interruptible()};
}

void describe(OptionTable& options, PlayRequest& request) {
  options.add_text("moves", "TURNS", "Play these and stop; ; parts turns and + actions",
                   request.moves);
  add_nodes(options, "Limit the AI by positions weighed a turn, not by time", request.nodes);
  add_backend_options(options, request.backend);
  add_game_options(options, request.game);
}

Game open_game(const PlayRequest& request, bool is_scripted, const FrontEnd& front) {
  const auto loading = front.exit_on_interrupt();
  return replay(request.game.open(is_scripted, request.moves.has_value(), front),
                loader_of(reporting_to(front, request.backend)));
}

ai::TurnAdvice ask_ai(const Game& game, ai::ThinkRequest request, std::optional<Level> level) {
  const ai::Situation situation = ai::situation_of(game);
  request.level = level.value_or(Level::Master);
  request.seed = game.settings().seed + game.played();
  if (request.nodes == 0 && level) ai::limit_by_rank(request, situation);
  return ai::think(situation, request);
}

void play_ai_turns(Game& game, const ai::ThinkRequest& request,
                   const std::function<void(Cell, const Turn&)>& played) {
  Umpire umpire;
  for (umpire.begin_turn(game); umpire.is_ai_due() && !request.context.is_stopped();
       umpire.begin_turn(game)) {
    const Cell color = game.standing().color_to_move();
    Turn turn = ask_ai(game, request, umpire.ai_to_move()).turn;
    if (request.context.is_stopped()) return;
    // A budget of nodes is for games that repeat exactly, so it leaves the clock alone.
    if (request.nodes == 0) turn = umpire.timed(turn);
    play_or_refuse(game, turn);
    played(color, turn);
  }
}

void play_moves(Game& game, std::string_view moves, const ai::ThinkRequest& request,
                const WorkContext& context) {
  const std::vector turns = split(moves, ";\n");
  for (std::size_t at = 0; at < turns.size(); ++at) {
    if (trimmed(turns[at]).empty()) continue;
    play_ai_turns(game, request, [](Cell, const Turn&) {});
    context.report(ratio(at, turns.size()));
    play_or_refuse(game, at_place(fmt::format("turn {}", game.played() + 1), [&] {
                     return parse_gestures(
                         game, turns[at],
                         context.part(ratio(at, turns.size()), ratio(at + 1, turns.size())));
                   }));
  }
}

Document document_of(const Game& game) {
  const Standing& standing = game.standing();
  Document banked(Document::Form::Object);
  for (int player = 0; player < game.settings().players; ++player)
    banked.add(name_of(player_color(player)), standing.seats[player].banked);
  return object_with({{"result", result_text(standing.result)},
                      {"to_move", standing.result ? Document() : name_of(standing.color_to_move())},
                      {"turns", game.played()},
                      {"banked", banked},
                      {"population", document_of(standing.population)},
                      {"width", game.settings().size.width},
                      {"height", game.settings().size.height},
                      {"rule", to_string(game.settings().automaton.rule)},
                      {"checksum", fmt::format("{:016x}", standing.checksum)}});
}

}  // namespace golad::commands
