#include "cli/output/terminal.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <new>
#include <system_error>

#include "cli/options/network_options.h"
#include "core/base/error.h"
#include "core/io/input_lines.h"
#include "core/io/text.h"
#include "core/platform/console.h"
#include "core/platform/signals.h"
#include "core/platform/stopwatch.h"
#include "net/protocol/link.h"
#include "net/protocol/text_link.h"

namespace golad::cli {
namespace {

/// Nothing hangs a callback on this source, so a signal's handler only sets a bit.
const std::stop_source interrupt;  // NOLINT(*-throwing-static-initialization)

enum ExitStatus { kFailure = 1, kBadInput = 2, kInterrupted = 130 };

std::atomic<int> exits_on_interrupt = 0;
constexpr const char* kClearLine = "\r\033[K";

/// On Windows, standard error has a buffer.
void print_error(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
  std::fflush(stderr);
}

/// Shows progress on standard error once a job has taken a second: a bar on a terminal,
/// and otherwise a line now and then.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label) : label_(std::move(label)) {}
  ProgressBar& operator=(ProgressBar&&) = delete;
  ~ProgressBar() {
    if (on_screen_) print_error(kClearLine);
  }

  void show(double done) {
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
    print_error(fmt::format("{}{} [{:.<{}}] {}", kClearLine, label_, filled, kWidth, figures));
  }

 private:
  std::string label_;
  Stopwatch watch_;
  double next_showing_ = 1;
  bool on_screen_ = false;
};

std::optional<TextReader> open_pipe_or_link(const std::string& name) {
  if (name == kPipe) {
    // `bench` asks again for each board.
    static const TextReader piped = TextReader::of_standard_input();
    return piped.copy();
  }
  if (net::holds_text(name)) return net::text_in_link(name);
  if (is_on_server(name) && net::names_game(name))
    throw BadInput("that is a link to a game; open it with golad play or golad view");
  return std::nullopt;
}

/// While the result is kept, an interrupt ends the program at once, so that no stage of work with
/// nothing to save can keep the user waiting. Throws `Interrupted` if there has been one already.
std::shared_ptr<void> exit_on_interrupt() {
  ++exits_on_interrupt;
  std::shared_ptr<void> hold(nullptr, [](void* /*nothing*/) { --exits_on_interrupt; });
  if (interrupted()) throw Interrupted(kNothingChanged);
  return hold;
}

WorkContext progress_bar(const std::string& label) {
  return WorkContext(
      [bar = std::make_shared<ProgressBar>(label)](double done) { bar->show(done); });
}

}  // namespace

const FrontEnd& terminal() {
  static const FrontEnd front{tell,         print_text,        open_pipe_or_link,
                              progress_bar, exit_on_interrupt, interrupt.get_token()};
  return front;
}

void catch_interrupts() {
  catch_stop_signals([](int) {
    interrupt.request_stop();
    if (exits_on_interrupt == 0) return;
    const bool may_have_bar = is_terminal(StandardStream::Error);
    exit_from_handler(kInterrupted,
                      {may_have_bar ? kClearLine : "", "golad: ", kNothingChanged, "\n"});
  });
  ignore_write_signals();
}

bool interrupted() { return interrupt.stop_requested(); }

void check_interrupt() {
  if (interrupted()) throw Interrupted("interrupted");
}

void flush_output() {
  if (std::fflush(stdout) == 0) return;
  throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

void print_text(std::string_view text) { fmt::print("{}", text); }

std::string with_flags(std::string message) {
  constexpr std::string_view kOpening = "option `";
  for (std::size_t at = 0; (at = message.find(kOpening, at)) != std::string::npos;) {
    const std::size_t name = at + kOpening.size();
    const std::size_t end = message.find('`', name);
    if (end == std::string::npos) break;
    std::string flag = "--" + message.substr(name, end - name);
    std::ranges::replace(flag, '=', ' ');
    message.replace(at, end + 1 - at, flag);
  }
  return message;
}

void tell(std::string_view message) {
  std::string line = with_flags(std::string(message));
  std::ranges::replace(line, '\n', ' ');
  print_error(fmt::format("golad: {}\n", printable(line)));
}

std::optional<std::string> ask_for_line(std::string_view prompt) {
  fmt::print("{}> ", prompt);
  flush_output();
  if (std::string line; read_input_line(line) && !interrupted()) return line;
  fmt::print("\n");
  return std::nullopt;
}

void print_refusal(const std::exception& error) {
  fmt::print("{}.\n", capitalized(printable(error.what())));
}

int report_failure(const std::exception_ptr& error, const std::string& place) {
  const auto fail = [&](ExitStatus status, const char* cause) {
    std::fflush(stdout);
    const std::string message = net::without_secrets(place + cause);
    tell(message);
    if (status != kInterrupted) alert_if_no_console(capitalized(printable(with_flags(message))));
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

}  // namespace golad::cli
