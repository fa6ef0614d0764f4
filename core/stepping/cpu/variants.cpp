#include "core/stepping/cpu/variants.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>
#include <utility>

#include "core/stepping/cpu/compiled/kernel.h"
#include "core/stepping/cpu/tile.h"

namespace golad::cpu {

namespace {

constexpr int kBitsOfCount =
    std::bit_width(std::uint64_t{BoardVariants::kBlockSide * BoardVariants::kBlockSide});

/// A count for each of 64 variants, of which word n has bit n.
struct SlicedCount {
  std::array<std::uint64_t, kBitsOfCount> bits{};

  void add(std::uint64_t ones) {
    for (std::uint64_t& bit : bits) ones &= std::exchange(bit, bit ^ ones);
  }

  void write_to(std::uint8_t* counts) const {
    for (int first = 0; first < kWordBits; first += 8) {
      std::uint64_t bytes = 0;
      for (int bit = 0; bit < kBitsOfCount; ++bit)
        bytes |= kBitsAsBytes[bits[bit] >> first & 0xff] << bit;
      std::memcpy(counts + first, &bytes, sizeof bytes);
    }
  }
};

}  // namespace

void BoardVariants::LiveRows::add(LiveRows more) {
  if (more.empty()) return;
  *this = empty() ? more : LiveRows{std::min(top, more.top), std::max(bottom, more.bottom)};
}

BoardVariants::BoardVariants(const Board& board, const Rule& rule)
    : size_(board.size()),
      has_b0_(rule.has_b0()),
      plane_words_(std::min(word_bytes(), kVariants / 8) / 8) {
  constexpr auto kEffort = compiler::Effort::Quick;
  const Program program = program_for(rule, board.colors(), board.has(Cell::Gray));
  const auto bytes = static_cast<int>(8 * plane_words_);
  stepper_ = make_column_stepper(program, bytes, kEffort);
  const std::shared_ptr gates = gates_for(program, gate_width_for(bytes), kEffort);
  for (const Cell cell : program.cells())
    codes_[golad::index_of(cell)] = gates->from_stored.evaluate(plane_bits(cell));
  cell_words_ = gates->planes() * plane_words_;
  // The stepper takes rows in pairs, so there is a spare one below the dead one.
  column_words_ = (size_.height + 3) * cell_words_;
  stepped_.resize(2 * column_words_);
  start_ = {std::vector<std::uint64_t>((size_.width + 2) * column_words_),
            std::vector<LiveRows>(size_.width + 2)};
  for_each_live(board, [&](Point point, Cell cell) {
    for (std::int64_t word = 0; word < cell_words_; ++word)
      start_.words[index_of(point) + word] =
          0 - (codes_[golad::index_of(cell)] >> word / plane_words_ & 1);
    start_.live[point.x + 1].add({point.y, point.y + 1});
  });
  slices_.assign(kVariants / kWordBits / plane_words_, start_);
}

std::size_t BoardVariants::index_of(Point point) const {
  return (point.x + 1) * column_words_ + (point.y + 1) * cell_words_;
}

void BoardVariants::reset() { std::ranges::fill(slices_, start_); }

void BoardVariants::set(int variant, Point point, Cell cell) {
  Slice& slice = slices_[variant / kWordBits / plane_words_];
  const std::uint64_t bit = std::uint64_t{1} << variant % kWordBits;
  std::uint64_t code = codes_[golad::index_of(cell)];
  for (std::int64_t at = variant / kWordBits % plane_words_; at < cell_words_;
       at += plane_words_, code >>= 1) {
    std::uint64_t& word = slice.words[index_of(point) + at];
    word = (code & 1) != 0 ? word | bit : word & ~bit;
  }
  slice.live[point.x + 1].add({point.y, point.y + 1});
}

BoardVariants::LiveRows BoardVariants::trimmed(const std::uint64_t* column, LiveRows rows) const {
  const auto is_dead = [&](std::int64_t y) {
    return std::all_of(column + y * cell_words_, column + (y + 1) * cell_words_,
                       std::logical_not{});
  };
  while (!rows.empty() && is_dead(rows.top)) ++rows.top;
  while (!rows.empty() && is_dead(rows.bottom - 1)) --rows.bottom;
  return rows;
}

void BoardVariants::step(Slice& slice) {
  const auto bytes = [](std::uint64_t* words) { return reinterpret_cast<std::uint8_t*>(words); };
  const auto stepped = [&](std::int64_t x) { return &stepped_[(x & 1) * column_words_]; };
  // The rows of column x - 1 that were stepped. It is overwritten once column x has read it.
  LiveRows waiting;
  for (std::int64_t x = 0; x <= size_.width; ++x) {
    LiveRows rows;
    if (x < size_.width) {
      for (const std::int64_t near : {x, x + 1, x + 2}) rows.add(slice.live[near]);
      if (has_b0_) rows = {0, size_.height};
    }
    if (!rows.empty()) {
      rows = {std::max<std::int64_t>(rows.top - 1, 0), std::min(rows.bottom + 1, size_.height)};
      std::uint64_t* middle = &slice.words[index_of({x, rows.top - 1})];
      stepper_->step({bytes(middle - column_words_), bytes(middle), bytes(middle + column_words_),
                      bytes(stepped(x) + rows.top * cell_words_),
                      round_up(rows.bottom - rows.top, 2)});
    }
    if (!waiting.empty()) {
      std::copy(stepped(x - 1) + waiting.top * cell_words_,
                stepped(x - 1) + waiting.bottom * cell_words_,
                &slice.words[index_of({x - 1, waiting.top})]);
      slice.live[x] = trimmed(stepped(x - 1), waiting);
    }
    waiting = rows;
  }
}

void BoardVariants::advance(std::int64_t generations) {
  for (Slice& slice : slices_) {
    for (std::int64_t done = 0; done < generations; ++done) step(slice);
  }
}

void BoardVariants::count(const std::vector<Cell>& colors, GridOf<Counts>& counts) const {
  counts.size = {ceil_div(size_.width, kBlockSide), ceil_div(size_.height, kBlockSide)};
  counts.values.resize(counts.size.width * counts.size.height);
  const auto has_color = [&](const std::uint64_t* planes) {
    std::uint64_t any = 0;
    for (const Cell color : colors) {
      std::uint64_t differs = 0;
      std::uint64_t code = codes_[golad::index_of(color)];
      for (std::int64_t at = 0; at < cell_words_; at += plane_words_, code >>= 1)
        differs |= planes[at] ^ (0 - (code & 1));
      any |= ~differs;
    }
    return any;
  };
  for_each_point(Rect::of(counts.size), [&](Point block) {
    const Rect cells = intersection(Rect::of_block(block, kBlockSide), Rect::of(size_));
    for (std::int64_t group = 0; group < kVariants / kWordBits; ++group) {
      const Slice& slice = slices_[group / plane_words_];
      SlicedCount count;
      for (std::int64_t x = cells.x; x < cells.right(); ++x) {
        const LiveRows live = slice.live[x + 1];
        for (std::int64_t y = std::max(cells.y, live.top);
             y < std::min(cells.bottom(), live.bottom); ++y)
          count.add(has_color(&slice.words[index_of({x, y}) + group % plane_words_]));
      }
      count.write_to(&counts[block][group * kWordBits]);
    }
  });
}

}  // namespace golad::cpu
