#include "core/timeline/keyframes.h"

#include <cmath>
#include <limits>
#include <vector>

namespace golad {
namespace {

/// However small they are, since thinning looks at each.
constexpr std::size_t kMostKeyframes = 4096;

double distance(Generation a, Generation b) { return static_cast<double>(a > b ? a - b : b - a); }

}  // namespace

void Keyframes::add(Moment moment, Edit restore) {
  Edit& kept = frames_[moment];
  bytes_ += restore.bytes - kept.bytes;
  kept = std::move(restore);
}

Keyframes::Frames::iterator Keyframes::erase(Frames::iterator frame) {
  bytes_ -= frame->second.bytes;
  return frames_.erase(frame);
}

void Keyframes::erase_from(std::size_t era) {
  for (auto frame = frames_.lower_bound({era, {}}); frame != frames_.end();) frame = erase(frame);
}

const Keyframes::Entry* Keyframes::latest(Moment moment) const {
  auto frame = frames_.upper_bound(moment);
  if (frame == frames_.begin()) return nullptr;
  --frame;
  return frame->first.era == moment.era ? &*frame : nullptr;
}

void Keyframes::thin(std::size_t budget, Generation first, Generation now,
                     const std::function<bool(Moment)>& is_on_line) {
  const auto too_many = [&] { return bytes_ > budget || frames_.size() > kMostKeyframes; };
  std::vector<Frames::iterator> line;
  for (auto frame = frames_.begin(); frame != frames_.end() && too_many();) {
    if (is_on_line(frame->first)) {
      line.push_back(frame++);
    } else {
      frame = erase(frame);
    }
  }
  while (too_many()) {
    std::size_t cheapest = 0;
    double least_loss = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < line.size(); ++index) {
      const Generation at = line[index]->first.generation;
      const Generation before = index > 0 ? line[index - 1]->first.generation : first;
      const bool is_last = index + 1 == line.size();
      // The last one also serves all that is still to come.
      const double gap = is_last ? 2 * distance(std::max(at, now), before)
                                 : distance(line[index + 1]->first.generation, before);
      const double loss = gap / std::sqrt(1 + gap + distance(at, now));
      if (loss < least_loss) {
        least_loss = loss;
        cheapest = index;
      }
    }
    erase(line[cheapest]);
    line.erase(line.begin() + static_cast<std::ptrdiff_t>(cheapest));
  }
}

}  // namespace golad
