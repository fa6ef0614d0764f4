#pragma once

#include <functional>
#include <vector>

namespace golad {

/// What `make` gives for each of `items`, in their order.
template <class Items, class Make>
[[nodiscard]] auto vector_of(const Items& items, Make make) {
  std::vector<std::decay_t<decltype(std::invoke(make, *std::begin(items)))>> made;
  made.reserve(std::size(items));
  for (const auto& item : items) made.push_back(std::invoke(make, item));
  return made;
}

}  // namespace golad
