// A row of channels in vector registers. Included once for each instruction set, after `Number` is
// defined. No operation here crosses channels, so the width of a vector changes no result.

namespace hn = hwy::HWY_NAMESPACE;
using Numbers = hn::CappedTag<Number, 16>;
using Vector = hn::Vec<Numbers>;
using Row = Channels<Number>;
constexpr std::size_t kLanes = hn::MaxLanes(Numbers());

struct Vectors {
  Vector part[kChannels / kLanes];
};

HWY_INLINE Vector each_lane(auto number) { return hn::Set(Numbers(), static_cast<Number>(number)); }

/// The row that `make` gives, from the index of each vector.
template <class Make>
HWY_INLINE Vectors vectors_by(Make make) {
  Vectors made;
  HWY_UNROLL(8)
  for (std::size_t at = 0; at < kChannels / kLanes; ++at) made.part[at] = make(at);
  return made;
}

HWY_INLINE Vectors zeros() {
  return vectors_by([](std::size_t) HWY_ATTR { return each_lane(0); });
}

HWY_INLINE Vectors load(const Row& row) {
  return vectors_by([&](std::size_t at)
                        HWY_ATTR { return hn::LoadU(Numbers(), &row[at * kLanes]); });
}

HWY_INLINE void store(const Vectors& vectors, Row& row) {
  HWY_UNROLL(8)
  for (std::size_t at = 0; at < kChannels / kLanes; ++at)
    hn::StoreU(vectors.part[at], Numbers(), &row[at * kLanes]);
}

HWY_INLINE Vectors greater_of(const Vectors& a, const Vectors& b) {
  return vectors_by([&](std::size_t at) HWY_ATTR { return hn::Max(a.part[at], b.part[at]); });
}

HWY_INLINE Vectors clamped(const Vectors& vectors, auto least, auto most) {
  return vectors_by([&](std::size_t at) HWY_ATTR {
    return hn::Min(hn::Max(vectors.part[at], each_lane(least)), each_lane(most));
  });
}
