#pragma once

#include <cstddef>

// What memory.cpp needs of the system.

namespace golad {

[[nodiscard]] double system_memory_limit();
/// For as much of this block as is whole huge pages.
void ask_for_huge_pages(void* start, std::size_t bytes);

}  // namespace golad
