// The CPU's `Word` for the rule source: one Highway vector. Included once for each instruction set.

namespace hn = hwy::HWY_NAMESPACE;
using Lanes = hn::ScalableTag<std::uint64_t>;
using ByteLanes = hn::ScalableTag<std::uint8_t>;
constexpr std::int64_t kWordBytes = hn::MaxLanes(Lanes()) * sizeof(std::uint64_t);

#define GOLAD_FN [[gnu::always_inline]] inline
#define GOLAD_UNROLL _Pragma("GCC unroll 8")
#define GOLAD_LOOKS_UP

#undef GOLAD_GATE3
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
#define GOLAD_GATE3(table, a, b, c) \
  Word(hn::Vec<Lanes>{_mm512_ternarylogic_epi64((a).bits.raw, (b).bits.raw, (c).bits.raw, table)})
#endif

struct Word {
  hn::Vec<Lanes> bits;

  /// With NEON, even `Word{}` is not zero.
  Word() = default;
  GOLAD_FN explicit Word(hn::Vec<Lanes> vector) : bits(vector) {}
  GOLAD_FN explicit Word(std::uint64_t each_lane) : bits(hn::Set(Lanes(), each_lane)) {}
};

GOLAD_FN Word operator&(Word a, Word b) { return Word(hn::And(a.bits, b.bits)); }
GOLAD_FN Word operator|(Word a, Word b) { return Word(hn::Or(a.bits, b.bits)); }
GOLAD_FN Word operator^(Word a, Word b) { return Word(hn::Xor(a.bits, b.bits)); }
/// Not `hn::Not`, which on AVX-512 is a gate that the compiler cannot merge with its neighbors.
GOLAD_FN Word operator~(Word a) { return a ^ Word(~std::uint64_t{0}); }

template <int kBits>
GOLAD_FN Word shift_up(Word word) {
  return Word(hn::ShiftLeft<kBits>(word.bits));
}

template <int kBits>
GOLAD_FN Word shift_down(Word word) {
  return Word(hn::ShiftRight<kBits>(word.bits));
}

GOLAD_FN Word load(const std::uint8_t* bytes) {
  auto bits = hn::LoadU(Lanes(), reinterpret_cast<const std::uint64_t*>(bytes));
#ifdef GOLAD_GATE3
  // Keeps it in a register. GCC otherwise loads it again for each gate that overwrites an input.
  asm("" : "+v"(bits.raw));
#endif
  return Word(bits);
}

GOLAD_FN void store(std::uint8_t* bytes, Word word) {
  hn::StoreU(word.bits, Lanes(), reinterpret_cast<std::uint64_t*>(bytes));
}

template <int kDistance>
GOLAD_FN void swap_bits(Word (&words)[8], std::uint64_t low_halves) {
  GOLAD_UNROLL
  for (int low = 0; low < 8; ++low) {
    if ((low & kDistance) != 0) continue;
    Word& high = words[low + kDistance];
    const Word differ = (shift_down<kDistance>(words[low]) ^ high) & Word(low_halves);
    high = high ^ differ;
    words[low] = words[low] ^ shift_up<kDistance>(differ);
  }
}

/// In every byte, bit i of word j trades places with bit j of word i.
GOLAD_FN void transpose(Word (&words)[8]) {
  swap_bits<1>(words, 0x5555555555555555);
  swap_bits<2>(words, 0x3333333333333333);
  swap_bits<4>(words, 0x0f0f0f0f0f0f0f0f);
}

constexpr int kMostPiles = 4;
using Piles = std::array<std::uint8_t*, kMostPiles>;

/// Deals `bytes` like cards onto `count` piles, until each has a word at `at`.
GOLAD_FN void deal(const std::uint8_t* bytes, int count, const Piles& piles, std::int64_t at) {
  const ByteLanes lanes;
  for (std::int64_t done = 0; done < kWordBytes; done += hn::MaxLanes(lanes)) {
    const std::uint8_t* next = bytes + done * count;
    auto a = hn::LoadU(lanes, next);
    auto b = a;
    auto c = a;
    auto d = a;
    if (count == 2) hn::LoadInterleaved2(lanes, next, a, b);
    if (count == 3) hn::LoadInterleaved3(lanes, next, a, b, c);
    if (count == 4) hn::LoadInterleaved4(lanes, next, a, b, c, d);
    hn::StoreU(a, lanes, piles[0] + at + done);
    if (count > 1) hn::StoreU(b, lanes, piles[1] + at + done);
    if (count > 2) hn::StoreU(c, lanes, piles[2] + at + done);
    if (count > 3) hn::StoreU(d, lanes, piles[3] + at + done);
  }
}

/// The reverse of `deal`. The piles past `count` must be readable too.
GOLAD_FN void collect(const Piles& piles, std::int64_t at, int count, std::uint8_t* bytes) {
  const ByteLanes lanes;
  for (std::int64_t done = 0; done < kWordBytes; done += hn::MaxLanes(lanes)) {
    std::uint8_t* next = bytes + done * count;
    const auto a = hn::LoadU(lanes, piles[0] + at + done);
    const auto b = hn::LoadU(lanes, piles[1] + at + done);
    const auto c = hn::LoadU(lanes, piles[2] + at + done);
    const auto d = hn::LoadU(lanes, piles[3] + at + done);
    if (count == 1) hn::StoreU(a, lanes, next);
    if (count == 2) hn::StoreInterleaved2(a, b, lanes, next);
    if (count == 3) hn::StoreInterleaved3(a, b, c, lanes, next);
    if (count == 4) hn::StoreInterleaved4(a, b, c, d, lanes, next);
  }
}
