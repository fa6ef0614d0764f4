#include "cli/output/terminal.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <new>
#include <system_error>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/console.h"
#include "core/platform/signals.h"

namespace golad::cli {
namespace {

/// Nothing hangs a callback on it, so a signal's handler only sets a bit.
const std::stop_source interrupt;  // NOLINT(*-throwing-static-initialization)

enum ExitStatus { kFailure = 1, kBadInput = 2, kInterrupted = 130 };

constexpr const char* kClearLine = "\r\033[K";

}  // namespace

void catch_interrupts() {
  catch_stop_signals([](int) { interrupt.request_stop(); });
  ignore_write_signals();
}

bool interrupted() { return interrupt.stop_requested(); }

std::stop_token interruption() { return interrupt.get_token(); }

void flush_output() {
  if (std::fflush(stdout) == 0) return;
  throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

void print_text(std::string_view text) { fmt::print("{}", text); }

void tell(std::string_view message) {
  std::string line(message);
  std::ranges::replace(line, '\n', ' ');
  std::fputs(fmt::format("golad: {}\n", printable(line)).c_str(), stderr);
}

int report_failure(const std::exception_ptr& error, const std::string& place) {
  const auto fail = [&](ExitStatus status, const char* cause) {
    std::fflush(stdout);
    tell(place + cause);
    return status;
  };
  try {
    std::rethrow_exception(error);
  } catch (const BadInput& problem) {
    return fail(kBadInput, problem.what());
  } catch (const std::bad_alloc&) {
    return fail(kBadInput, "out of memory; try a smaller board");
  } catch (const Interrupted& problem) {
    return fail(kInterrupted, problem.what());
  } catch (const std::system_error& problem) {
    // Whoever closed the pipe has read all that they wanted.
    return problem.code() == std::errc::broken_pipe ? kFailure : fail(kFailure, problem.what());
  } catch (const std::exception& problem) {
    return fail(kFailure, problem.what());
  }
}

ProgressBar::~ProgressBar() {
  if (on_screen_) std::fputs(kClearLine, stderr);
}

void ProgressBar::show(double done) {
  const double elapsed = watch_.seconds();
  if (elapsed < next_showing_) return;
  done = std::clamp(done, 0.0, 1.0);
  const std::string figures = fmt::format(
      "{:3.0f}%{}", 100 * done,
      done > 0 ? fmt::format(", {:.0f} s to go", elapsed * (1 - done) / done) : std::string());
  on_screen_ = is_terminal(StandardStream::Error);
  next_showing_ = elapsed + (on_screen_ ? 0.1 : 5);
  if (!on_screen_) return tell(label_ + ' ' + figures);
  constexpr int kWidth = 30;
  const std::string filled(static_cast<std::size_t>(done * kWidth), '#');
  std::fputs(fmt::format("{}{} [{:.<{}}] {}", kClearLine, label_, filled, kWidth, figures).c_str(),
             stderr);
}

void ProgressBar::operator()(double done) {
  if (interrupted()) throw Interrupted("interrupted; no file was changed");
  show(done);
}

}  // namespace golad::cli
