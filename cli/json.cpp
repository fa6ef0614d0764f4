#include "cli/json.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace golad::cli {
namespace {

using Json = nlohmann::ordered_json;

Json as_json(const Population& population) {
  Json json;
  for (const Cell cell : kLiveCells) json[std::string(name_of(cell))] = population[cell];
  json["total"] = population.total();
  return json;
}

Json as_json(const Report& report) {
  Json json{
      {"width", report.size.width},
      {"height", report.size.height},
      {"rule", to_string(report.automaton.rule)},
      {"edges", to_string(report.automaton.edges)},
      {"colors", report.colors},
      {"generation", report.generation},
      {"backend", name_of(report.backend)},
      {"device", report.device},
      {"population", as_json(report.population)},
      {"checksum", report.checksum},
      {"seconds", report.run.seconds},
      {"cells_per_second", report.cells_per_second()},
      {"skipped_share", report.skipped_share()},
  };
  if (const auto& comparison = report.comparison) {
    json["transfer_seconds"] = comparison->transfer_seconds;
    json["speedup"] = comparison->speedup ? Json(*comparison->speedup) : Json();
    json["agrees"] = comparison->agrees;
  }
  return json;
}

Json as_json(const Game& game) {
  const Standing& standing = game.standing();
  const std::optional<Result>& result = standing.result;
  Json banked;
  for (int player = 0; player < game.settings().players; ++player) {
    banked[std::string(name_of(player_color(player)))] = standing.seats[player].banked;
  }
  return {{"result", !result          ? "ongoing"
                     : result->winner ? name_of(*result->winner)
                                      : "draw"},
          {"to_move", result ? Json() : Json(name_of(standing.color_to_move()))},
          {"turns", game.played()},
          {"banked", banked},
          {"population", as_json(standing.population)},
          {"width", game.settings().size.width},
          {"height", game.settings().size.height},
          {"rule", to_string(game.settings().automaton.rule)},
          {"checksum", fmt::format("{:016x}", standing.checksum)}};
}

Json as_json(const Verdict& verdict) {
  return {{"backend", name_of(verdict.backend)},
          {"device", verdict.device},
          {"agrees", !verdict.fault},
          {"passed", verdict.passed},
          {"fault", verdict.fault ? Json(*verdict.fault) : Json()},
          {"command", verdict.fault ? Json(verdict.command) : Json()}};
}

template <class Item>
Json as_json(std::span<const Item> items) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(as_json(item));
  return list;
}

void print(const Json& json) {
  fmt::print("{}\n", json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace

void print_json(const Game& game) { print(as_json(game)); }
void print_json(const Report& report) { print(as_json(report)); }
void print_json(std::span<const Report> reports) { print(as_json(reports)); }
void print_json(std::span<const Verdict> verdicts) { print(as_json(verdicts)); }

}  // namespace golad::cli
