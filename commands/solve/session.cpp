#include "commands/solve/session.h"

#include <fmt/core.h>

#include "commands/options/common_options.h"
#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "core/platform/user_folders.h"
#include "core/solver/retrograde/solve.h"
#include "core/solver/retrograde/table_file.h"

namespace golad::commands {
namespace {

using namespace solver;

std::string subject_of(const Problem& problem) {
  const std::string_view kind = problem.method == SolveMethod::ScoreTable ? "table"
                                : problem.precision == Precision::Plies   ? "search"
                                                                          : "search for values";
  return fmt::format("{}; {}; {}", problem.game.name(), problem.roots_text, kind);
}

std::string disagreement(std::uint64_t faults) {
  return fmt::format("the scores of {} positions do not follow from their successors",
                     with_commas(faults));
}

void require_no_faults(std::uint64_t faults) {
  if (faults > 0) throw Failure("the check failed: " + disagreement(faults));
}

}  // namespace

void add_solve_options(OptionTable& options, SolveOptions& solve) {
  options.begin_group("Options");
  options.add_text("moves", "MOVES", "Play these first, with ; between them", solve.moves);
  options.add_flag("play", "Play against the perfect player", solve.play);
  options.add_flag("play-second", "The same, but let it move first", solve.solver_begins);
  options.exclude({"play"});
  options.add_text("graph", "FILE.dot", "Write a small game's positions for Graphviz", solve.graph);
  options.add_flag("check", "Confirm every score against the successors", solve.check);
  options.add_flag("no-cache", "Neither read nor write ~/.cache/golad", solve.no_cache);
  add_threads(options, solve.resources.threads, "Threads to solve on (one a core)");
  options.add("memory", "SIZE", "Stop at this much, such as 2G (80% of the machine's)",
              [&](const std::string& text) {
                solve.resources.memory = std::min(parse_bytes(text), memory_limit());
              });
}

Problem Problem::from(const AnyGame& game, const Node& root, SolveMethod method) {
  return {game, Keys(root.is_open() ? 1 : 0, root.key), "from " + game.text(root), method};
}

SolveSession::SolveSession(Problem problem, const SolveOptions& options, const FrontEnd& front)
    : problem_(std::move(problem)),
      options_(options),
      front_(front),
      subject_(subject_of(problem_)),
      cache_file_(user_folder(UserFolder::Cache) / table_file_name(subject_)) {
  if (problem_.method == SolveMethod::ScoreTable) {
    std::unique_ptr table = read_cache(options.check);
    oracle_ = make_table_oracle(problem_.game, table ? std::move(table) : solve_table());
    return;
  }
  auto caching =
      std::make_unique<CachingOracle>(make_search_oracle(problem_.game, problem_.precision));
  // The cache has a search's answers but not its proofs, so a check has to begin afresh.
  if (const std::unique_ptr notes = options.check ? nullptr : read_cache(true)) {
    caching->recall(static_cast<const OpenTable&>(*notes));
  }
  caching_ = caching.get();
  oracle_ = std::move(caching);
}

Analysis SolveSession::analyze(const Node& node) {
  return solver::analyze(problem_.game, *oracle_, node, stage());
}

void SolveSession::finish() {
  if (options_.check) require_no_faults(oracle_->count_faults(stage("checking")));
  if (caching_ != nullptr && caching_->has_news())
    write_cache(*caching_->as_table(options_.resources));
}

Resources SolveSession::stage(const std::string& name) const {
  Resources resources = options_.resources;
  // A search that has outgrown its table starts again, and soon is where it was.
  resources.context = front_.interruptible_stage(name).scaled(
      [most = std::make_shared<double>()](double done) { return *most = std::max(*most, done); });
  return resources;
}

std::unique_ptr<ScoreTable> SolveSession::read_cache(bool unpack) const {
  if (std::error_code error; options_.no_cache || !std::filesystem::exists(cache_file_, error)) {
    return nullptr;
  }
  try {
    auto packed = std::make_unique<PackedTable>(cache_file_, subject_, options_.resources);
    if (!unpack) return packed;
    std::unique_ptr table = packed->unpacked(problem_.game, stage("reading"));
    if (const std::uint64_t faults = count_faults(*table)) throw UnfitTable(disagreement(faults));
    if (table->counts() != packed->counts()) throw UnfitTable("its counts are wrong");
    return table;
  } catch (const UnfitTable& fault) {
    front_.tell(fmt::format("warning: rebuilding the cache {}, because {}", cache_file_.string(),
                            fault.what()));
    return nullptr;
  }
}

std::unique_ptr<ScoreTable> SolveSession::solve_table() const {
  std::unique_ptr table = solve(problem_.game, problem_.roots, stage());
  require_no_faults(count_faults(*table));
  write_cache(*table);
  return table;
}

std::uint64_t SolveSession::count_faults(const OpenTable& table) const {
  return options_.check ? solver::count_faults(problem_.game, table, stage("checking")) : 0;
}

void SolveSession::write_cache(const OpenTable& table) const {
  if (options_.no_cache) return;
  try {
    // If this fails, writing the file says why.
    std::error_code ignored;
    std::filesystem::create_directories(cache_file_.parent_path(), ignored);
    const Resources saving = stage("saving");
    write_file(cache_file_, [&](const Sink& sink) { write_table(table, subject_, saving, sink); });
  } catch (const Failure& failure) {
    front_.tell(fmt::format("warning: the answer is not cached: {}", failure.what()));
  }
}

}  // namespace golad::commands
