#include "core/universe/hashlife/square_table.h"

#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

#include "core/platform/parallel.h"

namespace golad::hashlife {
namespace {

/// Calls `job(first, count)` for pieces that make up the numbers below `end`.
void for_each_piece(std::size_t end, int threads, const StopCheck& stop_check,
                    const std::function<void(std::size_t, std::size_t)>& job) {
  // Threads that first touch the same huge page would each clear one.
  constexpr std::size_t kPiece = 1 << 18;
  const auto pieces = static_cast<std::int64_t>((end + kPiece - 1) / kPiece);
  parallel_for(pieces, threads, [&](std::int64_t piece, int /*thread*/) {
    if (piece > 0) stop_check.look();
    const std::size_t first = piece * kPiece;
    job(first, std::min(kPiece, end - first));
  });
}

}  // namespace

SquareTable::SquareTable(std::size_t square_bytes, HashAll hash_all, const StopCheck& stop_check)
    : square_bytes_(square_bytes), hash_all_(std::move(hash_all)), stop_check_(stop_check) {
  grow_to(kFirstCapacity, 1);
  std::memset(first_, 0, square_bytes_);
}

NumberStock& SquareTable::own_stock() {
  if (unused_.numbers.empty()) {
    grow_to(end_ + 1, 1);
    unused_.numbers.push_back(end_++);
  }
  return unused_;
}

std::size_t SquareTable::stock_size(std::size_t least, int threads) const {
  // In a large table, each thread then writes to pages of its own.
  constexpr std::size_t kMostExtra = 1 << 17;
  constexpr std::size_t kSquaresPerExtra = 32;
  return least + least / 4 + std::min(count() / kSquaresPerExtra / threads, kMostExtra);
}

void SquareTable::reserve(std::size_t least, int threads) {
  grow_to(count() + threads * stock_size(least, threads), threads);
}

bool SquareTable::lend(NumberStock& stock, std::size_t least, int threads) {
  take_back(stock);
  std::vector<Id>& unused = unused_.numbers;
  const std::size_t wanted = stock_size(least, threads);
  const std::size_t reused = std::min(wanted, unused.size());
  const std::size_t fresh =
      std::min(wanted - reused, std::min(capacity_, index_.capacity()) - end_);
  // `take_back` then needs no memory, and so cannot fail.
  unused.reserve(unused.size() + lent_ + fresh);
  stock.numbers.reserve(fresh + reused);
  stock.numbers.resize(fresh);
  std::iota(stock.numbers.rbegin(), stock.numbers.rend(), end_);
  end_ += fresh;
  stock.numbers.insert(stock.numbers.end(), unused.end() - static_cast<std::ptrdiff_t>(reused),
                       unused.end());
  unused.resize(unused.size() - reused);
  stock.counted = stock.numbers.size();
  lent_ += stock.counted;
  return stock.counted >= least;
}

void SquareTable::take_back(NumberStock& stock) {
  unused_.numbers.insert(unused_.numbers.end(), stock.numbers.begin(), stock.numbers.end());
  stock.numbers.clear();
  lent_ -= std::exchange(stock.counted, 0);
}

void SquareTable::keep_only(const std::vector<bool>& kept, int threads) {
  std::vector<Id>& unused = unused_.numbers;
  unused.reserve(end_);
  replace_index(kept, index_.bits(), threads);
  unused.clear();
  for (Id number = end_ - 1; number > 0; --number) {
    if (!kept[number]) unused.push_back(number);
  }
}

void SquareTable::grow_to(std::size_t squares, int threads) {
  if (squares > capacity_) {
    const std::size_t capacity = std::max(squares, capacity_ + capacity_ / 2);
    first_ = block_.resize(capacity * square_bytes_);
    capacity_ = capacity;
  }
  if (squares > index_.capacity()) {
    std::vector<bool> used(end_, true);
    for (const Id number : unused_.numbers) used[number] = false;
    replace_index(used, static_cast<int>(std::bit_width(squares - 1)) + 1, threads);
  }
}

void SquareTable::replace_index(const std::vector<bool>& squares, int bits, int threads) {
  const std::size_t words = std::size_t{1} << (bits - 1);
  auto block = std::make_unique<GrowingBlock>();
  auto* const slots =
      reinterpret_cast<std::uint64_t*>(block->resize(words * sizeof(std::uint64_t)));
  for_each_piece(words, threads, stop_check_, [&](std::size_t first, std::size_t count) {
    std::fill_n(slots + first, count, 0);
  });
  const HashIndex index(slots, bits);
  const Sharing sharing = sharing_among(threads);
  for_each_piece(end_, threads, stop_check_, [&, index](std::size_t first, std::size_t count) {
    constexpr std::size_t kAtOnce = 64;
    std::array<Id, kAtOnce> numbers{};
    std::array<std::uint32_t, kAtOnce> hashes{};
    for (Id next = std::max<Id>(first, 1); next < first + count;) {
      std::size_t found = 0;
      for (; found < kAtOnce && next < first + count; ++next) {
        if (squares[next]) numbers[found++] = next;
      }
      hash_all_({numbers.data(), found}, hashes.data());
      for (std::size_t at = 0; at < found; ++at) index.prefetch_to_add(hashes[at]);
      for (std::size_t at = 0; at < found; ++at) {
        index.find_or_add(
            hashes[at], sharing, [](Id) { return false; }, [&] { return numbers[at]; });
      }
    }
  });
  slots_ = std::move(block);
  index_ = index;
}

}  // namespace golad::hashlife
