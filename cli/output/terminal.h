#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "commands/front_end.h"

namespace golad::cli {

// The command line is a front end to that layer, and uses its names throughout.
using namespace commands;

/// The terminal, as the commands see it.
[[nodiscard]] const FrontEnd& terminal();

/// From now on, Ctrl-C, SIGTERM and a closed terminal only ask the program to stop. A second Ctrl-C
/// ends it at once.
void catch_interrupts();
[[nodiscard]] bool interrupted();
/// Throws `Interrupted` once there has been an interrupt.
void check_interrupt();

/// Throws `std::system_error` if standard output cannot take it.
void flush_output();
/// Throws as `flush_output` does.
void print_text(std::string_view text);
/// `message`, with each option that it names spelled as a flag.
[[nodiscard]] std::string with_flags(std::string message);
/// Prints one line on standard error, `with_flags`.
void tell(std::string_view message);

/// Prints the prompt, and gives the line that is typed: none after the last one or an interrupt.
[[nodiscard]] std::optional<std::string> ask_for_line(std::string_view prompt);
/// Says why a line that was typed is not obeyed.
void print_refusal(const std::exception& error);

/// Tells the cause, after `place`, and gives the exit status that it calls for.
[[nodiscard]] int report_failure(const std::exception_ptr& error, const std::string& place = "");

}  // namespace golad::cli
