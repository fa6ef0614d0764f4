#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/formats/open.h"
#include "core/stepping/stepper.h"

namespace golad {

/// From letters as in docs/rules.md, with '/' between rows.
Board board_of(std::string_view rows, int colors = 2);
std::string text_of(const Board& board);
/// The same, without the dead cells around the live ones.
std::string live_text_of(const Board& board);

/// Bit n of each stands for n live neighbors.
Rule life_like(std::uint64_t birth, std::uint64_t survival);

Board stepped(Stepper& stepper, Board board, Automaton automaton, std::uint64_t generations);
/// By the reference stepper.
Board stepped(Board board, Automaton automaton, std::uint64_t generations);

OpenedPattern open_text(const std::string& text, const BoardOptions& options = {});
/// As `open_text`, but a pattern that states no board gets one with a margin.
OpenedPattern open_on_board(const std::string& text, BoardOptions options = {});

// For GoogleTest's messages.
std::ostream& operator<<(std::ostream& out, const Board& board);
std::ostream& operator<<(std::ostream& out, Size size);
std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, Rect rect);
std::ostream& operator<<(std::ostream& out, Rule rule);
std::ostream& operator<<(std::ostream& out, Generation generation);
std::ostream& operator<<(std::ostream& out, CellCount count);

testing::AssertionResult mentions(std::string_view text, std::string_view part);

/// The message of the `Error` that `job` throws.
template <class Error = BadInput, class Job>
std::string complaint(Job job) {
  try {
    static_cast<void>(job());
  } catch (const Error& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

}  // namespace golad
