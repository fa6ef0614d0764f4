#include "cli/common_options.h"

#include <algorithm>

#include "cli/terminal.h"
#include "core/base/text.h"
#include "core/formats/library.h"

namespace golad::cli {
namespace {

constexpr std::uint64_t kMostThreads = 1024;

Backend parse_backend(std::string_view text) {
  return static_cast<Backend>(parse_choice(text, kBackendNames));
}

}  // namespace

void add_board_options(Options& options, BoardSource& source, Opens opens) {
  const std::string games = opens == Opens::PatternsAndGames ? "A saved game, or " : "";
  Options::Option file = options.add_text(
      "FILE", "", games + "RLE, .cells, Life 1.05 or 1.06, or macrocell", source.file);
  options.begin_group("Board (these override the file)");
  std::string ids;
  std::vector<std::string_view> names;
  for (const BuiltInPattern& pattern : built_in_patterns()) {
    names.push_back(pattern.id);
    ids += (ids.empty() ? "" : ids.size() - ids.rfind('\n') > 36 ? ",\n" : ", ") + pattern.id;
  }
  Options::Option built_in =
      options.add_text("--pattern", "NAME", "A built-in pattern:\n" + ids, source.built_in);
  options.suggest(names);
  Options::allow_only_one_of(
      {file, built_in, options.add_flag("--random", "A random board", source.random)});
  BoardOptions& board = source.options;
  options.add("--size", "WxH", "Width and height in cells",
              [&](const std::string& text) { board.size = parse_size(text); });
  options.add("--rule", "RULE", "B3/S23 (default), 23/36, HighLife, QuadLife, ...",
              [&](const std::string& text) { board.rule = parse_rule(text); });
  options.add("--edges", "dead|wrap", "Dead beyond the edge (default), or a torus",
              [&](const std::string& text) { board.edges = parse_edges(text); });
  options.add_count("--colors", "1 to 4 (a random board has 2)", board.colors, 1, kMaxColors);
  options.add("--density", "D", "Share of live cells on a random board (0.5)",
              [&](const std::string& text) { source.density = parse_density(text); });
  add_seed(options, "Which random board (1)", source.seed);
  options.begin_group("Options");
}

void add_threads(Options& options, int& threads, const std::string& help) {
  options.add_count("--threads", help, threads, 1, kMostThreads);
}

void add_backend_options(Options& options, BackendOptions& backend) {
  options.add("--backend", "NAME", "auto (default), reference, cpu, gl or cuda",
              [&](const std::string& text) { backend.backend = parse_backend(text); });
  options.suggest(kBackendNames);
  add_threads(options, backend.threads);
  backend.warn = [](const std::string& warning) { tell("warning: " + warning); };
}

void add_backend_list(Options& options, std::vector<Backend>& backends) {
  options.add("--backend", "NAMES", "Only these, such as cpu,cuda (all that are available)",
              [&](const std::string& text) {
                for (const std::string_view name : split(text, ", ")) {
                  const Backend backend = parse_backend(name);
                  if (std::ranges::count(backends, backend) == 0) backends.push_back(backend);
                }
                if (std::ranges::count(backends, Backend::Auto) > 0) backends.clear();
              });
  options.suggest(kBackendNames);
}

Options::Option add_json(Options& options, bool& json) {
  return options.add_flag("--json", "Print the result as JSON", json);
}

}  // namespace golad::cli
