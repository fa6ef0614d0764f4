#pragma once

#include <functional>
#include <string_view>

#include "core/base/progress.h"
#include "core/formats/world.h"
#include "core/io/sink.h"

namespace golad {

/// Both write the whole board, with its rule and generation, so that it reopens as it is.
void write_rle(const Pattern& pattern, const Sink& sink,
               const Progress& progress = ignore_progress);
void write_plaintext(const Pattern& pattern, const Sink& sink,
                     const Progress& progress = ignore_progress);

/// Cells to be pasted somewhere, so with no board of their own.
void write_rle_piece(const Board& cells, Rule rule, const Sink& sink);

/// A picture of the whole board, about 1024 pixels on its longer side and at most 4096.
void write_png(const Pattern& pattern, const Sink& sink,
               const Progress& progress = ignore_progress);

/// The file that teaches Golly `golly_rule_name(rule, colors)`. Throws `BadInput` for B0.
void write_golly_rule(Rule rule, int colors, const Sink& sink);

/// Starts the comment that holds a plaintext file's rule, followed by the comment's version.
inline constexpr std::string_view kPlaintextTag = "!GOLAD";
inline constexpr int kPlaintextVersion = 1;

}  // namespace golad
