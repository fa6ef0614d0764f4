#pragma once

#include "commands/options/board_source.h"
#include "commands/solve/query.h"
#include "core/solver/games/dobutsu.h"
#include "core/solver/games/thirty_one.h"

// `golad solve` has a request for each game.

namespace golad::commands {

struct ThirtyOneRequest {
  solver::ThirtyOne rules;
  SolveOptions solve;
};

struct NimRequest {
  std::vector<int> heaps;
  bool misere = false;
  SolveOptions solve;
};

struct ShogiRequest {
  solver::dobutsu::Variant variant = solver::dobutsu::Variant::Dobutsu;
  solver::dobutsu::DobutsuPosition position = solver::dobutsu::start_position();
  SolveOptions solve;
};

struct SmallGoladRequest {
  BoardSource source;
  std::optional<std::string> position;
  std::optional<Settings> preset;
  std::optional<Passing> passing;
  std::optional<SolveMethod> method;
  SolveOptions solve;

  [[nodiscard]] bool draws_a_start() const {
    return source.random || source.seed || source.density;
  }
};

void describe(OptionTable& options, ThirtyOneRequest& request);
void describe(OptionTable& options, NimRequest& request);
void describe(OptionTable& options, ShogiRequest& request);
void describe(OptionTable& options, SmallGoladRequest& request);

void execute(const ThirtyOneRequest& request, const FrontEnd& front, const SolveOutput& output);
void execute(const NimRequest& request, const FrontEnd& front, const SolveOutput& output);
void execute(const ShogiRequest& request, const FrontEnd& front, const SolveOutput& output);
void execute(const SmallGoladRequest& request, const FrontEnd& front, const SolveOutput& output);

}  // namespace golad::commands
