#include <stdexcept>

#include "gpu/cuda/kernels.h"

#define GOLAD_FN __device__ __forceinline__
#define GOLAD_UNROLL _Pragma("unroll")
#define GOLAD_GATE3(table, a, b, c) lop3<table>(a, b, c)

namespace golad::gpu::cuda {
namespace {

using Word = std::uint32_t;

constexpr unsigned kAllLanes = 0xffffffff;
constexpr int kCountersPerBlock = 4 * kLanes;
constexpr int kRegistersPerMultiprocessor = 65536;

template <int kTable>
GOLAD_FN Word lop3(Word a, Word b, Word c) {
  Word result;
  asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(result) : "r"(a), "r"(b), "r"(c), "n"(kTable));
  return result;
}

GOLAD_FN Word funnel(Word low, Word high, int by) { return __funnelshift_r(low, high, by); }
GOLAD_FN Word count_bits(Word word) { return __popc(word); }
GOLAD_FN Word shuffle_down(Word word) { return __shfl_down_sync(kAllLanes, word, 1); }

/// A branch would cut the loop in pieces, across which the compiler needs far more registers.
GOLAD_FN void store_if(bool wanted, Word* address, Word value) {
  asm volatile("{ .reg .pred p; setp.ne.u32 p, %0, 0; @p st.global.u32 [%1], %2; }" ::"r"(
                   static_cast<Word>(wanted)),
               "l"(__cvta_generic_to_global(address)), "r"(value));
}

#include "gpu/cuda/threads.inc"

/// A warp to a block: the compiler can then tell that all its lanes take the same path.
template <class Thread>
__global__ void __launch_bounds__(kLanes, kRegistersPerMultiprocessor / kLanes / Thread::kRegisters)
    step_strips(Thread thread) {
  thread.step_strip(blockIdx.x, threadIdx.x);
}

__global__ void count_cells(CountThread thread, int planes, unsigned long long* totals) {
  // Threads past the end find no rows, and still take part in the shuffles.
  const auto tally = thread.tally_share(planes, blockIdx.x * kCountersPerBlock + threadIdx.x);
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

void launch_pass(const Program& program, Plan plan, const PassGeometry& pass, const Word* from,
                 Word* to, int multiprocessors) {
  plan_pass(
      program, plan, {pass, from, to},
      [&](auto thread) { return multiprocessors * warps_per_multiprocessor<decltype(thread)>(); },
      [](auto thread, std::int64_t strips) {
        step_strips<<<static_cast<unsigned>(strips), kLanes>>>(thread);
      });
  check(cudaGetLastError(), "starting a pass");
}

void launch_count(const PassGeometry& pass, int planes, const Word* board,
                  unsigned long long* totals) {
  const auto blocks = static_cast<unsigned>(ceil_div(counting_threads(pass), kCountersPerBlock));
  count_cells<<<blocks, kCountersPerBlock>>>(CountThread{{pass, board, nullptr}}, planes, totals);
  check(cudaGetLastError(), "starting a count");
}

}  // namespace golad::gpu::cuda
