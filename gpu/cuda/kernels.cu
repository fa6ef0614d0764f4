#include <stdexcept>

#include "gpu/cuda/kernels.h"

namespace golad::gpu::cuda {
namespace {

#include "gpu/cuda/intrinsics.inc"

constexpr int kCountersPerBlock = 4 * kLanes;

GOLAD_FN Word& slot(int number) {
  extern __shared__ Word slots[];
  return slots[number * kLanes + threadIdx.x];
}

#include "gpu/cuda/built_in.inc"

/// A warp to a block: the compiler can then tell that all its lanes take the same path.
template <class Thread>
__global__ void __launch_bounds__(kLanes, kRegistersPerMultiprocessor / kLanes / Thread::kRegisters)
    step_strips(Thread thread) {
  thread.step_strip(blockIdx.x, threadIdx.x);
}

__global__ void count_cells(CountThread thread, int color_planes, int planes,
                            unsigned long long* totals) {
  // Threads past the end find no rows, and still take part in the shuffles.
  const auto tally =
      thread.tally_share(color_planes, planes, blockIdx.x * kCountersPerBlock + threadIdx.x);
  for (int kind = 0; kind < CountThread::kLiveKinds; ++kind) {
    Word sum = tally.cells[kind];
    for (int by = kLanes / 2; by > 0; by /= 2) sum += __shfl_down_sync(kAllLanes, sum, by);
    if (threadIdx.x % kLanes == 0 && sum > 0) atomicAdd(totals + kind, sum);
  }
}

template <class Thread>
int warps_per_multiprocessor() {
  static const int warps = [] {
    int blocks = 0;
    check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, step_strips<Thread>, kLanes, 0),
          "sizing a launch");
    return std::max(blocks, 1);
  }();
  return warps;
}

}  // namespace

void launch_pass(const BuiltIn& kernel, Plan plan, const PassGeometry& pass, const Word* from,
                 Word* to, int multiprocessors) {
  plan_pass(
      kernel, plan, {pass, from, to},
      [&](auto thread) { return multiprocessors * warps_per_multiprocessor<decltype(thread)>(); },
      [&](auto thread, std::int64_t strips) {
        step_strips<<<static_cast<unsigned>(strips), kLanes,
                      sizeof(Word) * kLanes * kernel.tape.slots>>>(thread);
      });
  check(cudaGetLastError(), "starting a pass");
}

void launch_count(const PassGeometry& pass, Kinds kinds, const Word* board,
                  unsigned long long* totals) {
  const auto blocks = static_cast<unsigned>(ceil_div(counting_threads(pass), kCountersPerBlock));
  count_cells<<<blocks, kCountersPerBlock>>>(CountThread{{pass, board, nullptr}},
                                             kinds.color_planes(), kinds.planes(), totals);
  check(cudaGetLastError(), "starting a count");
}

}  // namespace golad::gpu::cuda
