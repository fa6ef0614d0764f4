#pragma once

#include <initializer_list>
#include <string_view>

namespace golad {

/// From now on, Ctrl-C, SIGTERM and a closed terminal only call `handler`, which may do no more
/// than any signal's handler. A second Ctrl-C ends the program at once.
void catch_stop_signals(void (*handler)(int signal));

/// Writes to standard error and ends the program, by calls that a handler may make.
[[noreturn]] void exit_from_handler(int status, std::initializer_list<std::string_view> last_words);

/// Past a limit on file size, or into a closed pipe, a write then fails like any other.
void ignore_write_signals();

}  // namespace golad
