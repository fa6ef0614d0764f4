#include "cli/commands/solve/solve_json.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace golad::cli {
namespace {

using Json = nlohmann::ordered_json;

void add_score(Json& json, solver::Score score) {
  json["value"] = name_of(score.value());
  json["plies"] = score.is_draw() ? Json() : Json(score.plies());
}

Json as_json(const solver::Census& census) {
  return {{"final", census.finals},
          {"wins", census.wins},
          {"losses", census.losses},
          {"draws", census.draws},
          {"longest_win", census.longest_win}};
}

}  // namespace

void print_json(const Answer& answer) {
  Json json;
  add_score(json, answer.analysis.score);
  json["best"] = Json::array();
  for (const solver::RatedChoice& choice : answer.analysis.best())
    json["best"].push_back(choice.move);
  json["positions"] = answer.positions;
  json["game"] = answer.game;
  json["position"] = answer.position;
  json["moves"] = Json::array();
  for (const solver::RatedChoice& choice : answer.analysis.choices) {
    add_score(json["moves"].emplace_back(Json{{"move", choice.move}}), choice.score);
  }
  json["line"] = answer.line;
  json["table"] = answer.census ? as_json(*answer.census) : Json();
  json["checked"] = answer.checked;
  if (answer.strategy) json["strategy"] = *answer.strategy;
  fmt::print("{}\n", json.dump());
}

void print_json(const StartCounts& counts) {
  const Json json{{"starts", counts.starts()},
                  {"first_wins", counts.first_wins},
                  {"draws", counts.draws},
                  {"second_wins", counts.second_wins}};
  fmt::print("{}\n", json.dump());
}

}  // namespace golad::cli
