#pragma once

#include "commands/backends/backends.h"
#include "commands/document.h"
#include "commands/front_end.h"
#include "commands/options/board_source.h"
#include "commands/options/option_table.h"
#include "core/film/run_film.h"

namespace golad::commands {

/// The part of a run that is filmed, counted from its start.
struct FilmedGenerations {
  std::optional<std::uint64_t> skipped{};
  std::optional<std::uint64_t> all{};
};

struct FilmRequest {
  BoardSource source;
  BackendOptions backend;
  std::optional<std::string> output;
  FilmedGenerations generations;
  FilmOptions film;
};

void describe(OptionTable& options, FilmOptions& film);
void describe(OptionTable& options, FilmedGenerations& generations);
void describe(OptionTable& options, FilmRequest& request);

/// Films a game if the request's file holds one, and otherwise a run.
[[nodiscard]] FilmReport execute(const FilmRequest& request, const FrontEnd& front);

/// Without a `region`, the film shows all that the live cells reach.
FilmReport film_run(const std::filesystem::path& path, Universe start, std::optional<Rect> region,
                    FilmedGenerations generations, const FilmOptions& film, const FrontEnd& front);

[[nodiscard]] Document document_of(const FilmReport& report);

}  // namespace golad::commands
