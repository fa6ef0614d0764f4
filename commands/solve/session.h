#pragma once

#include <filesystem>

#include "commands/front_end.h"
#include "commands/options/option_table.h"
#include "core/solver/analysis.h"
#include "core/solver/oracles/caching_oracle.h"

namespace golad::commands {

/// What `golad solve` takes for every game.
struct SolveOptions {
  std::optional<std::string> moves;
  std::optional<std::string> graph;
  bool play = false;
  bool solver_begins = false;
  bool check = false;
  bool no_cache = false;
  solver::Resources resources;

  [[nodiscard]] bool plays() const { return play || solver_begins; }
};

void add_solve_options(OptionTable& options, SolveOptions& solve);

enum class SolveMethod : std::uint8_t { ScoreTable, Search };

/// What to solve. Runs with the same problem share a file in the cache.
struct Problem {
  const solver::AnyGame& game;
  /// Open positions, which a table begins with.
  solver::Keys roots;
  /// The roots in words, such as "from 0".
  std::string roots_text;
  SolveMethod method = SolveMethod::ScoreTable;
  /// The precision of a search. A table always knows the plies.
  solver::Precision precision = solver::Precision::Plies;

  [[nodiscard]] static Problem from(const solver::AnyGame& game, const solver::Node& root,
                                    SolveMethod method = SolveMethod::ScoreTable);
};

/// An oracle with all that a user wants around it: the cache, the check, progress and interrupts.
class SolveSession {
 public:
  /// Reads or solves the table, if that is the method.
  SolveSession(Problem problem, const SolveOptions& options, const FrontEnd& front);

  /// The resources for a stage of work, whose progress is shown for as long as they are kept.
  [[nodiscard]] solver::Resources stage(const std::string& name = "solving") const;
  [[nodiscard]] solver::Analysis analyze(const solver::Node& node);
  /// Checks and caches what has been worked out since the start.
  void finish();

  [[nodiscard]] solver::Oracle& oracle() { return *oracle_; }

 private:
  [[nodiscard]] std::unique_ptr<solver::ScoreTable> read_cache(bool unpack) const;
  [[nodiscard]] std::unique_ptr<solver::ScoreTable> solve_table() const;
  [[nodiscard]] std::uint64_t count_faults(const solver::OpenTable& table) const;
  void write_cache(const solver::OpenTable& table) const;

  Problem problem_;
  const SolveOptions& options_;
  const FrontEnd& front_;
  std::string subject_;
  std::filesystem::path cache_file_;
  std::unique_ptr<solver::Oracle> oracle_;
  /// The oracle, in a search.
  solver::CachingOracle* caching_ = nullptr;
};

}  // namespace golad::commands
