#pragma once

#include <golad/common.h>

#include <filesystem>
#include <memory>
#include <optional>

namespace golad::v1 {

/// A turn that the AI would play.
struct Advice {
  std::string turn;
  /// Each player's, to win after it.
  std::vector<double> chances;
};

/// A game and its turns. Players count from 0, which is red. A turn is written as in a record:
/// "kill 3,4", "birth 1,1 2,2 3,3", several joined by " + ", "pass", "swap" or "resign". No clock
/// runs.
class GOLAD_API Game {
 public:
  /// The options are preset, backend, device, threads, and the settings of a record.
  explicit Game(const Options& options = {}, const Progress& progress = {});
  /// A record or an iOS string. The options are backend, device and threads.
  [[nodiscard]] static Game open(const std::filesystem::path& file, const Options& options = {},
                                 const Progress& progress = {});
  [[nodiscard]] static Game parse(const std::string& record, const Options& options = {},
                                  const Progress& progress = {});

  /// Both play all turns again.
  [[nodiscard]] Game copy(const Progress& progress = {}) const;
  Game(const Game& other);
  Game(Game&& other) noexcept;
  Game& operator=(Game other) noexcept;
  ~Game();

  /// The keys of `golad play`, with actions, players, and the population of each color.
  [[nodiscard]] Facts facts() const;
  /// Nothing once the game is over.
  [[nodiscard]] std::optional<int> to_move() const;
  [[nodiscard]] Region bounds() const;
  void read(Region region, std::uint8_t* cells) const;
  [[nodiscard]] std::vector<std::string> turns() const;

  /// Each kill and birth that may follow the actions of `begun` in this turn, with a birth's
  /// sacrifices in reading order; then "pass" and "swap" where they are whole turns. Throws
  /// `InvalidInput` if there are over 5,000,000.
  [[nodiscard]] std::vector<std::string> legal_actions(const std::string& begun = "") const;
  /// The plain actions of a turn that has gestures in it, such as "strike 900,120 10 + stamp seed
  /// 300,410".
  [[nodiscard]] std::string actions_of(const std::string& turn,
                                       const Progress& progress = {}) const;
  /// The few places where a strike would pay, the best first: x, y, actions, and the gain in cells
  /// of lead.
  [[nodiscard]] Table targets(const Progress& progress = {}) const;
  /// The turn may have gestures. If it is cancelled, the game is as it was.
  void play(const std::string& turn, const Progress& progress = {});
  /// Takes the last turn back for good.
  void undo();

  /// The options are level, seconds, nodes, seed and threads. With nodes alone, the answer repeats.
  [[nodiscard]] Advice think(const Options& options = {}, const Progress& progress = {}) const;
  /// For a board of up to 5x5: every turn with its value ("win", "draw" or "loss"), plies, and a
  /// caveat if repetition may change those; the best first.
  [[nodiscard]] Table solve(const Progress& progress = {}) const;

  [[nodiscard]] std::string record() const;
  /// The game for .golad, an iOS string for .txt, and otherwise the board.
  void save(const std::filesystem::path& file) const;
  /// The bytes of a PNG file, about `side` pixels across.
  [[nodiscard]] std::string picture(int side = 320) const;
  /// Saves a film of all turns as .gif, .mp4 or .webm. It takes the options of `golad film` that
  /// time and draw the film, and gives its keys.
  Facts film(const std::filesystem::path& file, const Options& options = {},  // NOLINT(*nodiscard)
             const Progress& progress = {}) const;

 private:
  struct State;
  explicit Game(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace golad::v1
