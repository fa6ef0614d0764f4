// What the shared sources in kernels/ need of CUDA.

#define GOLAD_FN __device__ __forceinline__
#define GOLAD_UNROLL _Pragma("unroll")
#define GOLAD_GATE3(table, a, b, c) lop3<table>(a, b, c)

using Word = unsigned;

constexpr unsigned kAllLanes = 0xffffffff;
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
