#pragma once

#include "core/formats/world.h"
#include "core/io/text_reader.h"
#include "core/timeline/timeline.h"

// A timeline in a file: its start and its edits. docs/formats.md has the format.

namespace golad {

inline constexpr std::string_view kSandboxExtension = ".sandbox";

[[nodiscard]] bool names_sandbox(const std::filesystem::path& path);
[[nodiscard]] bool holds_sandbox(TextReader& text);

/// What has been undone is left out.
void write_sandbox(const Timeline& timeline, const Sink& sink,
                   const Progress& progress = ignore_progress);

struct SavedSandbox {
  std::string name;
  World start;
  std::vector<DatedEdit> edits = {};
  /// The furthest that it had been stepped, and where it was.
  Generation last = {};
  Generation now = {};

  /// Does it all again on a timeline that has been made of `start`. That takes as long as stepping
  /// to `last` does.
  void replay(Timeline& timeline, const Progress& progress = ignore_progress) const;
};

[[nodiscard]] SavedSandbox read_sandbox(TextReader text,
                                        const Progress& progress = ignore_progress);

/// A pattern file of the generation that it was in.
[[nodiscard]] TextReader present_of(SavedSandbox saved, const Progress& progress = ignore_progress);

}  // namespace golad
