#pragma once

#include <functional>
#include <string_view>

#include "core/base/progress.h"
#include "core/formats/world.h"
#include "core/io/sink.h"

namespace golad {

/// Each writes the whole board, with its rule and generation, so that it reopens as it is. Of the
/// plane they write the box of the live cells, and throw `BadInput` if that is too much for them.
void write_rle(const Pattern& pattern, const Sink& sink,
               const Progress& progress = ignore_progress);
void write_plaintext(const Pattern& pattern, const Sink& sink,
                     const Progress& progress = ignore_progress);
void write_macrocell(const Pattern& pattern, const Sink& sink,
                     const Progress& progress = ignore_progress);

/// Cells to be pasted somewhere, so with no board of their own.
void write_rle_piece(const Board& cells, Rule rule, const Sink& sink);
void write_rle_piece(const Tree& cells, Rule rule, const Sink& sink);

/// A picture of the whole board or the live part of the plane, about 1024 pixels on its longer side
/// and at most 4096.
void write_png(const Pattern& pattern, const Sink& sink,
               const Progress& progress = ignore_progress);

/// The file that teaches Golly `golly_rule_name(rule, colors)`. Throws `BadInput` for B0.
void write_golly_rule(Rule rule, int colors, const Sink& sink);

/// What starts each kind of note in a format.
struct NoteTags {
  std::string_view name;
  std::string_view author;
  std::string_view comment;
};

void write_notes(const Notes& notes, NoteTags tags, const Sink& sink);

/// In RLE, states 1 to 24 are A to X, the next 24 are pA to pX, and so on.
inline constexpr int kStateLetters = 24;

/// Where the center of a macrocell's root lies, since Golly's y axis is off by one in that format.
inline constexpr Point kMacrocellOrigin{0, 1};
inline constexpr std::size_t kMostMacrocellNodes = 20'000'000;

/// Starts the comment that holds a plaintext file's rule, followed by the comment's version.
inline constexpr std::string_view kPlaintextTag = "!GOLAD";
inline constexpr int kPlaintextVersion = 1;
/// Likewise starts a saved sandbox.
inline constexpr std::string_view kSandboxTag = "GOLAD sandbox";

}  // namespace golad
