#pragma once

#include <concepts>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/platform/clock.h"
#include "core/platform/stopwatch.h"
#include "viewer/ui/state/sound.h"

namespace golad::viewer {

/// What any thread has for the window: jobs for its thread, and a message for its user.
class Inbox {
 public:
  using Job = std::function<void()>;

  /// `wake` has the window draw a frame. `clock` times the holds on input.
  explicit Inbox(std::function<void()> wake, ReadClock clock = steady_seconds)
      : wake_(std::move(wake)), clock_(std::move(clock)) {}

  void wake() const { wake_(); }
  void post(Job job);
  /// The job is dropped if a stop has been asked for by the time that it is delivered.
  void post(std::stop_token stop, Job job);
  /// Runs those jobs, and reports what they throw. Says whether there were any.
  bool deliver();
  [[nodiscard]] bool has_jobs() const;

  /// Runs `job` at once, and reports what it throws.
  void attempt(const Job& job);
  void report(const std::exception_ptr& error);
  void report(std::derived_from<std::exception> auto error) {
    report(std::make_exception_ptr(std::move(error)));
  }
  /// Good news, which fades by itself and never hides an error.
  void announce(std::string news);
  /// Likewise what a person has said, which is never translated.
  void quote(std::string remark);
  /// Has `text` put on the clipboard, and announces `news` of that.
  void copy(std::string text, std::string news);
  void dismiss();
  /// What went wrong last, or null.
  [[nodiscard]] std::exception_ptr error() const;
  /// That error, or else the news, or nothing.
  [[nodiscard]] std::string message() const;
  /// The same in the user's language, for the window's thread.
  [[nodiscard]] std::string shown_message() const;

  /// For a job that changes what the next key or click means, as pasting does. The window's thread
  /// asks for it, and the job keeps it until its answer is delivered.
  [[nodiscard]] std::shared_ptr<void> hold_input();
  /// Whether input should wait for such a job, which it does only for a moment.
  [[nodiscard]] bool holds_input() const;

  /// For the window to put on the clipboard. Only its thread uses this.
  std::optional<std::string> to_clipboard;
  /// For the window to play. Likewise only its thread uses this.
  SoundQueue sounds;

 private:
  const std::function<void()> wake_;
  const ReadClock clock_;
  mutable std::mutex mutex_;
  std::vector<Job> jobs_;
  std::exception_ptr error_;
  std::string message_;
  std::string last_quote_;
  Stopwatch message_age_;
  /// The time at which the latest hold began, for as long as its job keeps it.
  std::weak_ptr<double> hold_;
};

}  // namespace golad::viewer
