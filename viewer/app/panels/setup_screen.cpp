#include <algorithm>
#include <cmath>

#include "core/ai/small/small_board.h"
#include "core/game/setup/presets.h"
#include "core/io/text.h"
#include "core/rules/rule_text.h"
#include "viewer/app/panels/screens.h"
#include "viewer/ui/panels/layout_file.h"

namespace golad::viewer {
namespace {

constexpr std::int64_t kLongestGameSide = 1 << 20;

float row(std::string_view name, int parts = 1) { return form_row(name, scaled(190), parts); }

void number(const char* id, float width, std::int64_t& value, std::int64_t least,
            std::int64_t most) {
  ImGui::SetNextItemWidth(width);
  ImGui::InputScalar(id, ImGuiDataType_S64, &value);
  note_item(id);
  value = std::clamp(value, least, most);
}

/// Gives the one that was chosen.
const Preset* draw_presets(Settings& draft) {
  const Preset* chosen = nullptr;
  const float width = row("Preset", static_cast<int>(presets().size()));
  for (const Preset& each : presets()) {
    Settings settings = each.settings;
    settings.seed = draft.seed;
    settings.ai = draft.ai;
    if (draft.start == StartKind::Pattern) {
      settings.start = draft.start;
      settings.pattern = draft.pattern;
      settings.notes = draft.notes;
      settings.automaton = draft.automaton;
    }
    if (draft.start == StartKind::Pattern ||
        (each.scales && draft.automaton == settings.automaton)) {
      settings.size = draft.size;
      settings.players = draft.players;
      each.refit(settings);
    }
    if (&each != presets().data()) ImGui::SameLine();
    const std::string name = each.name == "ios" ? "iOS" : capitalized(each.name);
    if (option_button(name.c_str(), settings == draft, {width, 0})) {
      draft = settings;
      chosen = &each;
    }
    tooltip(each.description);
  }
  return chosen;
}

void draw_start_choice(Settings& draft) {
  if (draft.start == StartKind::Pattern) {
    const float width = row("Start", 2);
    const float left = ImGui::GetCursorPosX();
    label("The sandbox's board");
    ImGui::SameLine(left + width + ImGui::GetStyle().ItemSpacing.x);
    if (!ImGui::Button("Use a random one", {width, 0})) return;
    draft.start = StartKind::Mirrored;
    draft.pattern.reset();
    return;
  }
  const bool is_small = std::max(draft.size.width, draft.size.height) <= ai::kSmallSide;
  const std::array can_have{true, draft.players == 2, true, is_small};
  if (!can_have[static_cast<int>(draft.start)]) draft.start = StartKind::Mirrored;
  const float quarter = row("Start", 4);
  constexpr std::array kNames{"Mirrored", "A half each", "Homelands", "Even"};
  constexpr std::array kTips{"Random, and the same for every player",
                             "Mirrored, with each of two players in one half",
                             "A small country each, and open land all around",
                             "Random, and level in the AI's eyes. For boards of up to 32 × 32."};
  for (std::size_t kind = 0; kind < kNames.size(); ++kind) {
    if (kind > 0) ImGui::SameLine();
    ImGui::BeginDisabled(!can_have[kind]);
    if (option_button(kNames[kind], draft.start == static_cast<StartKind>(kind), {quarter, 0}))
      draft.start = static_cast<StartKind>(kind);
    ImGui::EndDisabled();
    tooltip(kTips[kind]);
  }
  const float width = row("Live cells, seed", 2);
  auto percent = static_cast<int>(std::lround(100 * draft.density));
  if (slider("##density", width, percent, 1, 90, "%d%%")) draft.density = percent / 100.0;
  ImGui::SameLine();
  ImGui::SetNextItemWidth(width);
  ImGui::InputScalar("##seed", ImGuiDataType_U64, &draft.seed);
}

void draw_seats(Settings& draft) {
  constexpr std::array kNames{"Red, blue", "Red, blue, green", "Red to yellow"};
  const float width = row(kNames[draft.players - 2], draft.players);
  for (int player = 0; player < kMaxColors; ++player) {
    if (player >= draft.players) {
      draft.ai[player].reset();
      continue;
    }
    if (player > 0) ImGui::SameLine();
    ImGui::PushID(player);
    draw_seat_choice(draft, draft.ai[player], width);
    ImGui::PopID();
  }
}

void draw_board_form(Settings& draft) {
  ImGui::BeginDisabled(draft.start == StartKind::Pattern);
  const float half = row("Width, height", 2);
  // A pattern's size stands, whatever it is.
  const std::int64_t most = draft.start == StartKind::Pattern
                                ? std::max(draft.size.width, draft.size.height)
                                : kLongestGameSide;
  number("##width", half, draft.size.width, 1, most);
  ImGui::SameLine();
  number("##height", half, draft.size.height, 1, most);
  choice(row("Players", 3), draft.players, {"2", "3", "4"}, 2);
  ImGui::EndDisabled();
  draw_seats(draft);
  draw_start_choice(draft);
}

void draw_count_form(Settings& draft) {
  const float quarter = row("Round limit, final gens", 4);
  number("##rounds", quarter, draft.round_limit, 0, kMostRounds);
  tooltip("0 for none");
  ImGui::SameLine();
  ImGui::BeginDisabled(draft.round_limit == 0);
  choice(quarter, draft.limit_result, {"Draw", "Most cells"});
  ImGui::EndDisabled();
  ImGui::SameLine();
  const bool counts = draft.ends_in_count();
  ImGui::BeginDisabled(!counts);
  number("##final", quarter, draft.final_generations, 0, counts ? kMostGenerationsPerTurn : 0);
  tooltip("Generations between the last round and the count");
  const float width = row("Komi", draft.players);
  std::fill(draft.komi.begin() + draft.players, draft.komi.end(), 0);
  for (int player = 0; player < draft.players; ++player) {
    if (player > 0) ImGui::SameLine();
    ImGui::PushID(player);
    number("##komi", width, draft.komi[player], 0, counts ? kMostKomi : 0);
    ImGui::PopID();
    tooltip("Cells added to " + std::string(name_of(player_color(player))) + "'s at the count");
  }
  ImGui::EndDisabled();
}

void draw_turn_form(Settings& draft, bool& scales) {
  const float third = row("Actions, generations", 3);
  number("##actions", third, draft.actions_per_turn, 1, kMostActionsPerTurn);
  tooltip("Actions gained each turn");
  ImGui::SameLine();
  number("##generations", third, draft.generations_per_turn, 1, kMostGenerationsPerTurn);
  tooltip("Generations stepped after each turn");
  ImGui::SameLine();
  ImGui::Checkbox(is_upright() ? "Fit" : "Fit the board", &scales);
  tooltip("Let these, the rounds and the komi follow from the size, the rule and the players");
  choice(row("Passing", 3), draft.passing, {"Forbidden", "Free", "Banks"});
  draw_count_form(draft);
  const float half = row("Other rules", 2);
  if (option_button("Repetition draws", draft.repetition_draws, {half, 0}))
    draft.repetition_draws = !draft.repetition_draws;
  tooltip("The third time that a position comes up");
  ImGui::SameLine();
  draft.swap_rule = draft.swap_rule && draft.players == 2;
  ImGui::BeginDisabled(draft.players > 2);
  if (option_button("Blue may swap", draft.swap_rule, {half, 0}))
    draft.swap_rule = !draft.swap_rule;
  ImGui::EndDisabled();
  tooltip("After the first turn, blue may take over red's side");
  row("Clock, bonus (s)", 2);
  number("##clock", half, draft.clock_seconds, 0, kMostClockSeconds);
  tooltip("Each player's seconds; 0 for no clock");
  ImGui::SameLine();
  number("##bonus", half, draft.bonus_seconds, 0, kMostClockSeconds);
  tooltip("Seconds added after each turn");
}

auto turns_of(const Settings& settings) {
  return std::tuple(settings.actions_per_turn, settings.generations_per_turn, settings.round_limit,
                    settings.limit_result, settings.final_generations, settings.komi);
}

void draw_outlook(const Settings& draft, const std::string& trouble) {
  if (!trouble.empty()) return paragraph(trouble, kWarning);
  if (const std::optional why = why_endless(draft))
    return paragraph(capitalized(*why) + '.', kWarning);
  const bool is_barren = draft.size.cells() > preset("grand").size.cells() &&
                         growth_of(draft.automaton.rule) == nullptr;
  paragraph(describe_length(draft) +
                (is_barren ? " Little spreads under this rule, so most of the board will stay "
                             "as it is; Conquest fills it."
                           : ""),
            kFaintText);
}

}  // namespace

void SetupScreen::draw_form(Settings& draft, std::string& trouble) {
  if (const Preset* chosen = draw_presets(draft)) {
    scales_ = true;
    has_scaled_ = chosen->scales;
  }
  ImGui::Separator();
  const auto board = [&] { return std::tuple(draft.size, draft.automaton.rule, draft.players); };
  const auto board_before = board();
  draw_board_form(draft);
  trouble = draw_automaton(draft.automaton);
  // A preset for a small board stands on other small ones.
  if (scales_ && board() != board_before &&
      (has_scaled_ || draft.size.cells() > kLargestDuel || why_endless(draft))) {
    scale_turns(draft);
    has_scaled_ = true;
  }
  const auto turns_before = turns_of(draft);
  const bool scaled_before = scales_;
  draw_turn_form(draft, scales_);
  if (turns_of(draft) != turns_before) scales_ = false;
  if (!scales_ || scaled_before) return;
  scale_turns(draft);
  has_scaled_ = true;
}

std::string SetupScreen::draw_automaton(Automaton& automaton) {
  const float third = row("Rule, edges", 3);
  if (shown_rule_ != automaton.rule) rule_text_.set(to_string(automaton.rule));
  rule_text_.draw("##rule", third);
  tooltip("Such as B3/S23, HighLife, B2-a/S12, B2/S34H or QuadLife");
  ImGui::SameLine();
  choice(third, automaton.edges, {"Dead", "Wrap"});
  shown_rule_ = automaton.rule;
  try {
    shown_rule_ = automaton.rule = parse_rule_alone(rule_text_.text());
  } catch (const BadInput& error) {
    return capitalized(error.what());
  }
  return {};
}

void SetupScreen::draw(App& app, BoardView& view, const Input& input) {
  draw_backdrop(app, view);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const CardWindow card("setup", {screen.x / 2, screen.y / 2}, {0.5F, 0.5F}, scaled(700));
  const ImGuiStyle& style = ImGui::GetStyle();
  const bool is_cramped = !is_compact() && screen.y < scaled(740);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {style.FramePadding.x, is_cramped ? scaled(4) : style.FramePadding.y});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                      {style.ItemSpacing.x, is_cramped ? scaled(6) : style.ItemSpacing.y});
  label("Custom game", kText, Font::Heading);
  std::string trouble;
  draw_form(app.draft, trouble);
  draw_outlook(app.draft, trouble);
  ImGui::Spacing();
  const ImVec2 size{share_of_line(3), scaled(42)};
  if (button("Back", size) || input.key == "Escape") app.show(Screen::Start);
  ImGui::SameLine();
  ImGui::BeginDisabled(!trouble.empty());
  if (button(is_upright() ? "Host…" : "Host for friends…", size))
    app.ask(HostDialog{Record{app.draft, {}, {}, {}, {}}});
  tooltip("Over a network, with a link for each person's seat");
  ImGui::SameLine();
  if (primary_button("Start", size) || (input.key == "Enter" && trouble.empty()))
    app.start_game(app.draft);
  ImGui::EndDisabled();
  ImGui::PopStyleVar(2);
}

}  // namespace golad::viewer
