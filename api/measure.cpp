#include <golad/measure.h>
#include "api/support.h"
#include "commands/bench/command.h"
#include "commands/census.h"
#include "commands/rating.h"
#include "commands/study.h"

namespace golad::v1 {

Table devices() { return table_of(commands::document_of(guarded(list_devices))); }

Table bench(const Options& options, const Progress& progress) {
  return guarded([&] {
    commands::BenchRequest request;
    request.source.shows_progress = false;
    read_options(options, request);
    return table_of(commands::document_of(execute(request, front_end_for(progress))));
  });
}

Table census(const Options& options, const Progress& progress) {
  return guarded([&] {
    commands::CensusRequest request;
    commands::BoardSource& board = request.source.board;
    board.shows_progress = false;
    std::uint64_t soups = 100;
    commands::OptionTable table;
    describe(table, request);
    table.add("soups", "N", "How many, from the seed on", [&](const std::string& text) {
      soups = parse_count(text, 1, UINT64_MAX - board.soup().seed);
    });
    table.exclude({"seeds"});
    table.read(options);
    board.random = !board.has_pattern();
    if (!request.seeds) {
      request.seeds = {board.soup().seed, soups};
      board.seed.reset();
    }
    const commands::SoupCensus result = census_of_soups(request, front_end_for(progress));
    const analysis::SoupTotals& totals = result.totals;
    return rows_of_census(
        document_of(result),
        {{"unsettled", totals.growing.count + totals.exploded.count + totals.unsettled.count}});
  });
}

Table ratings(const Options& options) {
  return guarded([&] {
    commands::RatingRequest request;
    read_options(options, request);
    return table_of(commands::document_of(execute(request, commands::FrontEnd())));
  });
}

Facts study(const Options& options, const Progress& progress) {
  return guarded([&] {
    commands::StudyRequest request;
    request.games = 100;
    read_options(options, request);
    if (request.show || grid_of(request).size() > 1)
      throw BadInput("a call plays one combination; the program studies and shows several");
    Table rows;
    execute(request, front_end_for(progress), [&](const commands::Findings& findings) {
      rows = table_of(commands::document_of(findings));
    });
    return rows.front();
  });
}

}  // namespace golad::v1
