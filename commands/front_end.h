#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include "core/base/sink.h"
#include "core/io/text_reader.h"
#include "core/platform/work_context.h"

namespace golad::commands {

/// All that a command needs of whatever runs it. The default one shows nothing, and never stops.
struct FrontEnd {
  /// Takes a one-line warning or note.
  std::function<void(std::string_view)> tell = [](std::string_view) {};
  /// Takes a file that is written to "-".
  Sink print = [](std::string_view) {};
  /// Opens a name that is no path, such as "-" or a link. It gives nothing for any other name.
  std::function<std::optional<TextReader>(const std::string&)> open_stream =
      [](const std::string&) { return std::nullopt; };
  /// Shows the progress of a stage with this label, for as long as the result is kept.
  std::function<WorkContext(const std::string&)> show_stage = [](const std::string&) {
    return WorkContext();
  };
  /// While the result is kept there is nothing to save, so an interrupt may end the program.
  std::function<std::shared_ptr<void>()> exit_on_interrupt = [] { return nullptr; };
  std::stop_token stop;

  [[nodiscard]] bool interrupted() const { return stop.stop_requested(); }

  /// Like `show_stage`, but an interrupt stops the result.
  [[nodiscard]] WorkContext interruptible_stage(const std::string& label) const {
    return show_stage(label).stopped_by(stop);
  }
  /// For work that an interrupt stops, and that shows no progress.
  [[nodiscard]] WorkContext interruptible() const { return WorkContext().stopped_by(stop); }
};

/// Takes the result of a command that may still throw afterwards, as when a file cannot be saved.
template <class Result>
using ShowResult = std::function<void(const Result&)>;

}  // namespace golad::commands
