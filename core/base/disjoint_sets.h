#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace golad {

/// The numbers below a count, each in a set of its own until they are joined.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  /// The least of its set.
  std::size_t leader_of(std::size_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  /// Says whether they were apart.
  bool join(std::size_t a, std::size_t b) {
    a = leader_of(a);
    b = leader_of(b);
    parents_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

  /// For each member, the number of its set. Sets are numbered in the order of their leaders.
  std::vector<std::size_t> numbered() {
    std::vector<std::size_t> numbers(parents_.size());
    std::size_t sets = 0;
    for (std::size_t member = 0; member < numbers.size(); ++member)
      numbers[member] = parents_[member] == member ? sets++ : numbers[parents_[member]];
    return numbers;
  }

  /// `items[n]` goes where member n is.
  template <class Item>
  std::vector<std::vector<Item>> deal(std::vector<Item> items) {
    const std::vector numbers = numbered();
    std::vector<std::size_t> sizes(numbers.empty() ? 0 : std::ranges::max(numbers) + 1);
    for (const std::size_t number : numbers) ++sizes[number];
    std::vector<std::vector<Item>> sets(sizes.size());
    for (std::size_t set = 0; set < sets.size(); ++set) sets[set].reserve(sizes[set]);
    for (std::size_t member = 0; member < items.size(); ++member)
      sets[numbers[member]].push_back(std::move(items[member]));
    return sets;
  }

 private:
  std::vector<std::size_t> parents_;
};

}  // namespace golad
