#include "cli/options/board_variants.h"

#include <algorithm>

namespace golad::cli {
namespace {

template <class Value>
void multiply(std::vector<BoardOptions>& boards, std::optional<Value> BoardOptions::*option,
              const std::vector<Value>& values) {
  if (values.empty()) return;
  std::vector<BoardOptions> more;
  for (const BoardOptions& board : boards) {
    for (const Value& value : values) more.emplace_back(board).*option = value;
  }
  boards = std::move(more);
}

}  // namespace

std::vector<BoardOptions> BoardVariants::combined_with(const BoardOptions& common) const {
  std::vector rising = sizes;
  std::ranges::stable_sort(rising, {}, &Size::cells);
  std::vector boards{common};
  multiply(boards, &BoardOptions::rule, rules);
  multiply(boards, &BoardOptions::colors, colors);
  multiply(boards, &BoardOptions::size, rising);
  return boards;
}

}  // namespace golad::cli
