#include <fmt/core.h>

#include "core/io/text.h"
#include "net/client/replica.h"
#include "viewer/app/state/command_table.h"
#include "viewer/app/state/files.h"
#include "viewer/game/state/puzzle_session.h"
#include "viewer/game/state/tutorial.h"

namespace golad::viewer {
namespace {

GameModel& model(App& app) { return app.game_model(); }
const GameSnapshot& game(App& app) { return model(app).game(); }
GameSession& session(App& app) { return model(app).session(); }
// Each is null in a session of another kind.
LessonSession* lesson(App& app) { return model(app).session_as<LessonSession>(); }
OnlineSession* online(App& app) { return model(app).session_as<OnlineSession>(); }

bool is_behind_live_game(App& app) { return session(app).is_live() && session(app).looks_back(); }

CommandState end_turn_state(App& app) {
  const GameSnapshot& now = game(app);
  const auto* puzzle = model(app).session_as<PuzzleSession>();
  const bool is_stuck =
      puzzle != nullptr ? puzzle->stage() != PuzzleSession::Stage::Open
                        : lesson(app) != nullptr && lesson(app)->is_failed() && now.staged.empty();
  const bool goes_on = !now.standing.result && !is_stuck;
  CommandState state{.is_offered = goes_on && !is_behind_live_game(app),
                     .key_always_works = goes_on};
  if (session(app).is_live() && !model(app).can_act()) {
    state.is_enabled = false;
    state.label = now.seating->seat ? "Waiting…" : "Watching";
    state.tip = "";
  } else if (puzzle != nullptr && puzzle->is_answering()) {
    state.is_enabled = state.key_always_works = false;
    state.label = "Waiting…";
  } else if (session(app).is_ai_to_move()) {
    state.is_primary = session(app).is_ai_held();
    state.label = state.is_primary ? "Play on" : "Pause the AI";
  } else if (session(app).is_analysis()) {
    state.label = now.staged.empty() ? "Try a pass" : "Try this turn";
  } else if (!now.staged.empty()) {
    // A pass is seldom what a player wants, so only a turn with actions lights the button.
    state.is_primary = true;
  } else if (!now.birth && now.settings.passing != Passing::Forbidden) {
    state.label = now.settings.passing == Passing::Bank ? "Pass and bank" : "Pass";
  }
  return state;
}

CommandState swap_state(App& app) {
  return {.is_offered = model(app).can_act() && game(app).standing.may_swap(game(app).settings)};
}

CommandState undo_turn_state(App& app) {
  const GameSnapshot& now = game(app);
  return {.is_enabled = now.birth || !now.staged.empty() || now.played > session(app).given_turns(),
          .key_always_works = true,
          .tip = session(app).is_live() && session(app).player_to_resign()
                     ? "The last click, or else ask to take your last turn back ({})"
                     : "The last click, or else the last turn ({})"};
}

void ask_to_resign(App& app) {
  const std::string_view color = name_of(player_color(*session(app).player_to_resign()));
  app.ask(ConfirmDialog{
      fmt::format("Resign as {}?", color), "", {{"Resign", [&app] { session(app).resign(); }}}});
}

CommandState resign_state(App& app) {
  return {.is_offered = !session(app).is_practice() && !game(app).has_ended,
          .is_enabled = session(app).player_to_resign().has_value()};
}

CommandState rematch_state(App& app) {
  const OnlineSession* remote = online(app);
  if (!game(app).standing.result || session(app).is_practice()) return {.is_offered = false};
  if (remote == nullptr) return {.is_primary = !app.state_of(CommandId::PlayNextRank).is_offered};
  return {.is_offered = remote->seat() && !remote->state().rematch && !remote->state().offer,
          .is_primary = true,
          .tip = "From the same start, with sides changed"};
}

void leave_analysis(App& app) {
  model(app).thread().act([](TurnEditor& editor) {
    const bool was_variation = editor.game().variation_start().has_value();
    editor.leave_variation();
    if (!was_variation) editor.go_to(editor.game().turns().size());
  });
}

CommandState leave_analysis_state(App& app) {
  return {.is_offered = session(app).is_analysis(),
          .is_primary = true,
          .label = game(app).variation_start ? "" : "Back to the result"};
}

CommandState keep_variation_state(App& app) {
  // The turns of a game on a server are not this viewer's to replace.
  return {.is_offered = game(app).variation_start && online(app) == nullptr};
}

std::vector<CommandRow> turn_commands() {
  using enum CommandId;
  return {{EndTurn, "End the turn|End turn", "Enter",
           [](App& app) {
             if (!model(app).strikes().drop_tapped_aim()) session(app).end_turn();
           },
           end_turn_state, "{}"},
          {ActAtCursor, "Act at the cursor", "Space",
           [](App& app) {
             model(app).cursor ? model(app).click(*model(app).cursor, Pointer::Keys)
                               : model(app).move_cursor({});
           }},
          {SwapSides, "Swap sides", "", [](App& app) { session(app).swap_sides(); }, swap_state,
           "Take over red's cells, and give red yours"},
          {UndoTurn, "Undo", "Ctrl-Z Backspace", [](App& app) { session(app).undo(); },
           undo_turn_state},
          {RedoTurn, "Redo", "Ctrl-Y Ctrl-Shift-Z",
           [](App& app) { model(app).thread().act(&TurnEditor::redo); },
           [](App& app) {
             return CommandState{.is_offered = !session(app).is_practice(),
                                 .is_enabled = game(app).undone > 0,
                                 .key_always_works = true};
           },
           "{}"},
          {PreviewTurn, "Preview the turn|Preview", "P",
           [](App& app) { model(app).previews = !model(app).previews; },
           [](App& app) { return CommandState{.is_checked = model(app).previews}; },
           "The board as this turn will leave it ({})"},
          {Resign, "Resign", "", ask_to_resign, resign_state},
          {Rematch, "Rematch", "", play_again, rematch_state},
          {LeaveVariation, "Back to the game", "", leave_analysis, leave_analysis_state,
           "The game is kept as it was played"},
          {KeepVariation, "Keep these turns", "",
           [](App& app) { model(app).thread().keep_variation(); }, keep_variation_state,
           "In place of the rest of the game"}};
}

bool has_offer(App& app) { return online(app) != nullptr && online(app)->state().offer; }
bool may_offer(App& app) { return online(app) != nullptr && !has_offer(app); }

template <bool kAccepts>
void answer_offer(App& app) {
  online(app)->send(net::Answer{online(app)->state().offer->what, kAccepts});
}

CommandState accept_state(App& app) {
  return {.is_offered = has_offer(app) && net::is_asked(online(app)->state(), online(app)->seat()),
          .is_primary = true};
}

CommandState decline_state(App& app) {
  if (accept_state(app).is_offered) return {};
  const bool has_agreed =
      has_offer(app) && online(app)->seat() &&
      std::ranges::count(online(app)->state().offer->agreed, *online(app)->seat()) > 0;
  return {.is_offered = has_agreed, .name = "Withdraw", .label = "Withdraw"};
}

CommandState go_to_rematch_state(App& app) {
  return {.is_offered =
              game(app).standing.result && online(app) != nullptr && online(app)->state().rematch,
          .is_primary = true};
}

std::vector<CommandRow> online_commands() {
  using enum CommandId;
  return {{BackToLiveGame, "Back to the game", "",
           [](App& app) { model(app).go_to(game(app).turns.size()); },
           [](App& app) {
             return CommandState{.is_offered = is_behind_live_game(app), .is_primary = true};
           }},
          {GoToRematch, "Go to the rematch", "",
           [](App& app) { online(app)->goes_to_rematch = true; }, go_to_rematch_state},
          {OfferDraw, "Offer a draw", "",
           [](App& app) { online(app)->send(net::Offer{net::Proposal::Draw}); },
           [](App& app) {
             return CommandState{.is_offered = may_offer(app) && session(app).is_live(),
                                 .is_enabled = resign_state(app).is_enabled};
           }},
          {AcceptOffer, "Accept", "", answer_offer<true>, accept_state},
          {DeclineOffer, "Decline", "", answer_offer<false>, decline_state},
          {Invite, "Invite…", "", ask<InvitationDialog>, offered_if<may_offer>,
           "The links to this game"}};
}

template <Brush kBrush>
CommandRow brush_command(CommandId id, const char* words, const char* tip,
                         std::string_view keys = "") {
  return {id,
          words,
          keys,
          [](App& app) { model(app).tools().brush = kBrush; },
          [](App& app) {
            return CommandState{.is_enabled = game(app).is_large() && (kBrush != Brush::Stamp ||
                                                                       model(app).tools().stamp()),
                                .is_checked = model(app).tools().brush == kBrush};
          },
          tip};
}

template <Transform kTransform>
CommandRow stamp_command(CommandId id, const char* words, std::string_view keys) {
  return {id,
          words,
          keys,
          [](App& app) { model(app).tools().turn_stamp(kTransform); },
          [](App& app) {
            return CommandState{.is_enabled = model(app).tools().brush == Brush::Stamp,
                                .key_always_works = true};
          },
          "Turn the stamp ({})"};
}

StrikeTool& strikes(App& app) { return model(app).strikes(); }

template <int kStep>
CommandRow strike_amount_command(CommandId id, const char* words, std::string_view keys) {
  return {id, words, keys,
          [](App& app) { model(app).set_strike_amount(strikes(app).amount() + kStep); },
          [](App& app) {
            const std::int64_t amount = strikes(app).amount() + kStep;
            return CommandState{.is_enabled = game(app).is_large() && model(app).can_act() &&
                                              amount >= 1 && amount <= strikes(app).most_amount()};
          }};
}

std::vector<CommandRow> strike_commands() {
  using enum CommandId;
  return {
      strike_amount_command<-1>(SmallerStrike, "Strike with less|–1", "-"),
      strike_amount_command<1>(LargerStrike, "Strike with more|+1", "+ ="),
      {NextStrikeMark, "Next place to strike|Next place", "N",
       [](App& app) { model(app).aim_at_next_mark(); },
       [](App& app) { return CommandState{.is_enabled = !strikes(app).survey().marks.empty()}; },
       "Aim at each place where a strike would pay ({})"},
      {CommitStrike, "Strike it", "", [](App& app) { strikes(app).commit(); },
       [](App& app) {
         const bool is_aimed = strikes(app).awaits_commit();
         return CommandState{.is_enabled = is_aimed, .is_primary = is_aimed};
       },
       "Make the strike that is aimed"}};
}

std::vector<CommandRow> large_board_commands() {
  using enum CommandId;
  return {
      {NextBrush, "Next tool", "B", [](App& app) { model(app).tools().next_brush(); },
       [](App& app) { return CommandState{.is_enabled = game(app).is_large()}; }},
      brush_command<Brush::Strike>(
          StrikeBrush, "Strike",
          "A click spends actions on the kills and births\nthat gain most around it ({})", "S"),
      brush_command<Brush::Stamp>(StampBrush, "Stamp",
                                  "A click gives birth to a whole shape, and pays with "
                                  "cells\nthat you can spare."),
      brush_command<Brush::Kill>(
          KillBrush, "Kill",
          "A drag kills opponents' cells. A click zooms in, or acts on one cell."),
      brush_command<Brush::Plant>(
          LineBrush, "Line", "A drag gives birth along the line, and pays with your cells nearby"),
      stamp_command<Transform::TurnRight>(TurnStampRight, "Turn the stamp right|Turn##stamp",
                                          "> ."),
      stamp_command<Transform::TurnLeft>(TurnStampLeft, "Turn it left", "< ,"),
      stamp_command<Transform::FlipAcross>(FlipStampAcross, "Flip it left to right", "X"),
      stamp_command<Transform::FlipDown>(FlipStampDown, "Flip it top to bottom", "Y"),
      {StampFromFile, "From a file…", "", ask_for_stamp},
      minimap_command()};
}

constexpr std::string_view kHintsAreOff = "The host has turned hints off";

CommandState hint_state(App& app) {
  return {.is_offered = lesson(app) == nullptr,
          .is_enabled = model(app).can_hint(),
          .label = model(app).ai_threads().hint ? "Take it" : "Hint",
          .tip = std::string(session(app).is_live() && !session(app).allows_advice() ? kHintsAreOff
                             : game(app).notes.is_rated && !game(app).has_ended
                                 ? "Show a good turn. The game is then not rated ({})"
                                 : "Show a good turn, and then take it ({})")};
}

void switch_ratings(App& app) {
  if (session(app).is_live() && !session(app).allows_advice())
    return app.inbox().announce(std::string(kHintsAreOff) + '.');
  if (model(app).is_solvable()) model(app).shows_ratings = !model(app).shows_ratings;
  if (const auto why = solver::why_not_solvable(game(app).settings))
    app.inbox().announce(capitalized(*why) + '.');
}

CommandState solve_state(App& app) {
  return {.is_offered = model(app).is_solvable(),
          .key_always_works = true,
          .is_checked = model(app).shows_ratings};
}

CommandState review_state(App& app) {
  CommandState state{.is_offered = game(app).has_ended && !game(app).variation_start &&
                                   session(app).allows_advice(),
                     .key_always_works = true};
  if (const auto& review = model(app).ai_threads().review) {
    state.is_enabled = !review->swings.empty();
    state.label = state.is_enabled ? fmt::format("Next swing (of {})", review->swings.size())
                                   : "No turn swung the game";
    state.tip = "{}";
  }
  return state;
}

std::vector<CommandRow> advice_commands() {
  using enum CommandId;
  return {{Hint, "Hint, then take it", "H", [](App& app) { model(app).hint(); }, hint_state},
          {Solve, "Solve a small board|Solve", "S", switch_ratings, solve_state,
           "Show which moves win, draw or lose, and in how many turns ({})"},
          {Review, "Review the game", "R", [](App& app) { model(app).review(); }, review_state,
           "Find the turns where it swung ({})"},
          switch_command<&Preferences::evaluation_bar>(ShowEvaluation, "Evaluation bar", "")};
}

void ask_to_host(App& app) {
  model(app).thread().consult([&app](const Game& open) {
    app.inbox().post([&app, record = record_of(open)] { app.ask(HostDialog{record}); });
  });
}

CommandState host_state(App& app) {
  return {.is_offered = model(app).session_as<LocalSession>() != nullptr,
          .is_enabled = !game(app).has_ended};
}

std::vector<CommandRow> game_file_commands() {
  using enum CommandId;
  return {
      {HostGame, "Play on over a network…", "", ask_to_host, host_state},
      open_command(),
      library_command(),
      {SaveGame, "Save…", "Ctrl-S", ask_to_save_game},
      {FilmGame, "Save a film…", "", ask_for_film_of_game, film_command_state},
      {CopyGame, "Copy the game", "Ctrl-C", [](App& app) { app.copy_game(); }},
      {CopyRecord, "Copy as a full record", "Ctrl-Shift-C", [](App& app) { app.copy_game(true); }},
      {CopyGameLink, "Copy as a link", "", [](App& app) { share_game(app, Sharing::Link); },
       offered_if<can_share_game>},
      {CopyGameHtml, "Share in a web page", "", [](App& app) { share_game(app, Sharing::Html); },
       offered_if<can_share_game>},
      {PasteInGame, "Paste a game, link or stamp|Paste a game", "Ctrl-V", paste_command().run},
      {GameToSandbox, "Take this position to the sandbox", "",
       [](App& app) { app.game_to_sandbox(); }}};
}

CommandState visit_state(App& app) {
  const std::size_t places = model(app).recent_places();
  const std::size_t visited = model(app).visited_place();
  return {.is_enabled = places > 0,
          .key_always_works = true,
          .label = visited > 0 ? fmt::format("{} of {}", visited, places) : ""};
}

std::vector<CommandRow> game_view_commands() {
  using enum CommandId;
  return {
      {ZoomGameIn, "Zoom in", "]", [](App& app) { model(app).camera().glide_at_center(2); }},
      {ZoomGameOut, "Zoom out", "[", [](App& app) { model(app).camera().glide_at_center(0.5); }},
      {FitGame, "Fit the board|Fit", "F", [](App& app) { model(app).fit(); }, always,
       "The whole board ({})"},
      {VisitLastTurn, "Visit the last turn|Last turn", "L",
       [](App& app) { model(app).visit_last_turn(); }, visit_state,
       "Go to each place where the others acted ({})"},
      {ReplayTurns, "Replay it|Replay", "A", [](App& app) { model(app).replay_last_turns(); },
       [](App& app) {
         return CommandState{.is_enabled = !game(app).recent.empty(), .key_always_works = true};
       },
       "See their last turns again ({})"},
      switch_command<&Preferences::mute>(Mute, "Mute sounds|Mute", "")};
}

}  // namespace

std::vector<Menu> game_menus() {
  return {{"Turn", 0, {turn_commands()}},
          {"Training", {}, {training_commands()}},
          {"Online", {}, {online_commands()}},
          {"On a large board", 1, {large_board_commands(), strike_commands()}},
          {"Advice", 0, {advice_commands()}},
          {"File", 1, {game_file_commands(), quit_commands()}},
          {"View", 2, {game_view_commands(), scale_commands()}},
          help_menu(1)};
}

}  // namespace golad::viewer
