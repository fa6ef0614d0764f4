#include "tests/support/games.h"

#include "core/game/gestures/gestures.h"
#include "core/io/text.h"

namespace golad {

Settings settings_on(std::string_view rows, std::string_view preset_name) {
  Settings settings = preset(preset_name);
  settings.start_from(board_of(rows, kMaxColors));
  return settings;
}

Settings conquest_on(std::int64_t side, int players) {
  Settings settings = preset("conquest");
  settings.size = {side, side};
  settings.players = players;
  preset_named("conquest").refit(settings);
  return settings;
}

void play(Game& game, std::string_view turns) {
  for (const std::string_view turn : split(turns, ";"))
    play_or_refuse(game, parse_gestures(game, turn));
}

Board board_in(const Game& game) { return game.position().read(game.position().bounds()); }

Settings random_settings(Random& random) {
  Settings settings;
  settings.size = {random.between(4, 70), random.between(4, 20)};
  settings.automaton = {
      parse_rule(std::array{"Life", "HighLife", "B34/S0234"}[random.between(0, 2)]).rule,
      static_cast<Edges>(random.between(0, 1))};
  settings.players = static_cast<int>(random.between(2, 4));
  settings.passing = static_cast<Passing>(random.between(0, 2));
  settings.actions_per_turn = random.between(1, 3);
  settings.generations_per_turn = random.between(1, 4);
  settings.round_limit = random.between(0, 1) * random.between(2, 9);
  settings.limit_result = static_cast<LimitResult>(random.between(0, 1));
  settings.repetition_draws = random.between(0, 1) == 1;
  settings.clock_seconds = random.between(0, 1) * 600;
  settings.bonus_seconds = random.between(0, 5);
  settings.start = static_cast<StartKind>(random.between(0, 1));
  settings.density = static_cast<double>(random.between(30, 60)) / 97;
  settings.seed = random.bits();
  return settings;
}

void stage_at_random(Game& game, Random& random) {
  const Size size = game.settings().size;
  const auto point = [&] {
    return Point{random.between(0, size.width - 1), random.between(0, size.height - 1)};
  };
  const std::int64_t fewest = game.settings().passing == Passing::Forbidden ? 1 : 0;
  const std::int64_t wanted = random.between(fewest, game.actions_left());
  for (int tries = 0; std::ssize(game.staged()) < (tries < 300 ? wanted : fewest); ++tries) {
    static_cast<void>(game.stage(tries % 20 == 19 ? Action::kill(point())
                                                  : Action{point(), std::array{point(), point()}}));
  }
}

void play_at_random(Game& game, Random& random, int turns) {
  for (; turns > 0 && !game.standing().result; --turns) {
    stage_at_random(game, random);
    ASSERT_FALSE(game.end_turn(random.between(0, 900)));
  }
}

}  // namespace golad
