#pragma once

#include "core/formats/open.h"
#include "core/io/text_reader.h"
#include "core/timeline/timeline.h"

// A timeline in a file: its start and its edits. docs/formats.md has the format.

namespace golad {

inline constexpr std::string_view kSandboxExtension = ".sandbox";

[[nodiscard]] bool names_sandbox(const std::filesystem::path& path);
[[nodiscard]] bool holds_sandbox(TextReader& text);

/// What has been undone is left out.
void write_sandbox(const Timeline& timeline, const Sink& sink, const WorkContext& context = {});

struct SavedSandbox {
  std::string name;
  OpenedPattern start;
  std::vector<DatedEdit> edits = {};
  /// The furthest that it had been stepped, and where it was.
  Generation last = {};
  Generation now = {};

  /// Does it all again on a timeline that has been made of `start`. That takes as long as stepping
  /// to `last` does.
  void replay(Timeline& timeline, const WorkContext& context = {}) const;
};

[[nodiscard]] SavedSandbox read_sandbox(TextReader text, const WorkContext& context = {});

/// As `open_pattern`. A sandbox gives the board of the generation that it was saved in.
[[nodiscard]] OpenedPattern open_pattern_or_sandbox(TextReader text,
                                                    const BoardOptions& options = {},
                                                    const WorkContext& context = {});

}  // namespace golad
