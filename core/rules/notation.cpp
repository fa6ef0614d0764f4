#include "core/rules/notation.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/io/text.h"
#include "core/rules/hensel.h"
#include "core/rules/wide_notation.h"

namespace golad {
namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kHenselLetters = "aceijknqrtwyz";
constexpr std::array kNeighborhoods{Neighborhood::Moore, Neighborhood::Hexagonal,
                                    Neighborhood::VonNeumann};

/// A MAP rule's table is indexed by the cells in reading order, the first in the highest bit. But
/// Golly takes the rows of a hexagonal one from the bottom up, if it has two states.
unsigned map_index(Neighborhood neighborhood, int states, bool is_live, Arrangement around) {
  const std::array places = neighborhood == Neighborhood::Hexagonal && states == 2
                                ? std::array{5, 6, 7, 3, 4, 0, 1, 2}
                                : std::array{0, 1, 2, 3, 4, 5, 6, 7};
  unsigned index = 0;
  for (const int place : places) {
    if (place == kMaxNeighbors / 2) index = 2 * index + (is_live ? 1 : 0);
    if ((all_of(neighborhood) >> place & 1) != 0) index = 2 * index + (around >> place & 1);
  }
  return index;
}

std::size_t map_length(Neighborhood neighborhood) {
  return ((std::size_t{2} << neighbors_in(neighborhood)) + 5) / 6;
}

std::string map_text(const Rule& rule) {
  std::string text(map_length(rule.neighborhood), '\0');
  for (Arrangement around = 0; around < kArrangementCount; ++around) {
    for (const bool is_live : {false, true}) {
      const unsigned index = map_index(rule.neighborhood, rule.states, is_live, around);
      if (rule.lives(is_live, around))
        text[index / 6] = static_cast<char>(text[index / 6] | 32 >> index % 6);
    }
  }
  for (char& digit : text) digit = kBase64[digit];
  return "MAP" + text;
}

/// Hensel's letters, or those that are left out if that is shorter.
std::string letters_text(Arrangements side, int count) {
  std::string present;
  std::string absent = "-";
  for (const HenselLetter& each : hensel_letters(count))
    (side.has(each.example) ? present : absent) += each.letter;
  return absent.size() < present.size() ? absent : present;
}

std::string side_text(Arrangements side, Neighborhood neighborhood) {
  std::string text;
  for (int count = 0; count <= neighbors_in(neighborhood); ++count) {
    const Arrangements all = counts({count}, neighborhood);
    if (side.has_any(all)) text += kDigits[count];
    if (side.has_any(all) && !side.has_all(all)) text += letters_text(side, count);
  }
  return text;
}

/// The first character, if it is one of these, or 0.
char take_one(std::string_view& text, std::string_view characters) {
  if (text.empty() || characters.find(text.front()) == std::string_view::npos) return 0;
  return std::exchange(text, text.substr(1)).front();
}

/// Wolfram's rule grows downwards, as in Golly: each row is the next generation of the one above.
Rule wolfram_rule(unsigned number) {
  return {Arrangements::where(
              [&](Arrangement live) { return (number >> (mirrored(live) & 7) & 1) != 0; }),
          Arrangements::where([](Arrangement /*live*/) { return true; })};
}

std::optional<unsigned> wolfram_number(const Rule& rule) {
  unsigned number = 0;
  for (Arrangement above = 0; above < 8; ++above)
    number |= (rule.birth.has(mirrored(above)) ? 1U : 0U) << above;
  if (number % 2 == 1 || rule.plain() != wolfram_rule(number)) return std::nullopt;
  return number;
}

ParsedNotation parse_wolfram(unsigned number) {
  if (number % 2 == 0 && number < 256) return {wolfram_rule(number)};
  return {.fault = "a Wolfram rule has an even number from 0 to 254"};
}

/// Reads one text, and keeps the first fault that it meets on the way.
class NotationParser {
 public:
  ParsedNotation parse_map(std::string_view text) {
    for (const Neighborhood neighborhood : kNeighborhoods) {
      const std::string_view table = text.substr(0, map_length(neighborhood));
      std::string_view rest = text.substr(table.size());
      if (rest.starts_with("==")) rest.remove_prefix(2);
      if (table.size() < map_length(neighborhood) ||
          table.find_first_not_of(kBase64) != std::string_view::npos ||
          (take_one(rest, "/") != 0 && !take_states(rest)) || !rest.empty()) {
        continue;
      }
      const auto side = [&](bool is_live) {
        return Arrangements::where([&](Arrangement around) {
          const unsigned index = map_index(neighborhood, states_, is_live, around);
          return (kBase64.find(table[index / 6]) & 32 >> index % 6) != 0;
        });
      };
      return result({side(false), side(true), neighborhood, states_});
    }
    return {.fault = "MAP takes 86, 22 or 6 characters of base64"};
  }

