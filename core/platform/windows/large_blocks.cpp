// Windows' heap gives a large block back to the system as soon as it is free, so a loop that makes
// one each time round spends its time in page faults. This keeps the last few for use again.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>
#include <utility>

#include "core/platform/windows/win32.h"

namespace golad {
namespace {

bool is_worth_keeping(std::size_t bytes) { return bytes >= (16 << 10) && bytes <= (4 << 20); }

class SpareBlocks {
 public:
  /// Null unless there is one that is less than a quarter too large.
  void* take(std::size_t bytes) {
    AcquireSRWLockExclusive(&lock_);
    const auto fitting = std::ranges::find_if(blocks_, [&](const Block& block) {
      return block.bytes >= bytes && block.bytes <= bytes + bytes / 4;
    });
    void* start = fitting != blocks_.end() ? std::exchange(*fitting, {}).start : nullptr;
    ReleaseSRWLockExclusive(&lock_);
    return start;
  }

  void keep(void* start, std::size_t bytes) {
    AcquireSRWLockExclusive(&lock_);
    // An empty place counts as the oldest.
    const Block old = std::exchange(*std::ranges::min_element(blocks_, {}, &Block::turn),
                                    {start, bytes, ++turns_});
    ReleaseSRWLockExclusive(&lock_);
    std::free(old.start);
  }

 private:
  struct Block {
    void* start = nullptr;
    std::size_t bytes = 0;
    std::uint64_t turn = 0;
  };

  SRWLOCK lock_ = SRWLOCK_INIT;
  std::array<Block, 32> blocks_;
  std::uint64_t turns_ = 0;
};

constinit SpareBlocks spare_blocks;

}  // namespace
}  // namespace golad

void* operator new(std::size_t bytes) {
  void* start = golad::is_worth_keeping(bytes) ? golad::spare_blocks.take(bytes) : nullptr;
  if (start == nullptr) start = std::malloc(std::max<std::size_t>(bytes, 1));
  if (start == nullptr) throw std::bad_alloc();
  return start;
}

void operator delete(void* start) noexcept { std::free(start); }

void operator delete(void* start, std::size_t bytes) noexcept {
  start != nullptr&& golad::is_worth_keeping(bytes) ? golad::spare_blocks.keep(start, bytes)
                                                    : std::free(start);
}
