#include <algorithm>
#include <cmath>

#include "core/io/text.h"
#include "core/rules/rule_text.h"
#include "viewer/app/panels/screens.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/panels/narration.h"

namespace golad::viewer {
namespace {

constexpr std::int64_t kLongestGameSide = 1 << 20;

float row(std::string_view name, int parts = 1) { return form_row(name, scaled(190), parts); }

void draw_presets(GameDraft& draft) {
  const std::size_t in_row = is_upright() ? 3 : preset_names().size();
  const float width = row("Preset", static_cast<int>(in_row));
  const float left = ImGui::GetCursorPosX();
  for (std::size_t index = 0; const std::string_view preset : preset_names()) {
    const Preset& each = preset_named(preset);
    index++ % in_row == 0 ? ImGui::SetCursorPosX(left) : ImGui::SameLine();
    const std::string name = each.name == "ios" ? "iOS" : capitalized(each.name);
    if (option_button(name.c_str(), draft.with_preset(each) == draft.settings, {width, 0}))
      draft.choose(each);
    tooltip(tr(each.description));
  }
}

void draw_seats(Settings& settings) {
  constexpr std::array kNames{"Red, blue", "Red, blue, green", "Red to yellow"};
  const float width = row(kNames[settings.players - 2], settings.players);
  for (int player = 0; player < settings.players; ++player) {
    if (player > 0) ImGui::SameLine();
    draw_seat_choice(settings, player, settings.ai[player], width);
  }
}

void draw_other_rules(Settings& settings) {
  const float half = row("Other rules", 2);
  if (option_button("Repetition draws", settings.repetition_draws, {half, 0}))
    settings.repetition_draws = !settings.repetition_draws;
  tooltip(tr("The third time that a position comes up"));
  ImGui::SameLine();
  if (option_button("Blue may swap", settings.swap_rule, {half, 0}, settings.players <= 2))
    settings.swap_rule = !settings.swap_rule;
  tooltip(tr("After the first turn, blue may take over red's side"));
}

}  // namespace

void SetupScreen::draw_start_form(GameDraft& draft) {
  Settings& settings = draft.settings;
  if (settings.start == StartKind::Pattern) {
    const float width = row("Start##position", 2);
    const float left = ImGui::GetCursorPosX();
    label(shortened(tr("The sandbox's board"), width));
    ImGui::SameLine(left + width + ImGui::GetStyle().ItemSpacing.x);
    if (!button("Use a random one", {width, 0})) return;
    settings.start = StartKind::Mirrored;
    settings.pattern.reset();
    return;
  }
  const float quarter = row("Start##position", 4);
  constexpr std::array kNames{"Mirrored", "A half each", "Homelands", "Even"};
  constexpr std::array kTips{
      "Random, and the same for every player", "Mirrored, with each of two players in one half",
      "A small country each, and open land all around",
      "Random, and level in the AI's eyes. For boards of up to 32 × 32, at range 1."};
  for (std::size_t index = 0; index < kNames.size(); ++index) {
    const auto kind = static_cast<StartKind>(index);
    if (index > 0) ImGui::SameLine();
    if (option_button(kNames[index], settings.start == kind, {quarter, 0},
                      draft.can_start_as(kind)))
      settings.start = kind;
    tooltip(tr(kTips[index]));
  }

  const float width = row("Live cells (%), seed", 2);
  const std::int64_t shown = std::llround(100 * settings.density);
  std::int64_t percent = shown;
  numbers_.draw("live cells", width, percent, 1, 90);
  if (percent != shown) settings.density = static_cast<double>(percent) / 100;
  ImGui::SameLine();
  numbers_.draw("seed", width, settings.seed, 0, UINT64_MAX);
}

void SetupScreen::draw_board_form(GameDraft& draft) {
  Settings& settings = draft.settings;
  const bool has_pattern = settings.start == StartKind::Pattern;
  ImGui::BeginDisabled(has_pattern);
  const float half = row("Width, height", 2);
  // A pattern's size stands, whatever it is.
  const std::int64_t most = has_pattern ? INT64_MAX : kLongestGameSide;
  numbers_.draw("width", half, settings.size.width, 1, most);
  ImGui::SameLine();
  numbers_.draw("height", half, settings.size.height, 1, most);
  choice(row("Players", 3), settings.players, {"2", "3", "4"}, 2);
  ImGui::EndDisabled();
  draw_seats(settings);
  draw_start_form(draft);
}

void SetupScreen::draw_count_form(Settings& settings) {
  const float quarter = row("Round limit, final gens", 4);
  numbers_.draw("rounds", quarter, settings.round_limit, 0, kMostRounds);
  tooltip(tr("0 for none"));
  ImGui::SameLine();
  ImGui::BeginDisabled(settings.round_limit == 0);
  choice(quarter, settings.limit_result, {"Draw##result", "Most cells"});
  ImGui::EndDisabled();
  ImGui::SameLine();
  ImGui::BeginDisabled(!settings.ends_in_count());
  numbers_.draw("final generations", quarter, settings.final_generations, 0,
                kMostGenerationsPerTurn);
  tooltip(tr("Generations between the last round and the count"));

  const auto draw_each = [&](const char* name, std::span<std::int64_t> numbers, std::int64_t most,
                             const auto& tip_for) {
    const float width = row(name, settings.players);
    for (int player = 0; player < settings.players; ++player) {
      if (player > 0) ImGui::SameLine();
      const std::string color(name_of(player_color(player)));
      numbers_.draw(color + "'s " + lowercase(name), width, numbers[player], 0, most);
      tooltip(tip_for(tr(color)));
    }
  };
  draw_each("Komi", settings.komi, kMostKomi,
            [](const std::string& color) { return tr("Cells added at the count for {}", color); });
  ImGui::EndDisabled();
  // Only a game of several actions a turn is given one, and a small one's form has no room.
  if (settings.actions_per_turn > 1 || settings.has_head_start())
    draw_each("Head start", settings.head_start, kMostActionsPerTurn, [](const std::string& color) {
      return tr("More actions in the first turn of {}", color);
    });
}

void SetupScreen::draw_turn_form(GameDraft& draft) {
  Settings& settings = draft.settings;
  const float third = row("Actions, generations", 3);
  numbers_.draw("actions", third, settings.actions_per_turn, 1, kMostActionsPerTurn);
  tooltip(tr("Actions gained each turn"));
  ImGui::SameLine();
  numbers_.draw("generations", third, settings.generations_per_turn, 1, kMostGenerationsPerTurn);
  tooltip(tr("Generations stepped after each turn"));
  ImGui::SameLine();
  checkbox(is_compact() ? "Fit" : "Fit the board", draft.fits);
  tooltip(tr("Let these, the rounds and the komi follow from the size, the rule and the players"));
  choice(row("Passing", 3), settings.passing, {"Forbidden", "Free", "Banks"});
  draw_count_form(settings);
  draw_other_rules(settings);

  const float half = row("Clock, bonus (s)", 2);
  numbers_.draw("clock", half, settings.clock_seconds, 0, kMostClockSeconds, parse_seconds);
  tooltip(tr("Each player's time, as 300 or 5:00; 0 for no clock"));
  ImGui::SameLine();
  numbers_.draw("bonus", half, settings.bonus_seconds, 0, kMostClockSeconds, parse_seconds);
  tooltip(tr("Seconds added after each turn"));
}

void SetupScreen::draw_automaton(Automaton& automaton) {
  const float third = row("Rule, edges", 3);
  if (shown_rule_ != automaton.rule) rule_text_.set(to_string(automaton.rule));
  rule_text_.draw("##rule", third);
  note_item("rule");
  tooltip(tr("Such as B3/S23, HighLife, B2-a/S12, B2/S34H, QuadLife or Bosco"));
  ImGui::SameLine();
  choice(third, automaton.edges, {"Dead", "Wrap"});
  shown_rule_ = automaton.rule;
  trouble_ =
      refusal_of([&] { shown_rule_ = automaton.rule = parse_rule_alone(rule_text_.text()); });
}

void SetupScreen::draw_form(GameDraft& draft) {
  draw_presets(draft);
  ImGui::Separator();
  draw_board_form(draft);
  draw_automaton(draft.settings.automaton);
  draw_turn_form(draft);
  draft.follow_edits();
  if (std::string trouble = numbers_.take_trouble(); !trouble.empty())
    trouble_ = std::move(trouble);
  if (trouble_.empty()) trouble_ = draft.refusal();
}

void SetupScreen::draw(App& app, BoardView& view, const Input& input) {
  draw_backdrop(app, view);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const CardWindow card("setup", scaled(700));
  const ImGuiStyle& style = ImGui::GetStyle();
  const bool is_cramped = !is_compact() && screen.y < scaled(740);
  const FramePadding padding(style.FramePadding.x, is_cramped ? scaled(4) : style.FramePadding.y);
  const ItemSpacing spacing(style.ItemSpacing.x, is_cramped ? scaled(6) : style.ItemSpacing.y);
  heading(tr("Custom game"));

  GameDraft& draft = app.draft;
  const auto warning = [&] { return tr_message(trouble_.empty() ? draft.warning() : trouble_); };
  const auto outlook = [&] { return warning().empty() ? tr_message(draft.outlook()) : warning(); };
  // Room for two lines at least, so that no field moves while it is typed in.
  const float outlook_height =
      std::max(height_of(outlook(), share_of_line(1)), 2 * ImGui::GetTextLineHeight()) +
      style.ItemSpacing.y;
  const ImVec2 size{share_of_line(3), scaled(kMainButtonHeight)};
  {
    const ScrollingBody body(outlook_height + size.y);
    draw_form(draft);
  }
  const float below = ImGui::GetCursorPosY() + outlook_height;
  paragraph(outlook(), warning().empty() ? kFaintText : kWarning);
  if (!warning().empty()) note_item(trouble_.empty() ? "warning" : "refusal");
  narrate("outlook", warning());
  ImGui::SetCursorPosY(below);

  if (button("Back", size) || input.key == "Escape") app.show(Screen::Start);
  ImGui::SameLine();
  ImGui::BeginDisabled(!trouble_.empty());
  if (button(is_upright() ? "Host…" : "Host for friends…", size))
    app.ask(HostDialog{Record{draft.settings, {}, {}, {}, {}}});
  tooltip(tr("Over a network, with a link for each person's seat"));
  ImGui::SameLine();
  if (primary_button("Start", size) || (input.key == "Enter" && trouble_.empty()))
    app.start_game(draft.settings);
  ImGui::EndDisabled();
}

}  // namespace golad::viewer