  ParsedNotation parse_sides(std::string text) {
    if (const std::size_t at = text.find_first_of("hv"); at != std::string::npos) {
      neighborhood_ = text[at] == 'h' ? Neighborhood::Hexagonal : Neighborhood::VonNeumann;
      if (at + 1 < text.size() && text[at + 1] != '/') return {};
      text.erase(at, 1);
    }
    std::string_view rest = text;
    if (take_one(rest, "g") != 0 && !take_states(rest)) return {};
    const LetteredCounts first = take_side(rest);
    const bool divided = take_one(rest, "/_") != 0;
    const LetteredCounts second = take_side(rest);
    if (states_ == 2 && (take_one(rest, "/_") != 0 || rest.starts_with('g'))) {
      take_one(rest, "cg");
      if (!take_states(rest)) return {};
    }
    const bool ambiguous = first.letter == second.letter && (first.letter != 0 || !divided);
    if (!rest.empty() || ambiguous) return {};
    // Without letters, survival comes first.
    if (first.letter == 'b' || second.letter == 's')
      return result({first.set, second.set, neighborhood_, states_});
    return result({second.set, first.set, neighborhood_, states_});
  }

 private:
  /// An optional `b` or `s`, then counts.
  struct LetteredCounts {
    char letter = 0;
    Arrangements set;
  };

  void note(std::string fault) {
    if (fault_.empty()) fault_ = std::move(fault);
  }

  [[nodiscard]] ParsedNotation result(const Rule& rule) const {
    return fault_.empty() ? ParsedNotation{rule} : ParsedNotation{.fault = fault_};
  }

  bool take_states(std::string_view& text) {
    const std::string_view digits = take_while(text, kDigits);
    states_ = parse_number<int>(digits).value_or(0);
    if (!digits.empty() && (states_ < 2 || states_ > kMaxStates))
      note("a Generations rule has 2 to 256 states");
    return !digits.empty();
  }

  Arrangements lettered(int count, std::string_view letters) {
    if (neighborhood_ != Neighborhood::Moore) note("Hensel's letters do not go with H or V");
    const std::vector<HenselLetter>& known = hensel_letters(count);
    Arrangements set;
    for (const char letter : letters) {
      const auto found = std::ranges::find(known, letter, &HenselLetter::letter);
      if (found == known.end()) {
        note(fmt::format("Hensel's notation has no {}{}", kDigits[count], letter));
      } else {
        set = set.with(found->all);
      }
    }
    return set;
  }

  LetteredCounts take_side(std::string_view& text) {
    LetteredCounts side{take_one(text, "bs"), {}};
    Arrangements named;
    Arrangements left_out;
    while (const char digit = take_one(text, kDigits.substr(0, kMaxNeighbors + 1))) {
      const int count = digit - '0';
      const Arrangements all = counts({count}, neighborhood_);
      if (all.empty())
        note("that neighborhood has " + std::to_string(neighbors_in(neighborhood_)) + " cells");
      const bool excludes = text.size() > 1 && kHenselLetters.find(text[1]) != std::string::npos &&
                            take_one(text, "-") != 0;
      const std::string_view letters = take_while(text, kHenselLetters);
      if (letters.empty() || excludes) side.set = side.set.with(all);
      if (letters.empty()) continue;
      Arrangements& kind = excludes ? left_out : named;
      kind = kind.with(lettered(count, letters));
      if (named.has_any(all) && left_out.has_any(all))
        note(std::string("it both lists letters for ") + digit + " and leaves some out");
    }
    side.set = side.set.with(named).without(left_out);
    return side;
  }

  Neighborhood neighborhood_ = Neighborhood::Moore;
  int states_ = 2;
  std::string fault_;
};

}  // namespace

std::string notation_of(const Rule& rule) {
  if (rule.table != nullptr) return rule.table->name;
  if (rule.wide != nullptr) return wide_notation_of(*rule.wide, rule.states);
  if (const std::optional number = wolfram_number(rule); number > 0U)
    return 'W' + std::to_string(*number);
  const std::string states = rule.states > 2 ? '/' + std::to_string(rule.states) : "";
  const bool is_moore = rule.neighborhood == Neighborhood::Moore;
  if (!rule.is_totalistic() && !(is_moore && rule.is_isotropic())) return map_text(rule) + states;
  const char* ending = is_moore ? "" : rule.neighborhood == Neighborhood::Hexagonal ? "H" : "V";
  return 'B' + side_text(rule.birth, rule.neighborhood) + "/S" +
         side_text(rule.survival, rule.neighborhood) + states + ending;
}

ParsedNotation parse_notation(std::string_view text) {
  const std::string lower = lowercase(text);
  if (looks_wide(lower)) return parse_wide_notation(lower);
  if (lower.starts_with('w')) {
    const std::optional number = parse_number<unsigned>(text.substr(1));
    return number ? parse_wolfram(*number) : ParsedNotation{};
  }
  return lower.starts_with("map") ? NotationParser().parse_map(text.substr(3))
                                  : NotationParser().parse_sides(lower);
}

}  // namespace golad
