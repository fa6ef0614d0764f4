#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <string>

namespace golad {

/// The most memory this process can have: the least of the machine's, its cgroups' and its own
/// limit. In bytes.
[[nodiscard]] double memory_limit();
/// The least that any group sets, from the root of the cgroups at `mount` down to those that the
/// file `membership` names. Containers, systemd and Slurm each use another level.
[[nodiscard]] double cgroup_memory_limit(const std::filesystem::path& membership,
                                         const std::filesystem::path& mount);

/// What `ulimit` allows, which also counts memory that is reserved and never used.
[[nodiscard]] double address_space_limit();
/// For a fuzzer, to which a large board is only lost time. Call it before any thread starts.
void lower_memory_limit(double bytes);

/// Of one core's second-level cache, or 0 if the system does not tell.
[[nodiscard]] std::int64_t second_cache_bytes();

/// "512 MiB", "1.5 GiB".
[[nodiscard]] std::string format_bytes(double bytes);

struct FreeWords {
  void operator()(std::uint64_t* words) const { std::free(words); }
};
using Words = std::unique_ptr<std::uint64_t[], FreeWords>;

/// Zeroed words, which the system backs with memory only once they are written.
[[nodiscard]] Words allocate_words(std::size_t count);

/// Whole pages, which grow without being copied.
class GrowingBlock {
 public:
  GrowingBlock& operator=(GrowingBlock&&) = delete;
  ~GrowingBlock();

  /// Gives where the block is now.
  std::byte* resize(std::size_t bytes);

 private:
  void* start_ = nullptr;
  std::size_t bytes_ = 0;
};

}  // namespace golad
