#include "cli/output/analysis_json.h"

#include "cli/output/json_values.h"

namespace golad::cli {
namespace {

using analysis::Haul;
using analysis::kMixed;

Json counts_by_owner(const analysis::OwnerCounts& counts, std::string_view name_for_mixed) {
  Json json;
  for (const analysis::Owner owner : analysis::kOwners)
    json[std::string(owner == kMixed ? name_for_mixed : name_of(owner))] = counts[index_of(owner)];
  return json;
}

Json object_json(std::string_view apgcode, std::string_view name, const analysis::Tally& tally) {
  return {{"apgcode", apgcode},
          {"name", text_or_null(name)},
          {"count", tally.count()},
          {"owners", counts_by_owner(tally.owners, "mixed")}};
}

Json strays_json(const Haul::Strays& strays) {
  return {{"count", strays.count}, {"seeds", strays.seeds}};
}

}  // namespace

void print_json(const analysis::Identity& identity, const ColorHistory& colors) {
  const auto only_if = [](bool holds, const Json& value) { return holds ? value : Json(); };
  const bool repeats = identity.repeats();
  const analysis::Motion motion = identity.motion;
  Json died_out = Json::object();
  for (const auto& [color, generation] : colors.extinctions)
    died_out[std::string(name_of(color))] = generation.number();
  print({{"kind", name_of(identity.kind)},
         {"period", only_if(repeats || identity.gain > 0, motion.period)},
         {"dx", only_if(repeats, motion.shift.x)},
         {"dy", only_if(repeats, motion.shift.y)},
         {"apgcode", text_or_null(identity.apgcode)},
         {"name", text_or_null(identity.name)},
         {"speed", motion.moves() ? Json(speed_text(motion)) : Json()},
         {"min_population", only_if(repeats, identity.fewest_cells)},
         {"max_population", only_if(repeats, identity.most_cells)},
         {"heat", only_if(repeats, identity.heat)},
         {"color_period", identity.color_period ? Json(*identity.color_period) : Json()},
         {"generation", only_if(!repeats, identity.generation.number())},
         {"gain", only_if(identity.gain > 0, identity.gain)},
         {"colors_meet_at", colors.meeting ? Json(colors.meeting->generation.number()) : Json()},
         {"died_out_at", died_out}});
}

void print_json(const analysis::Census& census) {
  Json objects = Json::array();
  for (const analysis::Census::Entry& entry : census.entries)
    objects.push_back(object_json(entry.species().apgcode, entry.name, {entry.owners}));
  const std::optional winner = analysis::winner_of(census.population);
  print({{"settled_at", census.settled_at.number()},
         {"counted_at", census.counted_at.number()},
         {"population", as_json(census.population)},
         {"winner", winner ? name_of(*winner) : "draw"},
         {"objects", objects}});
}

void print_json(const SearchResult& result) {
  const auto& [kind, first_seed, haul, seconds] = result;
  const Rule& rule = kind.shape.automaton.rule;
  Json objects = Json::array();
  for (const auto& [apgcode, tally] : haul.commonest_first()) {
    objects.push_back(object_json(apgcode, analysis::name_in_census(apgcode, rule), tally));
    objects.back()["seed"] = tally.seed;
  }
  Json lives = Json::array();
  for (const auto [generations, seed] : haul.longest_lived)
    lives.push_back({{"seed", seed}, {"settled_at", generations}});
  print({{"soups", haul.soups},
         {"first_seed", first_seed},
         {"width", kind.size.width},
         {"height", kind.size.height},
         {"rule", to_string(rule)},
         {"edges", to_string(kind.shape.automaton.edges)},
         {"colors", kind.shape.colors},
         {"density", kind.soup.density},
         {"symmetry", kSymmetryNames[static_cast<int>(kind.soup.symmetry)]},
         {"seconds", seconds},
         {"wins", counts_by_owner(haul.wins, "draw")},
         {"growing", strays_json(haul.growing)},
         {"exploded", strays_json(haul.exploded)},
         {"unsettled", strays_json(haul.unsettled)},
         {"longest_lived", lives},
         {"objects", objects}});
}

}  // namespace golad::cli
