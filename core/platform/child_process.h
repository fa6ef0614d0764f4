#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/platform/work_context.h"

namespace golad {

/// The program of this name, which has no extension, in the folders of the PATH.
[[nodiscard]] std::optional<std::filesystem::path> find_program(std::string_view name);

/// Another program, started without a shell, that reads its input from us. Its standard output is
/// dropped, and Ctrl-C does not reach it. A page has none.
///
/// While a call waits, it reports to its context many times a second, and so may throw.
class ChildProcess {
 public:
  struct Ending {
    bool succeeded = false;
    /// The first few thousand bytes that it wrote to standard error.
    std::string errors;
  };

  /// The arguments are UTF-8, and follow the program's name. Throws `Failure`.
  ChildProcess(const std::filesystem::path& program, const std::vector<std::string>& arguments);
  ChildProcess& operator=(ChildProcess&&) = delete;
  /// Kills the program if it still runs, and waits until it has gone.
  ~ChildProcess();

  /// False if the program no longer reads.
  [[nodiscard]] bool write(std::string_view bytes, const WorkContext& context);
  /// Ends the program's input, and waits for it to end.
  [[nodiscard]] Ending finish(const WorkContext& context);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace golad
