#include <algorithm>
#include <cmath>

#include "core/io/text.h"
#include "core/rules/rule_text.h"
#include "viewer/game/panels/advice_panel.h"
#include "viewer/shell/panels/commands.h"
#include "viewer/shell/panels/fields.h"
#include "viewer/shell/panels/screens.h"

namespace golad::viewer {
namespace {

constexpr std::int64_t kLongestGameSide = 1 << 20;

float row(std::string_view name, int parts = 1) { return form_row(name, scaled(190), parts); }

void number(const char* id, float width, std::int64_t& value, std::int64_t least,
            std::int64_t most) {
  ImGui::SetNextItemWidth(width);
  ImGui::InputScalar(id, ImGuiDataType_S64, &value);
  value = std::clamp(value, least, most);
}

void draw_presets(Settings& draft) {
  const float width = row("Preset", static_cast<int>(presets().size()));
  for (const Preset& each : presets()) {
    Settings settings = each.settings;
    settings.seed = draft.seed;
    settings.ai = draft.ai;
    if (draft.start == StartKind::Pattern) {
      settings.start = draft.start;
      settings.pattern = draft.pattern;
      settings.size = draft.size;
      settings.players = draft.players;
      settings.automaton = draft.automaton;
    }
    if (&each != presets().data()) ImGui::SameLine();
    const std::string name = each.name == "ios" ? "iOS" : capitalized(each.name);
    if (option_button(name.c_str(), settings == draft, {width, 0})) draft = settings;
    tooltip(each.description);
  }
}

void draw_start_choice(Settings& draft) {
  if (draft.start == StartKind::Pattern) {
    const float width = row("Start", 2);
    label("The sandbox's board");
    ImGui::SameLine(scaled(190) + width + ImGui::GetStyle().ItemSpacing.x);
    if (!ImGui::Button("Use a random one", {width, 0})) return;
    draft.start = StartKind::Mirrored;
    draft.pattern.reset();
    return;
  }
  if (draft.players > 2) draft.start = StartKind::Mirrored;
  ImGui::BeginDisabled(draft.players > 2);
  choice(row("Start", 2), draft.start,
         {draft.players > 2 ? "Even shares" : "Mirrored", "A half each"});
  ImGui::EndDisabled();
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

void draw_turn_form(Settings& draft) {
  const float half = row("Actions, generations", 2);
  number("##actions", half, draft.actions_per_turn, 1, kMostActionsPerTurn);
  tooltip("Actions gained each turn");
  ImGui::SameLine();
  number("##generations", half, draft.generations_per_turn, 1, kMostGenerationsPerTurn);
  tooltip("Generations stepped after each turn");
  choice(row("Passing", 3), draft.passing, {"Forbidden", "Free", "Banks"});
  const float quarter = row("Round limit, komi", 4);
  number("##rounds", quarter, draft.round_limit, 0, kMostRounds);
  tooltip("0 for none");
  ImGui::SameLine();
  ImGui::BeginDisabled(draft.round_limit == 0);
  choice(quarter, draft.limit_result, {"Draw", "Most cells"});
  ImGui::EndDisabled();
  ImGui::SameLine();
  ImGui::BeginDisabled(!draft.ends_in_count());
  number("##komi", quarter, draft.komi, 0, draft.ends_in_count() ? kMostKomi : 0);
  ImGui::EndDisabled();
  tooltip("Cells added to red's at the last count");
  choice(row("Third repetition", 2), draft.repetition_draws, {"Plays on", "Draws"});
  draft.swap_rule = draft.swap_rule && draft.players == 2;
  ImGui::BeginDisabled(draft.players > 2);
  choice(row("After red's first turn", 2), draft.swap_rule, {"Blue moves", "Blue may swap"});
  ImGui::EndDisabled();
  row("Clock, bonus (s)", 2);
  number("##clock", half, draft.clock_seconds, 0, kMostClockSeconds);
  tooltip("Each player's seconds; 0 for no clock");
  ImGui::SameLine();
  number("##bonus", half, draft.bonus_seconds, 0, kMostClockSeconds);
  tooltip("Seconds added after each turn");
}

}  // namespace

std::string SetupScreen::draw_automaton(Automaton& automaton) {
  const float third = row("Rule, edges", 3);
  if (shown_rule_ != automaton.rule) rule_text_.set(to_string(automaton.rule));
  rule_text_.draw("##rule", third);
  tooltip("Such as B3/S23, 23/36, HighLife or QuadLife");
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
  run_typed_commands(app, start_menus(), input);
  draw_backdrop(app, view);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const Card card("setup", {screen.x / 2, screen.y / 2}, {0.5F, 0.5F}, scaled(660));
  const bool is_cramped = screen.y < scaled(740);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(12), scaled(is_cramped ? 4 : 7)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(8), scaled(is_cramped ? 6 : 8)});
  label("Custom game", kText, Font::Heading);
  draw_presets(app.draft);
  ImGui::Separator();
  draw_board_form(app.draft);
  const std::string trouble = draw_automaton(app.draft.automaton);
  draw_turn_form(app.draft);
  if (!trouble.empty()) paragraph(trouble, kWarning);
  ImGui::Spacing();
  const ImVec2 size{share_of_line(2), scaled(42)};
  if (ImGui::Button("Back", size) || input.key == "Escape") app.show(Screen::Start);
  ImGui::SameLine();
  ImGui::BeginDisabled(!trouble.empty());
  if (primary_button("Start", size) || (input.key == "Enter" && trouble.empty()))
    app.start_game(app.draft);
  ImGui::EndDisabled();
  ImGui::PopStyleVar(2);
}

}  // namespace golad::viewer
