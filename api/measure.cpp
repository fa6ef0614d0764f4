#include <golad/measure.h>

#include "api/option_reader.h"
#include "api/support.h"
#include "core/analysis/soups/soup_search.h"
#include "core/game/setup/presets.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/platform/parallel.h"
#include "core/study/study.h"
#include "gpu/compare/bench.h"

namespace golad::v1 {
namespace {

Facts facts_of(const Measurement& one) {
  return {{{"width", one.size.width},
           {"height", one.size.height},
           {"rule", to_string(one.automaton.rule)},
           {"edges", std::string(to_string(one.automaton.edges))},
           {"colors", std::int64_t{one.colors}},
           {"generation", one.generation.number()},
           {"backend", std::string(name_of(one.backend))},
           {"device", one.device},
           {"threads", only_if(one.threads > 0, std::int64_t{one.threads})},
           {"software", one.hardware == Hardware::SoftwareGpu},
           {"seconds", one.run.seconds},
           {"cells_per_second", one.cells_per_second()},
           {"median_cells_per_second", one.median_cells_per_second()},
           {"slowest_cells_per_second", one.slowest_cells_per_second()},
           {"transfer_seconds", one.transfer_seconds},
           {"speedup", only_if(one.speedup.has_value(), one.speedup.value_or(0))},
           {"checksum", one.checksum},
           {"agrees", one.agrees}}};
}

Facts facts_of(const golad::study::Finding& finding) {
  const auto& [matchup, tally] = finding;
  return {{{"preset", matchup.preset},
           {"width", matchup.settings.size.width},
           {"height", matchup.settings.size.height},
           {"rule", to_string(matchup.settings.automaton.rule)},
           {"players", std::int64_t{matchup.settings.players}},
           {"level", std::string(name_of(matchup.level))},
           {"rival", text_or_none(matchup.rival ? name_of(*matchup.rival) : "")},
           {"nodes", matchup.nodes},
           {"seed", matchup.seed},
           {"games", tally.games()},
           {"wins", tally.wins},
           {"draws", tally.draws},
           {"losses", tally.losses},
           {"score", tally.score()},
           {"score_low", tally.interval()[0]},
           {"score_high", tally.interval()[1]},
           {"mean_turns", tally.mean_turns()},
           {"cut_short", tally.cut_short}}};
}

}  // namespace

Table devices() {
  Table table;
  for (const DeviceList& list : guarded(list_devices)) {
    for (std::int64_t number = 0; const gpu::DeviceInfo& device : list.devices) {
      const auto bytes = static_cast<std::uint64_t>(device.memory_bytes);
      table.push_back({{{"backend", std::string(name_of(list.backend))},
                        {"number", number++},
                        {"device", device.name},
                        {"kind", std::string(name_of(device.kind))},
                        {"memory_bytes", only_if(bytes > 0, bytes)},
                        {"driver", device.driver},
                        {"problem", text_or_none(device.problem)}}});
    }
  }
  return table;
}

Table bench(const Options& options, const Progress& progress) {
  return guarded([&] {
    OptionReader reader(options);
    std::vector<Backend> named;
    reader.take("backend", [&](std::string_view text) {
      for (const std::string_view name : split(text, ", "))
        named.push_back(static_cast<Backend>(parse_choice(name, kBackendNames)));
      if (std::ranges::count(named, Backend::Auto) > 0) named.clear();
    });
    BackendOptions backend = reader.take_backend();
    backend.skipping = Skipping::Off;
    const BoardOptions board = reader.take_board();
    const Soup soup = reader.take_soup();
    Course course;
    course.generations = reader.take_count("generations", course.generations, 1, 1 << 30);
    reader.take("sweep", [&](std::string_view text) { course.sweeps = parse_switch(text); });
    reader.finish();

    const Lineup lineup(backend, named);
    Bench race(lineup, course, "A random soup", reporter(progress));
    race.compare(open_soup(soup, {2048, 2048}, board));
    Table table;
    for (const Measurement& one : race.comparison().measurements) table.push_back(facts_of(one));
    return table;
  });
}

Table census(const Options& options, const Progress& progress) {
  return guarded([&] {
    OptionReader reader(options);
    BoardOptions board = reader.take_board();
    const Soup soup = reader.take_soup();
    const analysis::Seeds seeds{soup.seed,
                                reader.take_count("soups", 100, 1, UINT64_MAX - soup.seed)};
    const std::uint64_t generations = reader.take_count("generations", analysis::kUsualGenerations,
                                                        1, analysis::kMostGenerations);
    const int threads = affordable_threads(reader.take_threads());
    reader.finish();

    if (!board.edges && !(board.rule && board.rule->grid)) board.edges = Edges::None;
    const Size usual = board.size.value_or(Size{16, 16});
    const World sample = open_soup(soup, usual, board);
    const Size size = sample.plane ? usual : sample.board.size();
    analysis::SoupSearch search(
        {{sample.plane ? kPlane.size() : size, sample.colors(), sample.automaton},
         size,
         soup,
         generations},
        threads);
    const auto round = [&](analysis::Seeds some) {
      search.add(some);
      return search.haul();
    };
    const analysis::Haul haul =
        search_in_rounds(seeds, threads, round, reporter(progress), [] { return false; });
    const std::uint64_t unsettled = haul.growing.count + haul.exploded.count + haul.unsettled.count;
    Table table;
    for (const auto& [apgcode, tally] : haul.commonest_first()) {
      const std::string_view name = analysis::name_in_census(apgcode, sample.automaton.rule);
      Facts& facts = table.emplace_back(facts_of_object(apgcode, name, tally.owners));
      facts.items.insert(facts.items.end(), {{"seed", tally.seed}, {"unsettled", unsettled}});
    }
    return table;
  });
}

Facts study(const Options& options, const Progress& progress) {
  return guarded([&] {
    OptionReader reader(options);
    golad::study::Finding finding;
    golad::study::Matchup& matchup = finding.matchup;
    matchup.preset = presets().front().name;
    reader.take("preset", [&](std::string_view text) { matchup.preset = preset_named(text).name; });
    matchup.settings = preset(matchup.preset);
    for (const SettingText& setting : golad::study::varied_settings())
      reader.take(setting.name, [&](std::string_view text) { vary(matchup, setting, text); });
    reader.take("level", [&](std::string_view text) { matchup.level = parse_level(text); });
    reader.take("rival", [&](std::string_view text) { matchup.rival = parse_level(text); });
    matchup.nodes =
        static_cast<std::int64_t>(reader.take_count("nodes", matchup.nodes, 1, kMostNodes));
    matchup.seed = reader.take_count("seed", matchup.seed, 0, UINT64_MAX);
    const auto games =
        static_cast<std::int64_t>(reader.take_count("games", 100, 1, golad::study::kMostGames));
    const int threads = reader.take_threads();
    reader.finish();
    golad::study::play_matchups({&finding, 1}, games, threads, reporter(progress));
    return facts_of(finding);
  });
}

}  // namespace golad::v1
