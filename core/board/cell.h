#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace golad {

enum class Cell : std::uint8_t { Dead, Red, Blue, Green, Yellow, Gray };

inline constexpr int kMaxColors = 4;
inline constexpr int kMaxPlanes = 3;
inline constexpr std::array kLiveCells{Cell::Red, Cell::Blue, Cell::Green, Cell::Yellow,
                                       Cell::Gray};

constexpr int index_of(Cell cell) { return static_cast<int>(cell); }

/// The color of player 0, 1, 2 or 3.
constexpr Cell player_color(int player) { return static_cast<Cell>(player + 1); }

constexpr std::string_view name_of(Cell cell) {
  constexpr std::array kNames{"dead", "red", "blue", "green", "yellow", "gray"};
  return kNames[index_of(cell)];
}

inline constexpr std::string_view kCellLetters = ".ABCDE";

constexpr char letter_of(Cell cell) { return kCellLetters[index_of(cell)]; }

constexpr std::optional<Cell> cell_of_letter(char letter) {
  if (letter == '.') return Cell::Dead;
  if (letter >= 'A' && letter <= 'E') return player_color(letter - 'A');
  return std::nullopt;
}

/// The fewest colors that a board needs to hold `cell`.
constexpr int colors_needed(Cell cell) { return cell == Cell::Gray ? 2 : index_of(cell); }

/// How many bit planes a board of one to four colors has.
constexpr int planes_for(int colors) { return colors <= 2 ? colors : kMaxPlanes; }

/// A cell's bit in each plane. A board with fewer colors just lacks the higher planes.
///
///              dead  red  blue  gray  green  yellow
///     plane 0    0    1    0     1      1      0
///     plane 1    0    0    1     1      0      1
///     plane 2    0    0    0     0      1      1
constexpr unsigned plane_bits(Cell cell) {
  constexpr std::array kBits{0b000U, 0b001U, 0b010U, 0b101U, 0b110U, 0b011U};
  return kBits[index_of(cell)];
}

constexpr Cell cell_of_plane_bits(unsigned bits) {
  constexpr std::array kCells{Cell::Dead, Cell::Red,   Cell::Blue,   Cell::Gray,
                              Cell::Dead, Cell::Green, Cell::Yellow, Cell::Gray};
  return kCells[bits];
}

}  // namespace golad
