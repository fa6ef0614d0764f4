#include <golad/puzzle.h>

#include <algorithm>

#include "api/support.h"
#include "commands/puzzle.h"
#include "core/base/vector_of.h"

namespace golad::v1 {

namespace {

commands::PuzzleRequest puzzle_request_of(const Options& options) {
  commands::PuzzleRequest request;
  read_options(options, request);
  return request;
}

Puzzle puzzle_in(const commands::Document& document) {
  const auto number = [&](std::string_view key) {
    return static_cast<int>(std::get<std::int64_t>(document[key].scalar));
  };
  const auto text = [&](std::string_view key) {
    return std::get<std::string>(document[key].scalar);
  };
  const auto texts = [&](std::string_view key) {
    return vector_of(document[key].parts,
                     [](const auto& item) { return std::get<std::string>(item.scalar); });
  };
  Puzzle found;
  found.number = number("number");
  found.rating = number("rating");
  found.themes = texts("themes");
  found.turns = number("turns");
  found.goal = text("goal");
  found.width = number("width");
  found.height = number("height");
  found.record = text("record");
  found.solution = texts("solution");
  if (std::ranges::count(document.parts, "verdict", &commands::Document::key) == 0) return found;
  found.verdict = text("verdict");
  found.remark = text("remark");
  found.answer = texts("answer");
  found.played = texts("played");
  return found;
}

}  // namespace

Puzzle puzzle(const Options& options, const Progress& progress) {
  return guarded([&] {
    const commands::PuzzleRequest request = puzzle_request_of(options);
    if (request.mines()) throw BadInput("option `mine` is for the call that gives many puzzles");
    return puzzle_in(document_of(attempt_puzzle(request, front_end_for(progress))));
  });
}

std::vector<Puzzle> puzzles(const Options& options, const Progress& progress) {
  return guarded([&] {
    std::vector<Puzzle> all;
    list_puzzles(puzzle_request_of(options), front_end_for(progress), [&](const auto& found) {
      for (const auto& each : found) all.push_back(puzzle_in(commands::document_of(each)));
    });
    return all;
  });
}

}  // namespace golad::v1
