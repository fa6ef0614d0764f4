#include "core/rules/rule_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/board/cell.h"
#include "core/io/text.h"
#include "core/rules/notation.h"

namespace golad {
namespace {

constexpr std::array kNamedRules = std::to_array<NamedRule>({
    {"Life", "B3/S23", "Conway's own, with gliders and guns"},
    {"Conway's Life", "B3/S23"},
    {"Conway", "B3/S23"},
    {"HighLife", "B36/S23", "Much like Life, with a small replicator"},
    {"Seeds", "B2/S", "Every cell dies at once, yet it explodes"},
    {"Day & Night", "B3678/S34678", "Live and dead regions behave alike"},
    {"Life without Death", "B3/S012345678", "Ink blots that put out ladders"},
    {"Replicator", "B1357/S1357", "Every pattern makes copies of itself"},
    {"Fredkin", "B1357/S02468", "Copies patterns, and keeps the first"},
    {"Maze", "B3/S12345", "Grows into a maze"},
    {"Mazectric", "B3/S1234", "A maze with longer, straighter halls"},
    {"Coral", "B3/S45678", "Creeps outward like a reef"},
    {"Diamoeba", "B35678/S5678", "Diamonds with restless borders"},
    {"Amoeba", "B357/S1358", "Blobs that seethe, shrink and spread"},
    {"Anneal", "B4678/S35678", "Dense soups melt into smooth islands"},
    {"Morley", "B368/S245", "Settles fast, and is rich in spaceships"},
    {"Move", "B368/S245"},
    {"2x2", "B36/S125", "Blocks stay blocks; many oscillators"},
    {"34 Life", "B34/S34", "Small oscillators; soups explode"},
    {"DryLife", "B37/S23", "Like Life, but soups slowly grow"},
    {"Pedestrian Life", "B38/S23", "Like Life; guns arise by themselves"},
    {"Long Life", "B345/S5", "Oscillators of very long periods"},
    {"Serviettes", "B234/S", "Lace from any symmetric seed"},
    {"Gnarl", "B1/S1", "Fractals from a single cell"},
    {"Coagulations", "B378/S235678", "Spreads, and clots as it goes"},
    {"Assimilation", "B345/S4567", "Diamonds that last and swallow others"},
    {"Stains", "B3678/S235678", "Blots that stop growing"},
    {"Walled Cities", "B45678/S2345", "Busy towns inside still walls"},
    {"tlife", "B3/S2-i34q", "Like Life, with a small T that flies"},
    {"Just Friends", "B2-a/S12", "Two parents that do not touch; small ships"},
    {"Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", "Ships that build and push still flakes"},
    {"Salad", "B2i34c/S2-i3", "A lively mix that slowly settles"},
    {"Hex Life", "B2/S34H", "On hexagons; soups settle into spinners"},
    {"Hex Replicator", "B135/S135H", "Every pattern makes six copies more"},
    {"Hex Snowflake", "B1/S0123456H", "A single cell grows into a snowflake"},
    {"Diamond Replicator", "B13/S13V", "Four neighbors; patterns copy themselves"},
    {"Brian's Brain", "B2/S/3", "Cells rest after firing; ships everywhere"},
    {"Star Wars", "B2/S345/4", "Ships fly between growing stations"},
    {"Frogs", "B34/S12/3", "Small creatures hop about"},
    {"Fireworks", "B13/S2/21", "Bursts with long glowing trails"},
    {"Bombers", "B24/S345/25", "Puffers that drop seeds behind them"},
    {"Lava", "B45678/S12345/8", "Molten fronts that keep flowing"},
    {"Swirl", "B34/S23/8", "Dense soups wind up into spirals"},
});

constexpr std::string_view kOwnPrefix = "golad";

/// Without what people add or leave out freely.
std::string without(std::string_view optional, std::string_view text) {
  std::string rest(trimmed(text));
  std::erase_if(rest, [&](char c) { return optional.find(c) != std::string_view::npos; });
  return rest;
}

std::string squeezed(std::string_view text, std::string_view optional = " \t") {
  return lowercase(without(optional, text));
}

std::string name_key(std::string_view name) {
  std::string key = squeezed(name, " \t'-_");
  if (const auto at = key.find('&'); at != std::string::npos) key.replace(at, 1, "and");
  return key;
}

/// "GOLAD2-B3-S23", as `golly_rule_name` writes it.
std::optional<RuleText> parse_own_name(std::string_view text) {
  const std::size_t dash = text.find('-');
  if (!lowercase(text).starts_with(kOwnPrefix) || dash == std::string_view::npos)
    return std::nullopt;
  const std::optional colors = parse_number<int>(text.substr(0, dash).substr(kOwnPrefix.size()));
  std::string notation(text.substr(dash + 1));
  if (lowercase(notation).starts_with("map")) {
    std::ranges::replace(notation, '-', '/');
    std::ranges::replace(notation, '_', '+');
  } else if (const std::size_t last = notation.find_last_of("BSbs");
             last + 1 > 1 && notation[last - 1] == '-') {
    notation[last - 1] = '/';
  }
  const std::optional rule = parse_notation(notation).rule;
  if (!rule || rule->states > 2 || !colors || *colors < 1 || *colors > kMaxColors)
    return std::nullopt;
  return RuleText{*rule, colors, {}};
}

/// What a text that is no rule of ours looks like.
std::string_view foreign_family(std::string_view text) {
  const auto made_of = [&](std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
  };
  const auto numbered = [&](char letter) {
    return text.size() > 1 && text[0] == letter && is_digit(text[1]);
  };
  const std::string key = name_key(text);
  if (key.ends_with("history") || key.ends_with("super"))
    return "History and Super rules, other than in a pattern's own file,";
  if (key.ends_with("investigator")) return "Investigator rules";
  if (numbered('w')) return "Wolfram's one-dimensional rules";
  if (numbered('r') && text.find(',') != std::string_view::npos) return "Larger than Life rules";
  const bool has_hex_letters =
      text.ends_with('h') && text.find_first_of("omp") != std::string::npos;
  return has_hex_letters && made_of("bs/-0123456omph") ? "hexagonal rules with o, m or p" : "";
}

[[noreturn]] void refuse(std::string_view text, std::string_view what) {
  throw BadInput(fmt::format("rule {}: {} are not supported", in_quotes(trimmed(text)), what));
}

std::string without_grid(std::string_view text) {
  return without(" \t", text.substr(0, text.find(':')));
}

RuleText parse_without_grid(std::string_view text) {
  if (const auto known = known_rule(text)) return *known;
  const std::string plain = without_grid(text);
  if (const auto family = foreign_family(lowercase(plain)); !family.empty()) refuse(text, family);
  if (const std::string fault = parse_notation(plain).fault; !fault.empty())
    throw BadInput(fmt::format("rule {}: {}", in_quotes(trimmed(text)), fault));
  throw BadInput(
      fmt::format("unknown rule {}: give neighbor counts from 0 to 8, as in B3/S23, or a name such "
                  "as HighLife; "
                  "Golly's rule tables are not supported",
                  in_quotes(trimmed(text))));
}

}  // namespace

std::span<const NamedRule> named_rules() { return kNamedRules; }

std::optional<RuleText> known_rule(std::string_view text) {
  const std::string plain = without_grid(text);
  const std::string key = name_key(plain);
  if (key == "immigration") return RuleText{kLife, 2, {}};
  if (key == "quadlife") return RuleText{kQuadLife, kMaxColors, {}};
  if (const auto own = parse_own_name(plain)) return own;
  const auto named =
      std::ranges::find(kNamedRules, key, [](auto rule) { return name_key(rule.name); });
  const std::optional rule =
      parse_notation(named == kNamedRules.end() ? plain : named->notation).rule;
  return rule ? std::optional(RuleText{*rule, {}, {}}) : std::nullopt;
}

std::optional<Grid> parse_grid(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string suffix = squeezed(text.substr(colon + 1));
  if (suffix.starts_with('k')) refuse(text, "Klein bottles");
  if (suffix.starts_with('c')) refuse(text, "cross-surfaces");
  if (suffix.starts_with('s')) refuse(text, "spheres");
  const bool torus = suffix.starts_with('t');
  if (torus && suffix.find_first_of("+-") != std::string::npos) refuse(text, "shifted tori");
  if (torus || suffix.starts_with('p')) {
    const std::string_view sides = std::string_view(suffix).substr(1);
    const std::size_t comma = sides.find(',');
    const auto width = parse_number<std::int64_t>(sides.substr(0, comma));
    const auto height = parse_number<std::int64_t>(sides.substr(comma + 1));
    if (width == 0 || height == 0) refuse(text, "boards with an infinite side (a side of 0)");
    if (width > 0 && height > 0) return Grid{{*width, *height}, torus ? Edges::Wrap : Edges::Dead};
  }
  throw BadInput(fmt::format("rule {}: the board's suffix should look like :P30,20 or :T30,20",
                             in_quotes(trimmed(text))));
}

RuleText parse_rule(std::string_view text) {
  RuleText parsed = parse_without_grid(text);
  parsed.grid = parse_grid(text);
  return parsed;
}

Rule parse_rule_alone(std::string_view text) {
  const RuleText parsed = parse_rule(text);
  if (parsed.grid) throw BadInput("a rule's suffix cannot set the board here; leave it out");
  return parsed.rule;
}

std::string golly_rule_name(Rule rule, int colors) {
  if (colors == kMaxColors && rule.fourth_color) return to_string(rule);
  std::string name = to_string(rule.plain());
  if (colors == 1) return name;
  // It is a file's name too.
  std::ranges::replace(name, '/', '-');
  std::ranges::replace(name, '+', '_');
  return fmt::format("GOLAD{}-{}", colors, name);
}

std::string rule_with_grid(Automaton automaton, int colors, Size size) {
  if (automaton.edges == Edges::None) return golly_rule_name(automaton.rule, colors);
  return fmt::format("{}:{}{},{}", golly_rule_name(automaton.rule, colors),
                     automaton.edges == Edges::Wrap ? 'T' : 'P', size.width, size.height);
}

}  // namespace golad
