#include "viewer/ui/platform/speaker.h"

#include <cubeb/cubeb.h>
#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <deque>
#include <filesystem>
#include <functional>
#include <mutex>
#include <thread>

#include "core/base/error.h"
#include "core/platform/shared_library.h"
#include "viewer/ui/state/sound.h"

namespace golad::viewer {
namespace {

/// Linking cubeb would load every sound system's library into each run of any command.
struct Cubeb {
  SharedLibrary library{{"libcubeb.so.0"}};
  decltype(cubeb_init)* init = library.function<decltype(cubeb_init)>("cubeb_init");
  decltype(cubeb_destroy)* destroy = library.function<decltype(cubeb_destroy)>("cubeb_destroy");
  decltype(cubeb_stream_init)* open =
      library.function<decltype(cubeb_stream_init)>("cubeb_stream_init");
  decltype(cubeb_stream_start)* start =
      library.function<decltype(cubeb_stream_start)>("cubeb_stream_start");
  decltype(cubeb_stream_stop)* stop =
      library.function<decltype(cubeb_stream_stop)>("cubeb_stream_stop");
  decltype(cubeb_stream_destroy)* close =
      library.function<decltype(cubeb_stream_destroy)>("cubeb_stream_destroy");
};

/// Left to choose, cubeb tries sndio before ALSA, and sndio prints its failures.
const char* sound_system() {
  const char* folder = std::getenv("XDG_RUNTIME_DIR");
  std::error_code ignored;
  const bool has_pulse =
      std::getenv("PULSE_SERVER") != nullptr ||
      (folder != nullptr &&
       std::filesystem::exists(std::filesystem::path(folder) / "pulse/native", ignored));
  return has_pulse ? "pulse" : "alsa";
}

}  // namespace

/// A thread of its own opens the device, which may take long, and closes it again after a silence.
class Speaker::Device {
 public:
  Device() = default;
  Device& operator=(Device&&) = delete;
  ~Device() {
    {
      const std::lock_guard lock(mutex_);
      is_quitting_ = true;
    }
    wakeup_.notify_one();
    thread_.join();
  }

  void play(const std::vector<float>& samples) {
    const std::lock_guard lock(mutex_);
    unplayed_.resize(std::max(unplayed_.size(), samples.size()));
    std::ranges::transform(samples, unplayed_, unplayed_.begin(), std::plus{});
    is_asked_ = true;
    wakeup_.notify_one();
  }

 private:
  void work() {
    std::unique_lock lock(mutex_);
    while (true) {
      wakeup_.wait(lock, [this] { return is_asked_ || is_quitting_; });
      if (is_quitting_) return;
      is_asked_ = false;
      lock.unlock();
      try {
        stream(Cubeb());
      } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): cubeb is not installed
      }
      lock.lock();
      // What found no device must not be heard once there is one.
      if (!is_asked_) unplayed_.clear();
    }
  }

  void stream(const Cubeb& library) {
    constexpr int kLatencySamples = kSamplesPerSecond / 25;
    cubeb* context = nullptr;
    if (library.init(&context, "GOLAD", sound_system()) != CUBEB_OK) return;
    cubeb_stream_params format{};
    format.format = CUBEB_SAMPLE_FLOAT32NE;
    format.rate = kSamplesPerSecond;
    format.channels = 1;
    format.layout = CUBEB_LAYOUT_MONO;
    cubeb_stream* output = nullptr;
    if (library.open(
            context, &output, "Game", nullptr, nullptr, nullptr, &format, kLatencySamples, fill,
            [](cubeb_stream*, void*, cubeb_state) {}, this) == CUBEB_OK) {
      if (library.start(output) == CUBEB_OK) wait_for_silence();
      library.stop(output);
      library.close(output);
    }
    library.destroy(context);
  }

  void wait_for_silence() {
    constexpr std::chrono::seconds kSilence{10};
    std::unique_lock lock(mutex_);
    while (wakeup_.wait_for(lock, kSilence, [this] { return is_asked_ || is_quitting_; }) &&
           !is_quitting_)
      is_asked_ = false;
  }

  /// On cubeb's thread. The lock is only ever held for a copy.
  static long fill(cubeb_stream* /*stream*/, void* device, const void* /*input*/, void* output,
                   long count) {
    Device& self = *static_cast<Device*>(device);
    auto* const samples = static_cast<float*>(output);
    const std::lock_guard lock(self.mutex_);
    const auto ready = std::min<std::ptrdiff_t>(count, std::ssize(self.unplayed_));
    std::fill(std::copy_n(self.unplayed_.begin(), ready, samples), samples + count, 0.0F);
    self.unplayed_.erase(self.unplayed_.begin(), self.unplayed_.begin() + ready);
    return count;
  }

  std::mutex mutex_;
  std::condition_variable wakeup_;
  std::deque<float> unplayed_;
  bool is_asked_ = false;
  bool is_quitting_ = false;
  std::thread thread_{[this] { work(); }};
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::play(const std::vector<float>& samples) {
  if (std::getenv("GOLAD_SILENT") != nullptr) return;
  if (!device_) device_ = std::make_unique<Device>();
  device_->play(samples);
}

}  // namespace golad::viewer
