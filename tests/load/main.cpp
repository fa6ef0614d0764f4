// golad-net-bench PORT GAMES SECONDS [SIDE]: small games at a turn a second each, on a server at
// that port of this machine. With SIDE, two AIs play conquest on such a board beside them.
// golad-net-bench PORT flood SECONDS: small games beside an address that does all that it may.

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <set>
#include <utility>

#include "core/base/random.h"
#include "core/game/record.h"
#include "core/game/setup/presets.h"
#include "core/io/value_parsers.h"
#include "core/platform/clock.h"
#include "core/platform/serving.h"
#include "net/client/client.h"
#include "tests/load/measuring.h"

namespace golad::net {
namespace {

constexpr std::size_t kDifferentGames = 16;
constexpr double kSecondsForLastTurns = 10;

/// Random kills on the web preset's board, which leave the game open to the last.
Record script_of(Random& random, std::size_t turns) {
  for (;;) {
    Settings settings = preset("web");
    settings.seed = random.bits();
    settings.automaton.edges = Edges::Wrap;
    Game game(settings, cpu_loader(1));
    while (!game.standing().result && game.played() < turns) {
      const Point cell{random.between(0, 15), random.between(0, 15)};
      static_cast<void>(game.play({Turn::Kind::Play, {Action::kill(cell)}, {}, 0}));
    }
    if (!game.standing().result) return record_of(game);
  }
}

class Load {
 public:
  Load(const Address& server, std::size_t games, std::size_t turns) : turns_(turns) {
    Random random(1);
    while (scripts_.size() < kDifferentGames) scripts_.push_back(script_of(random, turns));
    for (std::size_t game = 0; game < games; ++game) {
      for (const std::optional<Link>& link :
           host(server, scripts_[game % kDifferentGames].settings).seats)
        seat(*link);
      phases_.push_back(static_cast<double>(random.between(0, 999'999)) / 1e6);
    }
    std::ranges::sort(phases_);
    while (welcomes_ < players_.size()) take_news(steady_seconds() + 1);
  }

  void watch(const Link& link) {
    seat(link);
    while (welcomes_ < players_.size()) take_news(steady_seconds() + 1);
  }

  /// A turn counts from when it was due, even if the one before kept it waiting.
  std::vector<double> play() {
    start_ = steady_seconds();
    for (std::size_t turn = 0; turn < turns_; ++turn) {
      for (std::size_t game = 0; game < phases_.size(); ++game) {
        while (steady_seconds() < due(game, turn)) take_news(due(game, turn));
        Player& mover = players_[2 * game + turn % 2];
        mover.owed = turn + 1;
        move_if_due(2 * game + turn % 2);
      }
    }
    const double end = steady_seconds() + kSecondsForLastTurns;
    while (delays_.size() < turns_ * phases_.size() && steady_seconds() < end) take_news(end);
    if (delays_.size() < turns_ * phases_.size()) throw Failure("some turns never arrived");
    return delays_;
  }

  [[nodiscard]] std::size_t turns_watched() const { return players_.back().seen; }

 private:
  struct Player {
    Client client;
    /// Turns, each counted from the start: those that have come, are due and have been sent.
    std::size_t seen = 0;
    std::size_t owed = 0;
    std::size_t sent = 0;
  };

  void seat(const Link& link) {
    const auto wake = [this, number = players_.size()] {
      const std::lock_guard lock(mutex_);
      with_news_.insert(number);
      news_.notify_one();
    };
    players_.push_back({Client(link, "", {wake})});
  }

  [[nodiscard]] double due(std::size_t game, std::size_t turn) const {
    return start_ + phases_[game] + static_cast<double>(turn);
  }

  void move_if_due(std::size_t number) {
    Player& player = players_[number];
    if (player.seen % 2 != number % 2 || player.seen >= player.owed || player.seen < player.sent)
      return;
    player.client.send(Play{static_cast<std::int64_t>(player.seen),
                            to_string(scripts_[number / 2 % kDifferentGames].turns[player.seen])});
    player.sent = player.seen + 1;
  }

  void take_news(double until) {
    std::unique_lock lock(mutex_);
    news_.wait_for(lock, std::chrono::duration<double>(until - steady_seconds()),
                   [&] { return !with_news_.empty(); });
    const std::set<std::size_t> numbers = std::exchange(with_news_, {});
    lock.unlock();
    for (const std::size_t number : numbers) {
      while (const std::optional reply = players_[number].client.poll()) take(number, *reply);
    }
  }

  void take(std::size_t number, const Reply& reply) {
    if (const auto* refused = std::get_if<Refused>(&reply)) throw Failure(refused->reason);
    welcomes_ += std::holds_alternative<Welcome>(reply) ? 1 : 0;
    if (!std::holds_alternative<Played>(reply)) return;
    const std::size_t turn = players_[number].seen++;
    if (number / 2 >= phases_.size() || turn % 2 == number % 2) return;
    delays_.push_back(steady_seconds() - due(number / 2, turn));
    move_if_due(number);
  }

  std::size_t turns_;
  std::vector<Record> scripts_;
  std::vector<double> phases_;
  std::vector<double> delays_;
  std::size_t welcomes_ = 0;
  double start_ = 0;
  std::mutex mutex_;
  std::condition_variable news_;
  std::set<std::size_t> with_news_;
  /// Two for each game, and then any watcher.
  std::deque<Player> players_;
};

Settings huge_game(std::int64_t side) {
  Settings settings = preset("conquest");
  settings.size = {side, side};
  preset_named("conquest").refit(settings);
  settings.ai = {Level::Expert, Level::Expert};
  return settings;
}

void run(const std::vector<std::string>& arguments) {
  if (arguments.size() < 3 || arguments.size() > 4)
    throw BadInput("it takes PORT GAMES SECONDS [SIDE], or PORT flood SECONDS");
  const Address server{false, "127.0.0.1",
                       static_cast<std::uint16_t>(parse_count(arguments[0], 1, 65'535))};
  if (arguments[1] == "flood")
    return measure_beside_flood(server, static_cast<double>(parse_count(arguments[2], 1, 120)));
  const std::size_t games = parse_count(arguments[1], 1, 100'000);
  static_cast<void>(allow_open_files(2 * static_cast<std::int64_t>(games) + 100));
  Load load(server, games, parse_count(arguments[2], 1, 120));
  const bool has_huge_game = arguments.size() == 4;
  if (has_huge_game)
    load.watch(
        host(server, huge_game(static_cast<std::int64_t>(parse_count(arguments[3], 64, 65'536))))
            .watch);
  const std::vector delays = load.play();
  fmt::print("{} turns in {} games reached the opponent within: {}\n", delays.size(), games,
             describe_delays(delays));
  if (has_huge_game) fmt::print("The huge game made {} turns meanwhile.\n", load.turns_watched());
}

}  // namespace
}  // namespace golad::net

int main(int count, char** arguments) {
  try {
    golad::net::run({arguments + 1, arguments + count});
  } catch (const std::exception& error) {
    std::fputs((std::string("golad-net-bench: ") + error.what() + '\n').c_str(), stderr);
    return 1;
  }
}
