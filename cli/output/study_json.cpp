#include "cli/output/study_json.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace golad::cli {

void print_json(std::span<const study::Finding> findings) {
  using Json = nlohmann::ordered_json;
  Json list = Json::array();
  for (const auto& [matchup, tally] : findings) {
    const Settings& settings = matchup.settings;
    Json komi;
    Json shares;
    for (int player = 0; player < settings.players; ++player) {
      const std::string color(name_of(player_color(player)));
      komi[color] = settings.komi[player];
      shares[color] = tally.share_of(player);
    }
    const std::optional likely = tally.likely_score();
    list.push_back({{"preset", matchup.preset},
                    {"width", settings.size.width},
                    {"height", settings.size.height},
                    {"rule", to_string(settings.automaton.rule)},
                    {"passing", setting_named("passing").write(settings)},
                    {"swap", settings.swap_rule},
                    {"komi", settings.komi[0]},
                    {"level", name_of(matchup.level)},
                    {"rival", matchup.rival ? Json(name_of(*matchup.rival)) : Json()},
                    {"rival_banking", matchup.rival ? Json(matchup.rival_banks) : Json()},
                    {"nodes", matchup.nodes},
                    {"seed", matchup.seed},
                    {"games", tally.games()},
                    {"wins", tally.wins},
                    {"draws", tally.draws},
                    {"losses", tally.losses},
                    {"score", tally.score()},
                    {"score_low", tally.interval()[0]},
                    {"score_high", tally.interval()[1]},
                    {"draw_rate", tally.draw_rate()},
                    {"mean_turns", tally.mean_turns()},
                    {"cut_short", tally.cut_short},
                    {"players", settings.players},
                    {"start", setting_named("start").write(settings)},
                    {"komi_by_seat", komi},
                    {"shares", shares},
                    {"likely", tally.likely},
                    {"likely_score", likely ? Json(*likely) : Json()}});
  }
  fmt::print("{}\n", list.dump());
}

}  // namespace golad::cli
