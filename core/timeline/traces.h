#pragma once

#include <unordered_map>

#include "core/analysis/spots.h"
#include "core/timeline/timeline.h"

namespace golad {

/// What each cell of a timeline has been before. That takes a look at every generation, so it has a
/// board of its own, which may lag.
class Traces {
 public:
  enum class Kind : std::uint8_t {
    /// For how long each live cell has been live.
    Ages,
    /// All cells that have ever been live.
    Trails
  };

  /// Cells that are older look no different.
  static constexpr std::uint64_t kOldest = 64;

  explicit Traces(Kind kind) : kind_(kind) {}

  [[nodiscard]] Kind kind() const { return kind_; }
  /// Works for about so long to catch up with the timeline, which must always be the same one.
  /// Says whether there is more to do.
  bool follow(const Timeline& timeline, double seconds);
  /// Why they are not whole, or empty.
  [[nodiscard]] std::string shortfall(const Timeline& timeline) const;

  /// `picture` shows `region` of the timeline's present board, with a pixel for each `block`.
  void tint(const Timeline& timeline, Rect region, std::int64_t block, const Palette& palette,
            Picture& picture) const;

 private:
  static constexpr int kSide = 16;

  /// In generations from `since_`, plus one.
  struct Mark {
    /// When it was born: for the first time in a trail, and for the last in an age.
    std::uint32_t born : 29 = 0;
    std::uint32_t color : 3 = 0;
    std::uint32_t last_seen = 0;
  };
  using MarkBlock = std::array<Mark, std::size_t{kSide} * kSide>;

  void take_in_edits(const Timeline& timeline);
  void forget();
  void apply_due_edits();
  void mark_live_cells();
  [[nodiscard]] std::uint32_t stamp_of(Generation generation) const;
  [[nodiscard]] bool is_behind(const Timeline& timeline) const;

  Kind kind_;
  std::optional<Universe> board_;
  std::vector<DatedEdit> edits_;
  std::uint64_t revision_ = 0;
  std::size_t applied_ = 0;

  /// Of the generations from this one up to the board's own.
  Generation since_;
  std::unordered_map<Point, MarkBlock, analysis::HashOfPlaces> blocks_;
  bool is_overfull_ = false;
};

}  // namespace golad
