#include <algorithm>

#include "viewer/game/panels/game_panels.h"

namespace golad::viewer {
namespace {

void draw_dotted(ImVec2 from, ImVec2 to, ImU32 color) {
  const int dots = static_cast<int>((to.x - from.x) / scaled(6));
  for (int dot = 1; dot <= dots; ++dot) {
    const Vec place =
        to_vec(from) + (to_vec(to) - to_vec(from)) * (static_cast<double>(dot) / dots);
    ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(place), scaled(1.1F), color);
  }
}

}  // namespace

double share_of(Cell color, const Population& population, const GameSnapshot& game) {
  const double all = std::max(population.total().roughly(), 1.0);
  const double share = population[color].roughly() / all;
  if (game.growth == nullptr) return share;
  return share * std::min(ai::share_covered(all, game.settings.size, *game.growth), 1.0);
}

void draw_shares_graph(const GameModel& model, float height) {
  const GameSnapshot& game = model.game();
  const int players = game.settings.players;
  const ImVec2 size{share_of_line(1), height};
  const ImVec2 corner = draw_well(size);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const bool has_outlook = game.summary && game.summary->land && !game.standing.result;
  const std::size_t now = game.history.size() - 1;
  const auto turns = static_cast<double>(
      std::max<std::int64_t>(std::max<std::int64_t>(std::ssize(game.history) - 1, 1),
                             game.growth != nullptr ? game.settings.round_limit * players : 0));
  double top = 1.25 / players;
  for (int player = 0; player < players; ++player) {
    for (const Population& population : game.history)
      top = std::max(top, share_of(player_color(player), population, game));
    if (has_outlook) top = std::max(top, game.summary->shares[player]);
  }
  const float margin = scaled(7);
  const auto place_of = [&](double turn, double share) {
    return ImVec2{
        corner.x + margin + (size.x - 2 * margin) * static_cast<float>(turn / turns),
        corner.y + size.y - margin - (size.y - 2 * margin) * static_cast<float>(share / top)};
  };
  list.AddLine(place_of(0, 1.0 / players), place_of(turns, 1.0 / players), kOutline);
  place_text({corner.x + margin, corner.y + scaled(2)},
             tr(game.growth != nullptr ? "Land" : "Cells"), kFaintText);
  // A long game is thinned to about a point for each pixel.
  const std::size_t stride = now / static_cast<std::size_t>(size.x) + 1;
  for (int player = 0; player < players; ++player) {
    const Cell color = player_color(player);
    const ImU32 ink = color_of(color, model.preferences());
    std::vector<ImVec2> line;
    for (std::size_t turn = now % stride; turn <= now; turn += stride)
      line.push_back(
          place_of(static_cast<double>(turn), share_of(color, game.history[turn], game)));
    list.AddPolyline(line.data(), static_cast<int>(line.size()), ink, 0, scaled(2));
    list.AddCircleFilled(line.back(), scaled(3), ink);
    if (has_outlook) draw_dotted(line.back(), place_of(turns, game.summary->shares[player]), ink);
  }
  tooltip(tr(game.growth != nullptr
                 ? "Each player's share of the board, turn by turn, and\nwhere it "
                   "is heading if nobody plants again"
                 : "Each player's share of the live cells, turn by turn"));
}

}  // namespace golad::viewer
