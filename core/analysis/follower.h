#pragma once

#include "core/analysis/objects/ash.h"
#include "core/analysis/specimen.h"
#include "core/base/progress.h"

namespace golad::analysis {

inline constexpr std::uint64_t kUsualGenerations = 1'000'000;
inline constexpr std::uint64_t kMostGenerations = 100'000'000;

/// What became of a pattern.
struct Ending {
  enum class Kind : std::uint8_t {
    /// Only `ash` is left, which may be nothing. This is proved.
    Settled,
    /// It has its first form again, somewhere.
    Returned,
    /// It has long gained cells at a steady rate.
    Growing,
    /// It has far more cells than it had.
    Exploded,
    Unknown
  };

  Kind kind = Kind::Unknown;
  /// For how many it was followed.
  std::uint64_t generations = 0;
  /// A multiple of that of the growth, or of a settled board.
  std::uint64_t period = 0;
  /// On the plane.
  Ash ash = {};
};

/// Runs patterns of one shape until it can tell how they end. docs/analysis.md has the method.
class Follower {
 public:
  explicit Follower(const Shape& shape, bool has_gray = false);
  explicit Follower(const Specimen& specimen);

  /// A pattern with more cells than this, and four times as many as at first, has exploded.
  std::size_t fewest_of_explosion = 50'000;

  enum class Until : std::uint8_t { Settled, SettledOrReturned };

  /// Leaves `run` where it stopped.
  [[nodiscard]] Ending follow(const Spots& start, std::uint64_t most_generations, Until until,
                              const Progress& progress);
  /// After how many generations the pattern that it followed last was first as it ends.
  [[nodiscard]] std::uint64_t time_to_settle(const Spots& start, const Ending& ending,
                                             const Progress& progress);

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] Run& run() { return *run_; }
  /// Not under B0.
  [[nodiscard]] Catalog& catalog();

 private:
  /// When to look again on the plane, in strides.
  struct Plan {
    std::size_t sifting = 0;
    std::size_t growth = 0;
    std::uint64_t longest_period = 0;
  };

  [[nodiscard]] std::size_t strides() const { return counts_.size() - 1; }
  [[nodiscard]] std::optional<Ending> look_at_plane(Plan& plan);
  [[nodiscard]] std::optional<Ending> look_at_board(Spots& earlier);
  [[nodiscard]] std::optional<Ending> try_sifting(Plan& plan);
  [[nodiscard]] std::uint64_t last_unlike_the_end(const Ending& ending) const;

  Shape shape_;
  bool has_gray_;
  std::unique_ptr<Run> run_;
  std::optional<Catalog> catalog_;
  /// Of its spots, after each stride.
  std::vector<std::int64_t> counts_;
};

/// Tells `progress` how much of it is done.
void advance(Run& run, std::uint64_t generations, const Progress& progress);

}  // namespace golad::analysis
