#pragma once

#include <cstddef>
#include <optional>

namespace golad::net {

/// Tells a client that has gone from one that is busy downloading. A ping waits behind all that was
/// sent before it, in buffers that the server cannot see, so a client gets time for those bytes.
class Liveness {
 public:
  static constexpr double kLeastBytesASecond = 2000;

  explicit Liveness(double now) : heard_at_(now), pinged_at_(now) {}

  /// For a client that has asked for heartbeats, and so answers pings at once. Its player then does
  /// not count as present, and start the clocks, long after the line has gone silent.
  void watch_closely() {
    seconds_between_pings_ = 3;
    seconds_of_silence_ = 10;
  }

  void note_queued(std::size_t bytes) { queued_ += bytes; }
  /// They have been handed to the socket, and any later ping follows them.
  void note_written(std::size_t bytes) { written_ += bytes; }
  void note_heard(double now, bool is_pong) {
    heard_at_ = now;
    if (!is_pong || !written_before_ping_) return;
    received_ = *written_before_ping_;
    written_before_ping_.reset();
  }

  /// Whether a ping is to go out now.
  [[nodiscard]] bool take_ping(double now) {
    if (written_before_ping_ || now - pinged_at_ < seconds_between_pings_) return false;
    pinged_at_ = now;
    written_before_ping_ = written_;
    return true;
  }
  [[nodiscard]] bool is_dead(double now) const {
    const double downloading = static_cast<double>(queued_ - received_) / kLeastBytesASecond;
    return now - heard_at_ > seconds_of_silence_ + downloading;
  }

 private:
  double seconds_between_pings_ = 20;
  double seconds_of_silence_ = 40;
  double heard_at_;
  double pinged_at_;
  std::size_t queued_ = 0;
  std::size_t written_ = 0;
  std::size_t received_ = 0;
  /// While a ping is unanswered.
  std::optional<std::size_t> written_before_ping_;
};

}  // namespace golad::net
