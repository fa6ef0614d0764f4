#include "core/universe/hashlife/future_task.h"

#include "core/universe/hashlife/squares.h"

namespace golad::hashlife {
namespace {

/// One of the four blocks of 2×2 in a block of 3×3.
Quad corner_of_nine(const Id* nine, std::size_t which) {
  const Id* first = nine + which / 2 * 3 + which % 2;
  return {first[0], first[1], first[3], first[4]};
}

Quad quad_at(const Id* four) { return {four[0], four[1], four[2], four[3]}; }

}  // namespace

FutureTask::FutureTask(const LeapPlan& plan, std::vector<Id> nodes, int level)
    : plan_(plan), frames_(level + 1), level_(level) {
  for (const Id id : nodes) node(id).mark.store(kClaimed, std::memory_order_relaxed);
  frames_[level].queue = std::move(nodes);
}

FutureTask::~FutureTask() {
  for (const Frame& frame : frames_) {
    for (const Id id : frame.queue) node(id).mark.store(kUnknown, std::memory_order_relaxed);
    for (const Id id : frame.batch) node(id).mark.store(kUnknown, std::memory_order_relaxed);
  }
}

bool FutureTask::can_move() {
  if (is_finished()) return false;
  std::vector<Id>& awaited = frames_[level_].awaited;
  const FutureMark known = plan_.mark_at(level_ - 1);
  while (!awaited.empty() && node(awaited.back()).mark.load(std::memory_order_acquire) == known)
    awaited.pop_back();
  return awaited.empty();
}

std::size_t FutureTask::move(LookupBatch& lookups) {
  Frame& frame = frames_[level_];
  switch (frame.stage) {
    case Stage::BetweenBatches:
      take_batch(frame);
      if (level_ == plan_.lowest_level()) return finish_from_leaves(frame, lookups);
      find_nines(frame, lookups);
      break;
    case Stage::NeedsNine:
      if (plan_.log_step_at(level_) < level_ - 2) return finish_from_nines(frame, lookups);
      find_fours(frame, lookups);
      break;
    case Stage::NeedsFour:
      return finish_from_fours(frame, lookups);
  }
  descend(frame, lookups.sharing());
  return 0;
}

Quad FutureTask::futures_of(const Quad& nodes) const {
  return {node(nodes[0]).future, node(nodes[1]).future, node(nodes[2]).future,
          node(nodes[3]).future};
}

void FutureTask::take_batch(Frame& frame) {
  const auto first =
      frame.queue.end() - static_cast<std::ptrdiff_t>(std::min(frame.queue.size(), kNodesAtOnce));
  frame.batch.assign(first, frame.queue.end());
  frame.queue.erase(first, frame.queue.end());
}

void FutureTask::find_nines(Frame& frame, LookupBatch& lookups) {
  for (const Id id : frame.batch) {
    for (const Id part : node(id).parts) plan_.forest.prefetch_node(part);
  }
  frame.squares.resize(9 * frame.batch.size());
  Id* nine = frame.squares.data();
  for (const Id id : frame.batch) {
    const Quad parts = node(id).parts;
    const Quad& nw = node(nine[0] = parts[0]).parts;
    const Quad& ne = node(nine[2] = parts[1]).parts;
    const Quad& sw = node(nine[6] = parts[2]).parts;
    const Quad& se = node(nine[8] = parts[3]).parts;
    lookups.join({nw[1], ne[0], nw[3], ne[2]}, nine[1]);
    lookups.join({nw[2], nw[3], sw[0], sw[1]}, nine[3]);
    lookups.join({nw[3], ne[2], sw[1], se[0]}, nine[4]);
    lookups.join({ne[2], ne[3], se[0], se[1]}, nine[5]);
    lookups.join({sw[1], se[0], sw[3], se[2]}, nine[7]);
    nine += 9;
  }
  lookups.finish_joins();
  frame.stage = Stage::NeedsNine;
}

void FutureTask::find_fours(Frame& frame, LookupBatch& lookups) {
  // The fours take the place of nines that have been read.
  for (std::size_t at = 0; at < frame.batch.size(); ++at) {
    std::array<Id, 9> later{};
    for (std::size_t which = 0; which < 9; ++which)
      later[which] = node(frame.squares[9 * at + which]).future;
    for (std::size_t which = 0; which < 4; ++which)
      lookups.join(corner_of_nine(later.data(), which), frame.squares[4 * at + which]);
  }
  lookups.finish_joins();
  frame.squares.resize(4 * frame.batch.size());
  frame.stage = Stage::NeedsFour;
}

/// Claims those of the frame's squares that nobody has, and goes down to work on them.
void FutureTask::descend(Frame& frame, Sharing sharing) {
  const FutureMark known = plan_.mark_at(level_ - 1);
  std::array<Id, 9 * kNodesAtOnce> unknown;  // NOLINT(*member-init): filled as far as it is used
  std::size_t count = 0;
  for (const Id id : frame.squares) {
    unknown[count] = id;
    count += static_cast<std::size_t>(node(id).mark.load(std::memory_order_acquire) != known) &
             static_cast<std::size_t>(id != kEmpty);
  }
  std::vector<Id>& queue = frames_[level_ - 1].queue;
  queue.reserve(count);
  for (const Id id : std::span(unknown.data(), count)) {
    FutureMark mark = node(id).mark.load(std::memory_order_acquire);
    if (mark != known && mark != kClaimed && replace_word(node(id).mark, mark, kClaimed, sharing))
      queue.push_back(id);
  }
  frame.awaited.assign(unknown.data(), unknown.data() + count);
  if (!queue.empty()) --level_;
}

std::size_t FutureTask::finish_from_leaves(Frame& frame, LookupBatch& lookups) {
  std::array<Quad, kNodesAtOnce> quads;  // NOLINT(*member-init): filled as far as it is used
  std::array<Id, kNodesAtOnce> futures;  // NOLINT(*member-init)
  std::ranges::transform(frame.batch, quads.begin(), [&](Id id) { return node(id).parts; });
  plan_.leaves.step(lookups, {quads.data(), frame.batch.size()}, 1 << plan_.log_step_at(level_),
                    futures.data());
  return finish(frame, futures.data());
}

/// In a short step the nine have gone all the way, so the four are only cut down to their centers.
std::size_t FutureTask::finish_from_nines(Frame& frame, LookupBatch& lookups) {
  const std::size_t count = 4 * frame.batch.size();
  std::array<Quad, 4 * kNodesAtOnce> fours;  // NOLINT(*member-init): filled as far as it is used
  std::array<Id, 4 * kNodesAtOnce> centers;  // NOLINT(*member-init)
  std::array<Id, kNodesAtOnce> futures;      // NOLINT(*member-init)
  for (std::size_t at = 0; at < count; ++at)
    fours[at] = futures_of(corner_of_nine(&frame.squares[at / 4 * 9], at % 4));
  if (level_ - 1 == plan_.lowest_level()) {
    plan_.leaves.step(lookups, {fours.data(), count}, 0, centers.data());
  } else {
    for (std::size_t at = 0; at < count; ++at)
      lookups.join(inner_parts(plan_.forest, fours[at]), centers[at]);
    lookups.finish_joins();
  }
  for (std::size_t at = 0; at < frame.batch.size(); ++at)
    lookups.join(quad_at(&centers[4 * at]), futures[at]);
  lookups.finish_joins();
  return finish(frame, futures.data());
}

std::size_t FutureTask::finish_from_fours(Frame& frame, LookupBatch& lookups) {
  std::array<Id, kNodesAtOnce> futures;  // NOLINT(*member-init): filled as far as it is used
  for (std::size_t at = 0; at < frame.batch.size(); ++at)
    lookups.join(futures_of(quad_at(&frame.squares[4 * at])), futures[at]);
  lookups.finish_joins();
  return finish(frame, futures.data());
}

std::size_t FutureTask::finish(Frame& frame, const Id* futures) {
  const FutureMark known = plan_.mark_at(level_);
  for (const Id id : frame.batch) {
    node(id).future = *futures++;
    node(id).mark.store(known, std::memory_order_release);
  }
  const std::size_t count = frame.batch.size();
  frame.batch.clear();
  frame.stage = Stage::BetweenBatches;
  if (frame.queue.empty()) ++level_;
  return count;
}

std::optional<FutureTask> FutureTask::split() {
  // Fewer nodes would not keep the waits for memory overlapping in both tasks.
  constexpr std::size_t kFewestNodes = 16;
  for (int level = static_cast<int>(frames_.size()) - 1; level >= level_; --level) {
    std::vector<Id>& queue = frames_[level].queue;
    if (queue.size() < kFewestNodes) continue;
    const auto middle = queue.begin() + std::ssize(queue) / 2;
    FutureTask part(plan_, std::vector(queue.begin(), middle), level);
    queue.erase(queue.begin(), middle);
    return part;
  }
  return std::nullopt;
}

void FutureTask::list_squares(std::vector<Id>& squares) const {
  for (const Frame& frame : frames_) {
    squares.insert(squares.end(), frame.queue.begin(), frame.queue.end());
    squares.insert(squares.end(), frame.batch.begin(), frame.batch.end());
    if (frame.stage == Stage::BetweenBatches) continue;
    for (const Id id : frame.squares) {
      squares.push_back(id);
      if (node(id).has_future()) squares.push_back(node(id).future);
    }
  }
}

}  // namespace golad::hashlife
