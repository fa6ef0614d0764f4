#include "cli/output/json.h"

#include "cli/output/json_values.h"

namespace golad::cli {
namespace {

using cli::as_json;

Json as_json(const Report& report) {
  Json json{
      {"width", report.size.width},
      {"height", report.size.height},
      {"rule", to_string(report.automaton.rule)},
      {"edges", to_string(report.automaton.edges)},
      {"colors", report.colors},
      {"generation", report.generation.number()},
      {"backend", name_of(report.backend)},
      {"device", report.device},
      {"population", as_json(report.population)},
      {"checksum", report.checksum},
      {"seconds", report.run.seconds},
      {"cells_per_second", report.cells_per_second()},
      {"skipped_share", report.skipped_share()},
  };
  if (report.automaton.rule.states > 2)
    json["population"]["dying"] = as_json(report.population.dying);
  if (report.automaton.edges == Edges::None)
    json.update({{"x", report.corner.x}, {"y", report.corner.y}});
  return json;
}

Json as_json(const Measurement& one) {
  Json json = as_json(static_cast<const Report&>(one));
  json.update({{"transfer_seconds", one.transfer_seconds},
               {"speedup", one.speedup ? Json(*one.speedup) : Json()},
               {"agrees", one.agrees},
               {"threads", one.threads > 0 ? Json(one.threads) : Json()},
               {"trials", one.trials.size()},
               {"median_cells_per_second", one.median_cells_per_second()},
               {"slowest_cells_per_second", one.slowest_cells_per_second()},
               {"software", one.hardware == Hardware::SoftwareGpu},
               {"driver", text_or_null(one.driver)},
               {"tuning", text_or_null(one.tuning)}});
  return json;
}

Json as_json(std::span<const DeviceList> lists) {
  Json all = Json::array();
  for (const DeviceList& list : lists) {
    for (std::size_t number = 0; number < list.devices.size(); ++number) {
      const gpu::DeviceInfo& device = list.devices[number];
      const auto bytes = static_cast<std::uint64_t>(device.memory_bytes);
      all.push_back({{"backend", name_of(list.backend)},
                     {"number", number},
                     {"device", device.name},
                     {"kind", name_of(device.kind)},
                     {"memory_bytes", bytes > 0 ? Json(bytes) : Json()},
                     {"driver", device.driver},
                     {"problem", text_or_null(device.problem)}});
    }
  }
  return all;
}

Json as_json(const Game& game) {
  const Standing& standing = game.standing();
  const std::optional<Result>& result = standing.result;
  Json banked;
  for (int player = 0; player < game.settings().players; ++player) {
    banked[std::string(name_of(player_color(player)))] = standing.seats[player].banked;
  }
  return {{"result", result_text(result)},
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

}  // namespace

void print_json(const Game& game) { print(as_json(game)); }
void print_json(const Report& report) {
  Json json = as_json(report);
  if (report.automaton.edges != Edges::None)
    json["reached_edge"] = report.reached_edge ? Json(report.reached_edge->number()) : Json();
  print(json);
}

void print_json(std::span<const DeviceList> lists) { print(as_json(lists)); }
void print_json(std::span<const Verdict> verdicts) { print(as_json(verdicts)); }
std::string json_text(Measurements measurements) { return line_of(as_json(measurements)); }

}  // namespace golad::cli
