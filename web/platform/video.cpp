// The video encoder of a page, over site/video.js.

#include "core/film/video.h"

#include <emscripten/bind.h>

#include <chrono>
#include <mutex>

#include "core/base/error.h"
#include "core/platform/thread.h"
#include "web/page.h"

namespace golad {
namespace {

/// The browser wakes the fiber, since timers are slowed in a page that is out of sight.
Wakeup encoder_news;

void hear_of_encoder() { encoder_news.notify_one(); }

emscripten::val videos_of_page() { return web::page()["videos"]; }

class BrowserEncoder final : public VideoEncoder {
 public:
  explicit BrowserEncoder(const VideoSettings& settings)
      : video_(videos_of_page().call<emscripten::val>(
            "open", std::string(name_of(settings.format)), static_cast<int>(settings.pixels.width),
            static_cast<int>(settings.pixels.height), settings.frames_per_second,
            settings.most_bits_per_second(), settings.frames_between_keys())) {}
  ~BrowserEncoder() override { video_.call<void>("close"); }

  void add(const Picture& frame, const WorkContext& context) override {
    wait_until("hasRoom", context);
    video_.call<void>("add",
                      view_of_bytes(frame.pixels.data(), frame.pixels.size() * sizeof(Color)));
  }

  void finish(const Sink& sink, const WorkContext& context) override {
    video_.call<void>("finish");
    wait_until("isFinished", context);
    std::string bytes(video_.call<std::size_t>("size"), '\0');
    video_.call<void>("copyTo", view_of_bytes(bytes.data(), bytes.size()));
    sink(bytes);
  }

 private:
  /// Good until the memory grows.
  static emscripten::val view_of_bytes(const void* first, std::size_t count) {
    return emscripten::val(
        emscripten::typed_memory_view(count, static_cast<const std::uint8_t*>(first)));
  }

  void wait_until(const char* condition, const WorkContext& context) {
    const auto trouble = [&] { return video_["trouble"].as<std::string>(); };
    const auto is_over = [&] { return !trouble().empty() || video_.call<bool>(condition); };
    while (!is_over()) {
      context.report(0);
      std::mutex mutex;
      std::unique_lock lock(mutex);
      encoder_news.wait_until(
          lock, std::chrono::steady_clock::now() + std::chrono::milliseconds(50), is_over);
    }
    if (!trouble().empty()) throw Failure("the browser's video encoder has failed: " + trouble());
  }

  emscripten::val video_;
};

}  // namespace

bool has_video_encoder(FilmFormat format) {
  return videos_of_page().call<bool>("canMake", std::string(name_of(format)));
}

std::unique_ptr<VideoEncoder> open_video_encoder(const VideoSettings& settings,
                                                 const std::filesystem::path& /*destination*/) {
  return std::make_unique<BrowserEncoder>(settings);
}

EMSCRIPTEN_BINDINGS(video) { emscripten::function("encoderMoved", hear_of_encoder); }

}  // namespace golad
