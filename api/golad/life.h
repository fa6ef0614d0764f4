#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

namespace golad {

/// A finite board of Life in one to four colors, stepped on the CPU.
///
/// board.h has one on any backend. Later releases only add to this class. One thread uses
/// an object at a time. What cannot be done throws `std::runtime_error` with a line that names the
/// cause, or `std::bad_alloc`, and leaves the board as it was.
class [[gnu::visibility("default")]] Life {
 public:
  /// On a board of one color, live cells are red. Gray is born of a tie, and takes two colors.
  enum class Color : std::uint8_t { Dead, Red, Blue, Green, Yellow, Gray };

  /// All dead, under B3/S23 with dead edges.
  Life(std::int64_t width, std::int64_t height, int colors = 2);
  /// The soup that `golad run --random` makes.
  [[nodiscard]] static Life random(std::int64_t width, std::int64_t height, int colors = 2,
                                   double density = 0.5, std::uint64_t seed = 1);
  /// A pattern in any format that `golad run` reads, placed as it does, with its rule.
  /// One that is too large for a board opens on the infinite plane. Coordinates are then the
  /// file's own, from -2^61 on, both sides are 2^62, and a count stops at 2^64 - 1.
  [[nodiscard]] static Life open(const std::filesystem::path& file);
  [[nodiscard]] static Life parse(const std::string& pattern);

  /// One that has been moved from can only be assigned to.
  Life(Life && other) noexcept;
  Life& operator=(Life&& other) noexcept;
  ~Life();

  [[nodiscard]] std::int64_t width() const;
  [[nodiscard]] std::int64_t height() const;
  [[nodiscard]] int colors() const;
  [[nodiscard]] std::uint64_t generation() const;

  [[nodiscard]] std::string rule() const;
  /// Such as "B36/S23" or "HighLife", without a board's suffix. A Generations rule, such as
  /// "345/2/4", takes a board of one color. Its dying cells read as dead.
  void set_rule(const std::string& rule);
  /// Whether the board is a torus.
  [[nodiscard]] bool wraps() const;
  void set_wraps(bool wraps);

  /// (0,0) is the top left.
  [[nodiscard]] Color at(std::int64_t x, std::int64_t y) const;
  void set(std::int64_t x, std::int64_t y, Color color);

  /// On all cores, if the board is large. Many generations at once are far quicker than singly.
  void step(std::uint64_t generations = 1);

  [[nodiscard]] std::uint64_t population() const;
  /// Of a live color.
  [[nodiscard]] std::uint64_t population(Color color) const;
  /// Of the size and the cells, as `golad run` reports it.
  [[nodiscard]] std::uint64_t checksum() const;
  /// As .rle, .rle.gz, .cells or .png, whole or not at all.
  void save(const std::filesystem::path& file) const;

 private:
  struct State;
  explicit Life(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace golad
