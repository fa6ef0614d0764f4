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

// The parts of such a file, for one that keeps its start elsewhere.
void write_sandbox_heading(const Sink& sink);
void write_sandbox_edit(const DatedEdit& edit, const Sink& sink);
void write_sandbox_end(const Timeline& timeline, const Sink& sink);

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
  /// The same as far as the last edit.
  void replay_edits(Timeline& timeline, const WorkContext& context) const;
};

/// If a `start` is given, the text has none.
[[nodiscard]] SavedSandbox read_sandbox(TextReader text, const WorkContext& context = {},
                                        std::optional<OpenedPattern> start = {});

/// As `open_pattern`. A sandbox gives the board of the generation that it was saved in.
[[nodiscard]] OpenedPattern open_pattern_or_sandbox(TextReader text,
                                                    const BoardOptions& options = {},
                                                    const WorkContext& context = {});

}  // namespace golad
