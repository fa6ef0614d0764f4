#include "tests/gpu/host_cuda.h"

#include <sys/mman.h>

#include <bit>
#include <cstring>
#include <stdexcept>
#include <utility>
#include <vector>

#include "gpu/device/built_in.h"

#define GOLAD_FN inline
#define GOLAD_UNROLL

namespace golad::gpu {
namespace {

using Word = std::uint32_t;

/// Words only ever move down a lane. So the lanes of a warp can run one after another, from the
/// last to the first, each hearing what the one before it said.
struct Warp {
  std::vector<Word> said;
  std::size_t shuffles = 0;
} warp;

Word shuffle_down(Word word) {
  // The last lane gets its own word back, as on the device.
  if (warp.shuffles == warp.said.size()) warp.said.push_back(word);
  return std::exchange(warp.said[warp.shuffles++], word);
}

Word funnel(Word low, Word high, int by) { return (std::uint64_t{high} << 32 | low) >> (by & 31); }
Word count_bits(Word word) { return std::popcount(word); }

void store_if(bool wanted, Word* address, Word value) {
  if (wanted) *address = value;
}

Word& slot(int number) {
  static std::array<Word, 256> slots;
  return slots[number];
}

#include "gpu/cuda/built_in.inc"

/// Zeroed words with a wide no-access zone against one end, so that a stray index crashes.
class FencedWords {
 public:
  FencedWords(std::int64_t count, bool fence_at_end)
      : inner_(round_up(4 * count, kFence)),
        map_(static_cast<char*>(
            mmap(nullptr, inner_ + 2 * kFence, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))),
        words_(reinterpret_cast<Word*>(map_ + kFence + (fence_at_end ? inner_ - 4 * count : 0))) {
    mprotect(map_ + kFence, inner_, PROT_READ | PROT_WRITE);
  }
  FencedWords(const FencedWords&) = delete;
  FencedWords& operator=(const FencedWords&) = delete;
  ~FencedWords() { munmap(map_, inner_ + 2 * kFence); }

  [[nodiscard]] Word* data() const { return words_; }

 private:
  static constexpr std::int64_t kFence = 1 << 20;

  std::int64_t inner_;
  char* map_;
  Word* words_;
};

class HostBoard final : public DeviceBoard {
 public:
  HostBoard(BoardLayout layout, const HostGpu& gpu) : DeviceBoard(layout), gpu_(gpu) {}

  void step(const Passes& passes) override {
    if (!gpu_.allows(passes)) return;
    std::vector<compiler::Tape::Step> tape;
    const BuiltIn kernel(passes.recipe, [&](const auto& steps) { return (tape = steps).data(); });
    for (std::uint64_t done = 0; done < passes.count; ++done) {
      plan_pass(
          kernel, passes.plan,
          {layout().band(0, layout().size.height, passes.edges), cells_, spare_},
          [&](auto /*thread*/) { return gpu_.warps_at_once; },
          [](auto thread, std::int64_t strips) {
            for (Index strip = 0; strip < strips; ++strip) {
              warp.said.clear();
              for (int lane = kLanes - 1; lane >= 0; --lane) {
                warp.shuffles = 0;
                thread.step_strip(strip, lane);
              }
            }
          });
      if (!passes.is_rehearsal) std::swap(cells_, spare_);
    }
  }

  void upload(Point corner, const Board& part) override {
    for_each_row(corner, part, [&](Word* device, const std::uint64_t* host) {
      std::memcpy(device, host, 8 * part.words_per_row());
    });
  }

  void download(Point corner, Board& part) override {
    for_each_row(corner, part, [&](const Word* device, std::uint64_t* host) {
      std::memcpy(host, device, 8 * part.words_per_row());
    });
  }

  Population count() override {
    CountThread thread{{layout().band(0, layout().size.height), cells_, nullptr}};
    Population population;
    // Whole blocks, as on the device.
    for (Index index = 0; index < round_up(counting_threads(thread.pass), 128); ++index) {
      population += layout().population_of(std::to_array(
          thread.tally_share(layout().kinds.color_planes(), layout().planes(), index).cells));
    }
    return population;
  }

 private:
  template <class Part, class Copy>
  void for_each_row(Point corner, Part& part, Copy copy) {
    for (std::int64_t y = 0; y < part.height(); ++y) {
      for (int plane = 0; plane < part.planes(); ++plane) {
        copy(cells_ + layout().word_at(corner + Point{0, y}, plane), part.row(y, plane));
      }
    }
  }

  const HostGpu& gpu_;
  FencedWords first_{layout().row_pitch * layout().size.height, false};
  FencedWords second_{layout().row_pitch * layout().size.height, true};
  Word* cells_ = first_.data();
  Word* spare_ = second_.data();
};

class HostDevice final : public Device {
 public:
  explicit HostDevice(HostGpu gpu)
      : Device(Backend::Cuda, {"CUDA on the host", gpu.driver}), gpu_(std::move(gpu)) {}

  Recipe recipe_for(const Program& program, double cells) override {
    return cuda_recipe_for(program, cells, false);
  }

  std::unique_ptr<DeviceBoard> allocate(BoardLayout layout) override {
    if (2 * Size{layout.row_bytes(), layout.size.height}.cells() > gpu_.memory_bytes) {
      throw_no_room(layout, info().name);
    }
    return std::make_unique<HostBoard>(layout, gpu_);
  }

 private:
  HostGpu gpu_;
};

}  // namespace

std::unique_ptr<Device> open_host_cuda_device(HostGpu gpu) {
  return std::make_unique<HostDevice>(std::move(gpu));
}

}  // namespace golad::gpu
