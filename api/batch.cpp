#include <golad/batch.h>

#include <algorithm>

#include "api/support.h"
#include "commands/options/game_options.h"
#include "core/ai/small/small_game.h"
#include "core/base/arithmetic.h"

namespace golad::v1 {

struct Batch::State {
  /// With the seed of the next game to be dealt.
  Settings settings;
  std::vector<ai::SmallGame> games{};
  std::optional<cpu::Kernel> kernel{};

  ai::SmallGame deal() {
    ai::SmallGame game(settings);
    ++settings.seed;
    return game;
  }
};

namespace {

void read_actions(const std::int32_t* numbers, std::int64_t count, std::int64_t width,
                  std::vector<Action>& actions) {
  const auto point_at = [side = static_cast<std::int32_t>(width)](std::int32_t cell) {
    return Point{cell % side, cell / side};
  };
  actions.clear();
  for (; count > 0; --count, numbers += 3) {
    if (numbers[0] == -1) continue;
    actions.push_back(
        numbers[1] == -1 && numbers[2] == -1
            ? Action::kill(point_at(numbers[0]))
            : Action::birth(point_at(numbers[0]), point_at(numbers[1]), point_at(numbers[2])));
  }
}

}  // namespace

Batch::Batch(std::int64_t count, const Options& options) {
  guarded([&] {
    constexpr double kBytesForGame = 2048;
    if (count < 1 || static_cast<double>(count) * kBytesForGame > memory_limit())
      throw BadInput("a batch has at least one game, and at most one for each 2 KiB of memory");
    commands::GameOptions game;
    commands::OptionTable table;
    add_game_options(table, game, false);
    table.read(options);
    state_ = std::make_unique<State>(State{game.settings()});
    state_->games.reserve(count);
    while (std::ssize(state_->games) < count) state_->games.push_back(state_->deal());
    state_->kernel =
        ai::kernel_for(state_->settings.automaton.rule, state_->settings.players, false);
  });
}

Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

std::int64_t Batch::count() const { return std::ssize(state_->games); }

Region Batch::bounds() const { return region_of(Rect::of(state_->settings.size)); }

void Batch::read(std::uint8_t* cells) const {
  const auto [width, height] = state_->settings.size;
  std::fill_n(cells, count() * width * height, 0);
  for (const ai::SmallGame& game : state_->games) {
    const ai::SmallBoard& board = game.board();
    for (int x = 0; x < board.width; ++x) {
      for (auto live = board.planes[0][x] | board.planes[1][x]; live != 0; live &= live - 1) {
        const int y = std::countr_zero(live);
        cells[y * width + x] = index_of(board.at(ai::square_at(x, y)));
      }
    }
    cells += width * height;
  }
}

void Batch::read_standings(Standing* standings) const {
  const auto narrow = [](std::int64_t count) {
    return static_cast<std::int32_t>(std::min<std::int64_t>(count, INT32_MAX));
  };
  for (const ai::SmallGame& game : state_->games) {
    const golad::Standing& now = game.standing();
    *standings++ = {now.result ? -1 : now.mover,
                    now.result ? index_of(now.result->winner.value_or(Cell::Dead)) - 1 : -1,
                    now.result ? 0 : narrow(now.actions_held(state_->settings)),
                    narrow(game.turns())};
  }
}

void Batch::play(const std::int32_t* actions, std::int64_t actions_per_game,
                 const Progress& progress) {
  constexpr std::int64_t kGamesPerReport = 1024;
  const Settings& settings = state_->settings;
  std::vector<Action> turn;
  const auto for_each_turn = [&](const auto& use) {
    for (std::int64_t index = 0; index < count(); ++index) {
      ai::SmallGame& game = state_->games[index];
      if (game.standing().result) continue;
      read_actions(actions + 3 * actions_per_game * index, actions_per_game, settings.size.width,
                   turn);
      use(index, game);
    }
  };
  for_each_turn([&](std::int64_t index, const ai::SmallGame& game) {
    if (const std::optional foul = game.check(turn, settings))
      throw IllegalTurn("game " + std::to_string(index) + ": " + to_string(*foul));
  });
  std::int64_t played = 0;
  for_each_turn([&](std::int64_t index, ai::SmallGame& game) {
    if (++played % kGamesPerReport == 0) context_of(progress).report(ratio(index, count()));
    game.play(turn, settings, *state_->kernel);
  });
}

std::int64_t Batch::restart_finished() {
  std::int64_t dealt = 0;
  for (ai::SmallGame& game : state_->games) {
    if (!game.standing().result) continue;
    game = guarded([&] { return state_->deal(); });
    ++dealt;
  }
  return dealt;
}

}  // namespace golad::v1
