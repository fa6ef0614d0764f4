#include "core/universe/hashlife/future_task.h"

#include "core/universe/hashlife/squares.h"

namespace golad::hashlife {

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

void FutureTask::take_batch(Frame& frame) {
  const auto first =
      frame.queue.end() - static_cast<std::ptrdiff_t>(std::min(frame.queue.size(), kNodesAtOnce));
  frame.batch.assign(first, frame.queue.end());
  frame.queue.erase(first, frame.queue.end());
}

void FutureTask::find_nines(Frame& frame, LookupBatch& lookups) {
  const QuadNode* const nodes = plan_.forest.nodes();
  for (const Id id : frame.batch) {
    for (const Id part : nodes[id].parts) nodes[part].prefetch();
  }
  const std::span quads = lookups.quads(5 * frame.batch.size());
  Quad* quad = quads.data();
  for (const Id id : frame.batch) {
    const Quad& parts = nodes[id].parts;
    const Quad nw = nodes[parts[0]].parts;
    const Quad ne = nodes[parts[1]].parts;
    const Quad sw = nodes[parts[2]].parts;
    const Quad se = nodes[parts[3]].parts;
    *quad++ = {nw[1], ne[0], nw[3], ne[2]};
    *quad++ = {nw[2], nw[3], sw[0], sw[1]};
    *quad++ = {nw[3], ne[2], sw[1], se[0]};
    *quad++ = {ne[2], ne[3], se[0], se[1]};
    *quad++ = {sw[1], se[0], sw[3], se[2]};
  }
  Id* between = lookups.ids();
  lookups.join_all(quads, between);
  frame.nines.resize(9 * frame.batch.size());
  Id* nine = frame.nines.data();
  for (const Id id : frame.batch) {
    const Quad& parts = nodes[id].parts;
    for (const Id square : {parts[0], between[0], parts[1], between[1], between[2], between[3],
                            parts[2], between[4], parts[3]})
      *nine++ = square;
    between += 5;
  }
  frame.stage = Stage::NeedsNine;
}

/// Gives the parts of the four, which are the futures of the nine.
void FutureTask::gather_fours(const Frame& frame, Quad* quad) const {
  const QuadNode* const nodes = plan_.forest.nodes();
  for (std::size_t first = 0; first < frame.nines.size(); first += 9) {
    std::array<Id, 9> later{};
    for (std::size_t at = 0; at < 9; ++at) later[at] = nodes[frame.nines[first + at]].future;
    for (const std::size_t at : {0, 1, 3, 4})
      *quad++ = {later[at], later[at + 1], later[at + 3], later[at + 4]};
  }
}

void FutureTask::find_fours(Frame& frame, LookupBatch& lookups) {
  const std::span quads = lookups.quads(4 * frame.batch.size());
  gather_fours(frame, quads.data());
  frame.fours.resize(quads.size());
  lookups.join_all(quads, frame.fours.data());
  frame.stage = Stage::NeedsFour;
}

/// Claims those of the nines or the fours that nobody has, and goes down to work on them.
void FutureTask::descend(Frame& frame, Sharing sharing) {
  QuadNode* const nodes = plan_.forest.nodes();
  const std::span<const Id> squares = frame.stage == Stage::NeedsNine ? frame.nines : frame.fours;
  const FutureMark known = plan_.mark_at(level_ - 1);
  std::vector<Id>& queue = frames_[level_ - 1].queue;
  // A claim that could not be queued would never be given up.
  queue.reserve(std::bit_ceil(squares.size()));
  const auto is_unknown = [&](std::size_t at) {
    const FutureMark mark = nodes[squares[at]].mark.load(std::memory_order_acquire);
    // Neither the known mark nor the empty square, in a form that takes no branch.
    return std::min(mark ^ known, squares[at]) != 0;
  };
  const auto prefetch = [&](std::size_t at) { prefetch_to_replace(nodes[squares[at]].mark); };
  for_each_passing(squares.size(), sharing, is_unknown, prefetch, [&](std::size_t at) {
    std::atomic<FutureMark>& mark = nodes[squares[at]].mark;
    FutureMark seen = mark.load(std::memory_order_acquire);
    if (seen != known && seen != kClaimed && replace_word(mark, seen, kClaimed, sharing)) {
      queue.push_back(squares[at]);
    } else if (sharing == Sharing::WithOthers) {
      frame.awaited.push_back(squares[at]);
    }
  });
  if (!queue.empty()) --level_;
}

std::size_t FutureTask::finish_from_leaves(Frame& frame, LookupBatch& lookups) {
  const std::span quads = lookups.quads(frame.batch.size());
  std::ranges::transform(frame.batch, quads.begin(), [&](Id id) { return node(id).parts; });
  plan_.leaves.step(lookups, quads, 1 << plan_.log_step_at(level_), lookups.ids());
  return finish(frame, lookups.ids());
}

/// In a short step the nine have gone all the way, so the four are only cut down to their centers.
std::size_t FutureTask::finish_from_nines(Frame& frame, LookupBatch& lookups) {
  const std::span fours = lookups.quads(4 * frame.batch.size());
  Id* const centers = lookups.ids();
  gather_fours(frame, fours.data());
  if (level_ - 1 == plan_.lowest_level()) {
    plan_.leaves.step(lookups, fours, 0, centers);
  } else {
    for (Quad& quad : fours) quad = inner_parts(plan_.forest, quad);
    lookups.join_all(fours, centers);
  }
  return finish_from_parts(frame, lookups, [&](std::size_t at) { return centers[at]; });
}

std::size_t FutureTask::finish_from_fours(Frame& frame, LookupBatch& lookups) {
  const QuadNode* const nodes = plan_.forest.nodes();
  return finish_from_parts(frame, lookups,
                           [&](std::size_t at) { return nodes[frame.fours[at]].future; });
}

/// `part` gives the four parts of the first node's future, then those of the second, and so on.
template <class Part>
std::size_t FutureTask::finish_from_parts(Frame& frame, LookupBatch& lookups, Part part) {
  const std::span quads = lookups.quads(frame.batch.size());
  for (std::size_t at = 0; at < quads.size(); ++at)
    quads[at] = {part(4 * at), part(4 * at + 1), part(4 * at + 2), part(4 * at + 3)};
  lookups.join_all(quads, lookups.ids());
  return finish(frame, lookups.ids());
}

std::size_t FutureTask::finish(Frame& frame, const Id* futures) {
  const FutureMark known = plan_.mark_at(level_);
  for (const Id id : frame.batch) {
    QuadNode& done = node(id);
    done.future = *futures++;
    done.mark.store(known, std::memory_order_release);
  }
  const std::size_t count = frame.batch.size();
  frame.batch.clear();
  frame.nines.clear();
  frame.fours.clear();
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
    // Above the top frame, it is another task that awaits them.
    if (level + 1 < std::ssize(frames_)) {
      std::vector<Id>& awaited = frames_[level + 1].awaited;
      awaited.insert(awaited.end(), queue.begin(), middle);
    }
    queue.erase(queue.begin(), middle);
    return part;
  }
  return std::nullopt;
}

void FutureTask::list_squares(std::vector<Id>& squares) const {
  for (const Frame& frame : frames_) {
    for (const std::vector<Id>* ids : {&frame.queue, &frame.batch, &frame.nines, &frame.fours}) {
      for (const Id id : *ids) {
        squares.push_back(id);
        if (node(id).has_future()) squares.push_back(node(id).future);
      }
    }
  }
}

}  // namespace golad::hashlife
