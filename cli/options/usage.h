#pragma once

#include <span>
#include <string>
#include <vector>

namespace golad::cli {

/// What a command takes. The manual page and the shells' completions are made from it, and so are
/// never out of date.
struct Usage {
  struct Entry {
    /// "-n,--generations", or "FILE" for an argument.
    std::string names;
    /// Empty for a flag.
    std::string value_name;
    std::string help;
    /// Those that are worth offering.
    std::vector<std::string> values;
  };

  std::string name;
  std::string summary;
  std::string examples;
  std::vector<Entry> entries;
  std::vector<Usage> commands;
};

/// In the `man` macros of roff.
[[nodiscard]] std::string manual_page(const Usage& program, const std::string& version);
/// What the last of `words`, which follow the program's name, may become. None stands for a file.
[[nodiscard]] std::vector<std::string> completions(const Usage& program,
                                                   std::span<const std::string> words);

}  // namespace golad::cli
