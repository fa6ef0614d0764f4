#pragma once

#include <golad/common.h>

#include <filesystem>
#include <memory>

namespace golad::v1 {

/// Cells that evolve, on a finite board or the infinite plane, and on any backend.
///
/// Every way to make one takes the options rule, rules, edges, colors, backend, device and threads.
/// Under a rule table, a cell is the number of its state.
class GOLAD_API Board {
 public:
  /// It has as many colors as the cells need. On the plane, their top left is (0,0).
  Board(const std::uint8_t* cells, std::int64_t width, std::int64_t height,
        const Options& options = {});
  /// Also takes size, density, seed and symmetry, and is the soup of `golad run --random`.
  [[nodiscard]] static Board random(const Options& options = {}, const Progress& progress = {});
  // These also take size, and place a pattern as `golad run` does: with no board stated, on the
  // plane.
  [[nodiscard]] static Board open(const std::filesystem::path& file, const Options& options = {},
                                  const Progress& progress = {});
  /// A text in any format that a file may have, or an apgcode.
  [[nodiscard]] static Board parse(const std::string& pattern, const Options& options = {},
                                   const Progress& progress = {});
  [[nodiscard]] static Board built_in(const std::string& name, const Options& options = {});

  Board(const Board& other);
  Board(Board&& other) noexcept;
  Board& operator=(Board other) noexcept;
  ~Board();

  /// x, y, width, height, rule, edges, colors, generation, backend and device. On the plane the
  /// first four are `live_bounds`.
  [[nodiscard]] Facts facts() const;
  /// What the user should know of how its file was read, such as that it looks cut short.
  [[nodiscard]] std::vector<std::string> warnings() const;
  /// red, blue, green, yellow, gray, dying and total.
  [[nodiscard]] Facts population() const;
  [[nodiscard]] std::uint64_t generation() const;
  /// All of a board, and on the plane `live_bounds`.
  [[nodiscard]] Region bounds() const;
  [[nodiscard]] Region live_bounds() const;
  [[nodiscard]] std::uint64_t checksum() const;

  /// The dying cells of a Generations rule read as dead.
  void read(Region region, std::uint8_t* cells) const;
  /// The board gains the colors that they bring.
  void write(Region region, const std::uint8_t* cells);
  void set_rule(const std::string& rule);

  /// Many generations at once are far quicker than singly. If it is cancelled, the board stays at
  /// the generation that it has reached.
  void step(std::uint64_t generations = 1, const Progress& progress = {});

  /// In the format that the name ends in, whole or not at all.
  void save(const std::filesystem::path& file, const Progress& progress = {}) const;
  /// RLE, or a macrocell for a plane of over a million cells.
  [[nodiscard]] std::string text() const;
  /// The bytes of a PNG file, about `side` pixels across.
  [[nodiscard]] std::string picture(int side = 512) const;
  /// Saves a film of the coming generations as .gif, .mp4 or .webm, and leaves this board as it is.
  /// It takes the options of `golad film` that time and draw the film, and gives its keys.
  Facts film(const std::filesystem::path& file, const Options& options = {},  // NOLINT(*nodiscard)
             const Progress& progress = {}) const;

  // These follow the cells as they are, between this board's edges if it has any, for so many
  // generations at most.

  /// The keys of `golad identify`.
  [[nodiscard]] Facts identify(std::uint64_t generations = 1'000'000,
                               const Progress& progress = {}) const;
  /// The objects of `golad census`, each with the count of each owner and settled_at; the commonest
  /// first. Throws `Failed` unless the cells settle.
  [[nodiscard]] Table census(std::uint64_t generations = 1'000'000,
                             const Progress& progress = {}) const;

  struct State;

 private:
  explicit Board(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace golad::v1
