#include "commands/run/report.h"
#include "core/game/game_walk.h"
#include "web/embed/playback.h"

namespace golad::embed {
namespace {

using commands::Document;

/// Far less than a game's usual share, since a page may hold many.
constexpr double kKeyframeBytes = 32 << 20;
constexpr std::size_t kMostMarkedActions = 256;

class GamePlayback final : public Playback {
 public:
  GamePlayback(const Record& record, const LoadStepper& load, const WorkContext& context)
      : settings_(record.settings),
        walk_(record, load, kKeyframeBytes, {kSecondsOfASlice, 1}, context) {
    renew_board();
  }

  [[nodiscard]] std::uint64_t step() const override { return walk_.step(); }
  [[nodiscard]] std::uint64_t last_step() const override { return walk_.last_step(); }
  [[nodiscard]] std::uint64_t step_in(Generation generation) const override {
    return walk_.step_in(generation.number());
  }
  [[nodiscard]] std::uint64_t step_after(std::uint64_t turns) const override {
    return walk_.step_after(turns);
  }

  void approach(std::uint64_t wanted) override {
    walk_.approach(wanted);
    renew_board();
  }

  [[nodiscard]] const Universe& board() const override { return *board_; }

  [[nodiscard]] Document game_status() const override {
    const std::size_t played = walk_.turns_played();
    const std::optional<Result>& result = walk_.history().standings[played].result;
    return commands::object_with(
        {{"played", played},
         {"turns", walk_.history().turns.size()},
         {"isBetweenTurns", walk_.is_between_turns()},
         {"stepsInTurn", settings_.generations_per_turn + 1},
         {"outcome", result ? headline(*result) + ". " + std::string(explanation(*result)) : ""},
         {"marks", marks()}});
  }

  [[nodiscard]] Document report() const override {
    const std::size_t played = walk_.turns_played();
    const Standing& standing = walk_.history().standings[played];
    return commands::object_with(
        commands::document_of(RunReport(*board_, walk_.run())),
        {{"turns", played},
         {"result", result_text(standing.result)},
         {"to_move", commands::only_if(!standing.result, name_of(standing.color_to_move()))}});
  }

 private:
  /// The cells that this step's actions have changed, if it made any.
  [[nodiscard]] Document marks() const {
    Document cells(Document::Form::List);
    const std::size_t played = walk_.turns_played();
    if (step() != step_after(played) + 1) return cells;
    const std::span actions = walk_.history().turns[played].actions;
    for (const Action& action : actions.first(std::min(actions.size(), kMostMarkedActions))) {
      for (const Point cell : action.cells())
        cells.parts.push_back(commands::object_with({{"x", cell.x}, {"y", cell.y}}));
    }
    return cells;
  }

  /// A universe remembers counts and pictures, which a change through the position makes stale.
  void renew_board() {
    board_.emplace(std::shared_ptr<Stepper>(std::shared_ptr<void>(), &walk_.stepper()),
                   Shape{settings_.size, settings_.players, settings_.automaton},
                   Generation(walk_.generation()), settings_.notes);
  }

  Settings settings_;
  GameWalk walk_;
  std::optional<Universe> board_;
};

}  // namespace

std::unique_ptr<Playback> play_game(const Record& record, const LoadStepper& load,
                                    const WorkContext& context) {
  return std::make_unique<GamePlayback>(record, load, context);
}

}  // namespace golad::embed
