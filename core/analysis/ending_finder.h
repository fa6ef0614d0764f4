#pragma once

#include "core/analysis/objects/ash.h"
#include "core/analysis/specimen.h"
#include "core/platform/work_context.h"

namespace golad::analysis {

inline constexpr std::uint64_t kUsualGenerations = 1'000'000;
inline constexpr std::uint64_t kMostGenerations = 100'000'000;

/// What became of a pattern.
struct PatternEnding {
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
  /// A multiple of that of the growth, or of all that has settled, as a whole.
  std::uint64_t period = 0;
  /// On the plane, and elsewhere if no piece is near an edge. `period` is then 0.
  Ash ash = {};
  /// How far all that has settled moves in that period. On a board it is always back in its place.
  Point shift = {};
};

/// Runs patterns of one shape until it can tell how they end. docs/analysis.md has the method.
class EndingFinder {
 public:
  explicit EndingFinder(const Shape& shape, bool has_gray = false, Generation start = {});
  explicit EndingFinder(const Specimen& specimen);

  /// A pattern with more cells than this, and four times as many as at first, has exploded.
  std::size_t fewest_of_explosion = 50'000;

  enum class Until : std::uint8_t { Settled, SettledOrReturned };

  /// Leaves `run` where it stopped.
  [[nodiscard]] PatternEnding follow(const Spots& start, std::uint64_t most_generations,
                                     Until until, const WorkContext& context);
  /// After how many generations the pattern that it followed last was first as it ends.
  [[nodiscard]] std::uint64_t time_to_settle(const Spots& start, const PatternEnding& ending,
                                             const WorkContext& context);

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] SpotStepper& run() { return *run_; }
  /// How far the run's pattern lies from `earlier`, which is uncolored, if it has that form again
  /// and will do the same from there. On a board it must be back in its place.
  [[nodiscard]] std::optional<Point> shift_from(const Spots& earlier) const;
  [[nodiscard]] FormRule form_rule() const;
  /// Not under literal B0, nor on triangles.
  [[nodiscard]] Catalog& catalog();

 private:
  /// When to look again, in strides.
  struct Schedule {
    std::size_t sifting = 0;
    std::size_t growth = 0;
    std::uint64_t longest_period = 0;
    /// For a sifting that does not wait for the population to repeat.
    std::size_t blind_sifting = 0;
  };

  [[nodiscard]] std::unique_ptr<SpotStepper> make_run() const;
  [[nodiscard]] std::size_t strides() const { return counts_.size() - 1; }
  [[nodiscard]] std::uint64_t generations() const { return kStride * strides(); }
  [[nodiscard]] std::optional<PatternEnding> look_at_plane(Schedule& plan,
                                                           const WorkContext& context);
  [[nodiscard]] std::optional<PatternEnding> look_at_whole(Spots& earlier);
  [[nodiscard]] bool has_returned(const Spots& start, const Spots& form,
                                  const WorkContext& context);
  [[nodiscard]] std::optional<PatternEnding> try_sifting(Schedule& plan,
                                                         const WorkContext& context);
  [[nodiscard]] std::optional<PatternEnding> sift_blindly(const WorkContext& context);
  [[nodiscard]] std::uint64_t last_unlike_the_end(const PatternEnding& ending) const;

  Shape shape_;
  bool has_gray_;
  Generation start_;
  std::unique_ptr<SpotStepper> run_;
  std::optional<Catalog> catalog_;
  /// Of its spots, after each stride.
  std::vector<std::int64_t> counts_;
  /// Whether the pattern is known to have come near an edge or a seam.
  bool has_touched_edge_ = false;
};

/// Tells `context` how much of it is done.
void advance(SpotStepper& run, std::uint64_t generations, const WorkContext& context);

}  // namespace golad::analysis
