#include "core/timeline/timeline.h"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "core/base/vector_of.h"
#include "core/universe/long_run.h"

namespace golad {
namespace {

constexpr double kApproachSeconds = 0.02;
constexpr double kSliceSeconds = 0.006;

/// Keyframes lie this many times their own cost apart, so that they slow stepping little. They lie
/// closer where that is affordable and lets a step back feel immediate.
constexpr double kReplayPerPacking = 16;
constexpr double kLeastReplayPerPacking = 3;
constexpr double kImmediateReplaySeconds = 0.05;
constexpr double kLeastReplaySeconds = 0.02;
constexpr double kGuessedPackingSecondsPerCell = 3e-10;

/// A line this long has every generation counted, and each doubling of it every other one.
constexpr std::uint64_t kFullyCounted = 4096;
constexpr std::size_t kMostCountsPerEra = 16384;
/// A larger board is counted only between passes, as single generations would be too slow.
constexpr double kLargestFullyCountedBoard = 1 << 19;

double seconds_between_keyframes(double packing) {
  const double usual = std::max(kLeastReplaySeconds, kReplayPerPacking * packing);
  const bool can_be_immediate = kLeastReplayPerPacking * packing <= kImmediateReplaySeconds;
  return can_be_immediate ? std::min(usual, kImmediateReplaySeconds) : usual;
}

std::size_t bytes_of(const Edit& edit) {
  constexpr std::size_t kEraBytes = 512;
  return edit.bytes + kEraBytes;
}

}  // namespace

Timeline::Timeline(Universe start, std::optional<Soup> soup)
    : board_(std::move(start)),
      origin_{board_.shape(), board_.shape().board_bounds() ? soup : std::nullopt, {}} {
  if (!origin_.soup) origin_.cells = board_.keep();
  Era& era = eras_.emplace_back();
  era.edit =
      origin_.soup ? edits::restore_soup(origin_.shape, *soup) : edits::restore(origin_.cells);
  era.start = era.reached = generation();
  edit_bytes_ = bytes_of(era.edit);
  // A universe that leaps has no rows to pack.
  packing_seconds_ = board_.leaps() ? kLeastReplaySeconds / kReplayPerPacking
                                    : kGuessedPackingSecondsPerCell * board_.size().cells();
  reset_pace();
  observe();
}

void Timeline::reset_pace() { pace_ = Pace(kSliceSeconds, board_.natural_step()); }

void Timeline::move_to(Universe universe) {
  board_ = std::move(universe);
  reset_pace();
}

Generation Timeline::end_of(std::size_t place) const {
  return place + 1 < line_.size() ? eras_[line_[place + 1]].start : last();
}

bool Timeline::approach(Generation target) {
  target = std::max(std::min(target, kLastGeneration), first());
  const Stopwatch watch;
  if (target != generation()) jump_towards(target, target < generation());
  apply_due_edits();
  while (generation() < target) {
    step_towards(target);
    if (watch.seconds() > kApproachSeconds) break;
  }
  return generation() == target;
}

void Timeline::go_to(Generation target, const WorkContext& context) {
  Generation from = generation();
  while (!approach(target)) {
    from = std::min(from, generation());
    context.report(ratio(generation() - from, target - from));
  }
}

void Timeline::jump_towards(Generation target, bool must) {
  const auto after = std::partition_point(
      line_.begin(), line_.end(), [&](std::size_t era) { return eras_[era].start <= target; });
  std::size_t place = after - line_.begin();
  const Keyframes::Entry* frame = nullptr;
  while (frame == nullptr && place > (must ? 0 : place_)) {
    --place;
    frame = keyframes_.latest({line_[place], std::min(target, end_of(place))});
  }
  const Generation kept = frame != nullptr ? frame->first.generation : first();
  if (!must && kept <= generation() + pace_.generations()) return;
  apply(frame != nullptr ? frame->second : eras_.front().edit);
  if (frame != nullptr) replay_seconds_ = 0;
  board_.set_generation(kept);
  place_ = place;
}

std::uint64_t Timeline::generations_between_counts() const {
  const std::uint64_t least =
      board_.size().cells() <= kLargestFullyCountedBoard ? 1 : 4 * board_.natural_step();
  return whole_passes(
      board_.natural_step(),
      std::max(least, std::bit_floor(2 * (generation() - first()) / kFullyCounted)));
}

void Timeline::step_towards(Generation target) {
  const bool is_new = generation() == last();
  // One that leaps is counted only where it lands.
  const Generation next_count =
      board_.leaps()
          ? target
          : std::max(generation() + 1, eras_[line_.back()].populations.back().generation +
                                           generations_between_counts());
  const Generation next_stop =
      is_new ? std::min({next_count, watch_.next_look().value_or(target), target}) : end_of(place_);
  const RunResult slice = take_slice(board_, pace_, std::min(target, next_stop) - generation());
  replay_seconds_ += slice.seconds;
  if (slice.generations == 0) return;
  const Generation stop = generation();
  if (is_new) eras_[line_.back()].reached = stop;
  if (is_new && (stop == next_stop || board_.leaps())) observe();
  apply_due_edits();
  // One that is made on arrival would keep the user waiting, who may only have stepped back.
  if (is_new || stop < target) keep_keyframe_if_due();
}

void Timeline::apply(const Edit& edit) {
  const Stopwatch watch;
  const Size size = board_.size();
  const std::uint64_t pass = board_.natural_step();
  edit.apply(board_);
  replay_seconds_ += watch.seconds();
  if (board_.size() != size || board_.natural_step() != pass) reset_pace();
}

void Timeline::apply_due_edits() {
  for (; place_ + 1 < line_.size() && end_of(place_) == generation(); ++place_) {
    apply(eras_[line_[place_ + 1]].edit);
  }
}

void Timeline::observe() {
  Era& era = eras_[line_.back()];
  era.populations.push_back({generation(), board_.population()});
  if (era.populations.size() > kMostCountsPerEra)
    era.populations = thinned(era.populations, kMostCountsPerEra / 2);
  if (era.fate) return;
  era.fate = watch_.look(board_);
  if (era.fate) watch_ = {};
}

void Timeline::keep_keyframe_if_due() {
  // One close ahead, from an earlier time through here, serves as well.
  const auto* known = keyframes_.latest({line_[place_], generation() + pace_.generations()});
  if (known != nullptr && known->first.generation >= generation()) replay_seconds_ = 0;
  if (replay_seconds_ >= seconds_between_keyframes(packing_seconds_)) keep_keyframe();
}

void Timeline::keep_keyframe() {
  const Stopwatch watch;
  Edit restore = edits::restore(board_.keep());
  // One that a busy machine held up must not leave a long gap after it.
  packing_seconds_ += (std::min(watch.seconds(), 2 * packing_seconds_) - packing_seconds_) / 4;
  replay_seconds_ = 0;
  if (edit_bytes_ + restore.bytes > budget_) return;
  keyframes_.add({line_[place_], generation()}, std::move(restore));
  thin();
}

void Timeline::set_budget(std::size_t bytes) {
  budget_ = bytes;
  thin();
}

void Timeline::thin() {
  keyframes_.thin(budget_ - std::min(budget_, edit_bytes_), first(), generation(),
                  [&](Moment moment) {
                    const auto era = std::lower_bound(line_.begin(), line_.end(), moment.era);
                    return era != line_.end() && *era == moment.era &&
                           moment.generation <= end_of(era - line_.begin());
                  });
}

void Timeline::edit(Edit edit, bool joins) {
  apply(edit);
  const std::size_t index = line_.back() + 1;
  for (; eras_.size() > index; eras_.pop_back()) edit_bytes_ -= bytes_of(eras_.back().edit);
  keyframes_.erase_from(index);
  edit_bytes_ += bytes_of(edit);
  eras_.push_back({std::move(edit),
                   joins && index > 1,
                   ++revisions_,
                   line_[place_],
                   generation(),
                   generation(),
                   {},
                   {}});
  line_.resize(++place_);
  line_.push_back(index);
  watch_ = {};
  observe();
  keep_keyframe_if_due();
  thin();
}

void Timeline::switch_line(std::size_t tip, Generation target) {
  std::vector<std::size_t> old_line = std::exchange(line_, {tip});
  while (line_.back() > 0) line_.push_back(eras_[line_.back()].parent);
  std::reverse(line_.begin(), line_.end());
  try {
    jump_towards(target, true);
  } catch (const std::exception&) {
    line_ = std::move(old_line);
    throw;
  }
  watch_ = {};
  go_to(target);
}

void Timeline::undo() {
  std::size_t era = line_.back();
  if (era == 0) return;
  while (eras_[era].joins) --era;
  switch_line(era - 1, eras_[era].start);
}

void Timeline::redo() {
  std::size_t era = line_.back() + 1;
  if (era == eras_.size()) return;
  while (era + 1 < eras_.size() && eras_[era + 1].joins) ++era;
  switch_line(era, eras_[era].start);
}

std::string Timeline::next_undo() const { return eras_[line_.back()].edit.name; }

std::string Timeline::next_redo() const {
  return line_.back() + 1 < eras_.size() ? eras_[line_.back() + 1].edit.name : "";
}

PopulationLog Timeline::populations() const {
  PopulationLog all;
  for (std::size_t place = 0; place < line_.size(); ++place) {
    for (const DatedPopulation& count : eras_[line_[place]].populations) {
      if (place + 1 < line_.size() && count.generation >= end_of(place)) break;
      all.push_back(count);
    }
  }
  return all;
}

std::vector<DatedEdit> Timeline::edits(std::size_t skipped) const {
  return vector_of(std::span(line_).subspan(std::min(skipped + 1, line_.size())),
                   [&](std::size_t index) {
                     const Era& era = eras_[index];
                     return DatedEdit{era.start, era.edit, era.joins, era.revision};
                   });
}

Universe Timeline::start() const {
  Universe copy({Board({1, 1}, 1), {}, first(), board_.notes()});
  eras_.front().edit.apply(copy);
  return copy;
}

std::vector<Generation> Timeline::edited_generations() const {
  std::vector<Generation> generations;
  for (std::size_t place = 0; place + 1 < line_.size(); ++place) {
    if (generations.empty() || generations.back() != end_of(place)) {
      generations.push_back(end_of(place));
    }
  }
  return generations;
}

std::optional<Fate> Timeline::fate() const {
  const std::optional<Fate>& fate = eras_[line_[place_]].fate;
  return fate && fate->since <= generation() ? fate : std::nullopt;
}

}  // namespace golad
