#include "core/solver/retrograde/solve.h"

#include <algorithm>

#include "core/base/arithmetic.h"
#include "core/solver/retrograde/coloring.h"

namespace golad::solver {
namespace {

/// Few enough positions that all their successors stay in the cache.
constexpr std::size_t kExpandedAtOnce = 128;
constexpr std::size_t kCheckedAtOnce = 4096;
/// Of the whole time, roughly.
constexpr double kExploringShare = 0.4;

void explore(const Graph& graph, KeySet& keys, const Resources& resources, MemoryBudget& budget) {
  struct Successors {
    Keys open;
    Keys finals;
  };
  std::vector<PerThread<Successors>> found(resources.threads);
  std::size_t expanded = 0;
  double done = 0;
  Keys batch;
  for (keys.take_waiting(batch, budget); !batch.empty(); keys.take_waiting(batch, budget)) {
    // Nobody knows how many positions there are, but the queue empties faster towards the end.
    const double share = ratio(expanded, keys.open_count());
    if (expanded > batch.size()) done = std::max(done, share * share);
    for_each_chunk(batch.size(), kExpandedAtOnce, resources.part(done, done), [&](Chunk chunk) {
      Successors& mine = found[chunk.thread];
      mine.open.clear();
      mine.finals.clear();
      for (std::size_t at = chunk.first; at < chunk.last; ++at) {
        graph.successors(batch[at], mine.open, &mine.finals);
      }
      keys.add(mine.open, mine.finals, chunk.thread);
    });
    expanded += batch.size();
  }
}

}  // namespace

std::unique_ptr<OpenTable> solve(const Graph& graph, std::span<const Key> roots,
                                 const Resources& resources) {
  MemoryBudget budget(resources);
  std::unique_ptr keys = make_key_set(graph, resources.threads, budget);
  keys->add(roots, {}, 0);
  explore(graph, *keys, resources.part(0, kExploringShare), budget);
  keys->seal(budget);
  const std::size_t finals = keys->final_count();
  auto table = std::make_unique<OpenTable>(std::move(keys), finals, budget);
  const auto color = graph.has_predecessors() ? color_by_predecessors : color_by_successors;
  color(graph, *table, resources.part(kExploringShare, 1), budget);
  return table;
}

std::uint64_t count_faults(const Graph& graph, const OpenTable& table, const Resources& resources) {
  std::atomic<std::uint64_t> faults = 0;
  for_each_chunk(table.size(), kCheckedAtOnce, resources, [&](Chunk chunk) {
    const Expansion expansion(graph, table.keys(), chunk);
    for (std::size_t at = 0; at < expansion.size(); ++at) {
      Score best = expansion.best_ending(at);
      bool closed = true;
      for (const Slot next : expansion.successors(at)) {
        closed = closed && next != kNoSlot;
        if (closed) best = std::max(best, table.at(next).of_move_here());
      }
      if (!closed || best != table.at(chunk.first + at)) ++faults;
    }
  });
  return faults;
}

}  // namespace golad::solver
