#pragma once

#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>

#include "core/platform/stopwatch.h"

namespace golad::cli {

/// The user pressed Ctrl-C.
struct Interrupted : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// From now on, Ctrl-C, SIGTERM and a closed terminal only ask the program to stop. A second Ctrl-C
/// ends it at once.
void catch_interrupts();
[[nodiscard]] bool interrupted();
[[nodiscard]] std::stop_token interruption();

/// Throws `std::system_error` if standard output cannot take it.
void flush_output();
/// Likewise.
void print_text(std::string_view text);
/// One line on standard error.
void tell(std::string_view message);

/// Tells the cause, after `place`, and gives the exit status that it calls for.
[[nodiscard]] int report_failure(const std::exception_ptr& error, const std::string& place = "");

/// A `Progress` that shows on standard error once a job has taken a second: a bar on a terminal,
/// and otherwise a line now and then.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label) : label_(std::move(label)) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(double done);
  /// Shows, and throws `Interrupted` after Ctrl-C.
  void operator()(double done);

 private:
  std::string label_;
  Stopwatch watch_;
  double next_showing_ = 1;
  bool on_screen_ = false;
};

}  // namespace golad::cli
