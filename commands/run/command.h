#pragma once

#include "commands/backends/backends.h"
#include "commands/options/board_source.h"
#include "commands/options/option_table.h"
#include "commands/run/report.h"
#include "core/film/options.h"
#include "core/io/text.h"

namespace golad::commands {

inline constexpr Size kUsualRunSoup{1024, 1024};

struct RunRequest {
  BoardSource source;
  BackendOptions backend;
  std::uint64_t generations = 100;
  std::optional<std::string> output;
  std::optional<std::string> golly_rule_folder;
  std::optional<std::uint64_t> gif_skip;
  std::optional<std::uint64_t> gif_every;
  std::optional<int> gif_rate;
  std::optional<std::string> checkpoint;
  std::optional<double> checkpoint_seconds;
  /// Whether the front end shares the board among MPI ranks.
  bool distributed = false;

  [[nodiscard]] bool animates() const { return output && film_format_of(*output); }
  [[nodiscard]] bool pipes_board() const { return output == kPipe; }
  [[nodiscard]] bool saves_board() const { return output && !animates(); }
};

void describe(OptionTable& options, RunRequest& request);
void execute(const RunRequest& request, const FrontEnd& front, const ShowResult<RunReport>& show);

// The steps of `execute`, for a front end that makes the universe itself.

/// Throws `BadInput` if the options do not go together, and `Failure` if a file cannot be written.
void check_run(const RunRequest& request);
/// The cells that a run begins with, opened so that it can go on from its checkpoint, whichever
/// release wrote that.
[[nodiscard]] OpenedPattern open_start(const RunRequest& request, BoardSource source,
                                       const FrontEnd& front);
/// The same for a run that ranks share. Throws `BadInput` if it has no board to share.
[[nodiscard]] OpenedPattern open_distributed_start(const RunRequest& request,
                                                   const BoardSource& source,
                                                   const FrontEnd& front);
void save_golly_rule(const std::filesystem::path& folder, const Pattern& start,
                     const FrontEnd& front);
/// Steps `universe`, on one backend or on all ranks, and then saves and reports it.
void finish_run(const RunRequest& request, Universe& universe, bool is_sized_by_margin,
                const FrontEnd& front, const ShowResult<RunReport>& show);

}  // namespace golad::commands
