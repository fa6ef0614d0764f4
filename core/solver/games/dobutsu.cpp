// The text of Dobutsu Shogi and Twelve Janggi. Their rules are in the header.

#include "core/solver/games/dobutsu.h"

#include <fmt/core.h>

#include <cctype>

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::solver {

template class GameOf<dobutsu::Rules>;

namespace dobutsu {
namespace {

/// The names of the pieces by `PieceKind`, and last that of the promoted piece.
struct PieceNames {
  std::string_view letters;
  std::array<std::string_view, kKinds + 1> words;
};

constexpr std::array kNames{
    PieceNames{"lgech", {"lion", "giraffe", "elephant", "chick", "hen"}},
    PieceNames{"kgmpf", {"king", "general", "minister", "man", "feudal lord"}},
};
constexpr std::array<std::string_view, 2> kPlayers{"first", "second"};

const PieceNames& names_in(Variant variant) { return kNames[static_cast<int>(variant)]; }

/// Where a letter of either game stands in `PieceNames`.
std::optional<int> name_of_letter(char letter) {
  for (const PieceNames& names : kNames) {
    const std::size_t at = names.letters.find(lowercase({&letter, 1}));
    if (at != std::string_view::npos) return static_cast<int>(at);
  }
  return std::nullopt;
}

char letter_of(int piece, PieceState state, Variant variant) {
  const char letter = names_in(variant).letters[state.is_hen() ? kKinds : piece / 2];
  return state.owner() == 0 ? static_cast<char>(std::toupper(letter)) : letter;
}

std::string letters_at(int place, const DobutsuPosition& position, Variant variant) {
  std::string letters;
  for (int piece = 0; piece < kPieces; ++piece) {
    if (position[piece].place() == place) letters += letter_of(piece, position[piece], variant);
  }
  std::ranges::sort(letters);
  return letters.empty() ? place == kHand ? "-" : "." : letters;
}

std::string square_text(int square) {
  return {static_cast<char>('a' + square % kFiles), static_cast<char>('1' + square / kFiles)};
}

class PositionReader {
 public:
  explicit PositionReader(Variant variant) : variant_(variant), names_(names_in(variant)) {
    for (int piece = 0; piece < kPieces; ++piece) {
      position_ = position_.with(piece, PieceState::of(kLeftOut, 0));
    }
  }

  DobutsuPosition read(std::string_view text) {
    const std::vector words = split(text, " \t\r\n/,");
    if (words.size() < kRanks) {
      throw BadInput(in_quotes(text) + " should have four ranks, as in " +
                     in_quotes(Rules(variant_, position_).text(start_position())));
    }
    for (int rank = 0; rank < kRanks; ++rank) read_rank(rank, words[rank]);
    for (std::size_t at = kRanks; at < words.size(); ++at) read_hand_or_mover(words[at]);
    if (position_.count(kLion) != 2) {
      throw BadInput(fmt::format("each player needs a {} on the board", names_.words[kLion]));
    }
    return position_;
  }

 private:
  void read_rank(int rank, std::string_view word) {
    // As in chess and shogi, a digit stands for that many empty squares.
    std::string squares;
    for (const char letter : word) {
      squares += is_digit(letter) ? std::string(letter - '0', '.') : std::string(1, letter);
    }
    if (squares.size() != kFiles) {
      throw BadInput(
          fmt::format("rank {} should have 3 squares, not {}", rank + 1, in_quotes(word)));
    }
    for (int file = 0; file < kFiles; ++file) {
      if (squares[file] != '.' && squares[file] != '-') put(squares[file], rank * kFiles + file);
    }
  }

  void read_hand_or_mover(std::string_view word) {
    const auto player = std::ranges::find(kPlayers, lowercase(word));
    if (player != kPlayers.end()) {
      position_.mover = static_cast<int>(player - kPlayers.begin());
    } else if (std::ranges::all_of(word, [](char c) { return name_of_letter(c).has_value(); })) {
      for (const char letter : word) put(letter, kHand);
    } else if (word != "-") {
      throw BadInput(in_quotes(word) + R"( should be pieces in hand, "first" or "second")");
    }
  }

  void put(char letter, int place) {
    const std::optional name = name_of_letter(letter);
    if (!name) {
      throw BadInput(
          fmt::format("{} is no piece; the letters are {}, and capitals for the first player",
                      in_quotes({&letter, 1}), names_.letters));
    }
    const auto refuse = [&](std::string_view why) {
      throw BadInput(fmt::format("the {} {} {}", names_.words[*name],
                                 place == kHand ? "in hand" : "on " + square_text(place), why));
    };
    const bool hen = *name == kKinds;
    const PieceKind kind = hen ? kChick : static_cast<PieceKind>(*name);
    const PieceState state = PieceState::of(place, std::isupper(letter) != 0 ? 0 : 1, hen);
    if (place == kHand && (hen || kind == kLion)) refuse("cannot be there");
    if (variant_ == Variant::TwelveJanggi && *name == kChick &&
        (state.square() & far_rank(state.owner())) != 0) {
      refuse("would have become a feudal lord");
    }
    const int piece = kind == kLion ? state.owner() : 2 * kind + std::min(position_.count(kind), 1);
    if (position_[piece].place() != kLeftOut) refuse("is one too many");
    position_ = position_.with(piece, state);
  }

  Variant variant_;
  const PieceNames& names_;
  DobutsuPosition position_;
};

}  // namespace

DobutsuPosition parse_position(std::string_view text, Variant variant) {
  return PositionReader(variant).read(text);
}

DobutsuPosition start_position() { return parse_position("gle/.c./.C./ELG", Variant::Dobutsu); }

std::string picture(const DobutsuPosition& position, Variant variant) {
  std::array<std::string, 2> hands;
  for (int piece = 0; piece < kPieces; ++piece) {
    const PieceState state = position[piece];
    if (state.place() != kHand) continue;
    std::string& hand = hands[state.owner()];
    hand +=
        fmt::format("{} {}", hand.empty() ? "    in hand:" : "", letter_of(piece, state, variant));
  }
  std::string text = "     a b c\n";
  for (int rank = 0; rank < kRanks; ++rank) {
    text += fmt::format("  {} ", rank + 1);
    for (int file = 0; file < kFiles; ++file) {
      text += ' ' + letters_at(rank * kFiles + file, position, variant);
    }
    text += (rank == 0 ? hands[1] : rank == kRanks - 1 ? hands[0] : "") + '\n';
  }
  return text;
}

std::string legend(Variant variant) {
  const PieceNames& names = names_in(variant);
  std::string text;
  for (std::size_t at = 0; at < names.words.size(); ++at) {
    text += fmt::format("{}{} {}", at == 0 ? "" : ", ", capitalized(names.letters.substr(at, 1)),
                        names.words[at]);
  }
  return text;
}

std::string essence_of_move(std::string_view text) {
  const std::string lower = lowercase(trimmed(text));
  std::string squares;
  for (std::size_t at = 1; at < lower.size(); ++at) {
    if (is_digit(lower[at])) squares += lower.substr(at - 1, 2);
  }
  if (squares.size() != 2 || lower.size() == 2) return squares;
  const std::optional name = name_of_letter(lower[0]);
  return name ? fmt::format("{}*{}", kNames[0].letters[*name], squares) : lower;
}

std::string Rules::name() const {
  std::string name = variant_ == Variant::Dobutsu ? "Dobutsu Shogi" : "Twelve Janggi";
  const DobutsuPosition example = index_.position_at(0);
  std::string missing;
  for (const PieceKind kind : {kGiraffe, kElephant, kChick}) {
    if (example.count(kind) == 2) continue;
    missing += fmt::format("{} {} {}", missing.empty() ? " with" : ",",
                           example.count(kind) == 0 ? "no" : "one", names_in(variant_).words[kind]);
  }
  return name + missing;
}

std::string Rules::text(const DobutsuPosition& position) const {
  std::string text;
  for (int square = 0; square < kSquares; ++square) {
    if (square > 0 && square % kFiles == 0) text += '/';
    text += letters_at(square, position, variant_);
  }
  return fmt::format("{} {} {}", text, letters_at(kHand, position, variant_),
                     kPlayers[position.mover]);
}

std::string Rules::text(const DobutsuPosition& position, Move move) const {
  const PieceState state = position[move.piece];
  const char letter = letter_of(move.piece, PieceState::of(0, 0, state.is_hen()), variant_);
  if (state.place() == kHand) return fmt::format("{}*{}", letter, square_text(move.to));
  const bool takes = Layout(position).piece_on[move.to] >= 0;
  const bool promotes = kind_of(move.piece) == kChick && !state.is_hen() &&
                        (far_rank(position.mover) >> move.to & 1) != 0;
  return fmt::format("{}{}{}{}{}", letter, square_text(state.place()), takes ? 'x' : '-',
                     square_text(move.to), promotes ? "+" : "");
}

}  // namespace dobutsu
}  // namespace golad::solver
