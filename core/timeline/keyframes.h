#pragma once

#include <functional>
#include <map>

#include "core/timeline/edits.h"

namespace golad {

/// A point of a timeline: a generation of one of its eras, after the edit that began the era.
struct Moment {
  std::size_t era = 0;
  Generation generation;

  friend constexpr auto operator<=>(Moment, Moment) = default;
};

/// Packed boards from which to step to any later moment.
class Keyframes {
 public:
  using Entry = std::pair<const Moment, Edit>;

  void add(Moment moment, Edit restore);
  /// Forgets those of this era and all later ones.
  void erase_from(std::size_t era);
  /// The last one of the moment's era that is not after it, or null.
  [[nodiscard]] const Entry* latest(Moment moment) const;
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  /// Drops those that are missed least until the rest fit: first the ones off the line that leads
  /// from `first` through `now`, then where they lie thickest for their distance from `now`.
  void thin(std::size_t budget, Generation first, Generation now,
            const std::function<bool(Moment)>& is_on_line);

 private:
  using Frames = std::map<Moment, Edit>;

  Frames::iterator erase(Frames::iterator frame);

  Frames frames_;
  std::size_t bytes_ = 0;
};

}  // namespace golad
