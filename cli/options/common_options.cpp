#include "cli/options/common_options.h"

#include <algorithm>

#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/formats/built_in_patterns.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

constexpr std::uint64_t kMostThreads = 1024;

Backend parse_backend(std::string_view text) {
  return static_cast<Backend>(parse_choice(text, kBackendNames));
}

Symmetry parse_symmetry(std::string_view text) {
  const auto* const found = std::ranges::find(kSymmetryNames, lowercase(text), lowercase);
  if (found != kSymmetryNames.end()) return static_cast<Symmetry>(found - kSymmetryNames.begin());
  throw BadInput("expected one of " + join(kSymmetryNames, ", ") + ", not " + in_quotes(text) +
                 "; an odd or even --size says where the center is");
}

/// Adds each of the values in `text`, which commas part, that `list` does not have yet.
template <class Value, class Parse>
void take_list(std::string_view text, std::vector<Value>& list, Parse parse) {
  std::vector pieces = split(text, ",");
  if (pieces.empty()) pieces.push_back(text);
  for (const std::string_view piece : pieces) {
    const auto value = static_cast<Value>(parse(trimmed(piece)));
    if (std::ranges::count(list, value) == 0) list.push_back(value);
  }
}

void add_one_variant(Options& options, BoardOptions& board) {
  options.add("--size", "WxH", "Width and height in cells",
              [&](const std::string& text) { board.size = parse_size(text); });
  options.add("--rule", "RULE", "B3/S23 (default), 23/36, HighLife, QuadLife, ...",
              [&](const std::string& text) { board.rule = parse_rule(text); });
  options.add_count("--colors", "1 to 4 (a random board has 2)", board.colors, 1, kMaxColors);
}

void add_variants(Options& options, BoardVariants& variants) {
  options.add("--size", "WxH,...", "Width and height in cells, or several: 512,4096x2048",
              [&](const std::string& text) {
                // "16,384" is not two boards.
                if (std::string digits = text;
                    std::erase(digits, ',') > 0 &&
                    with_commas(parse_number<std::uint64_t>(digits).value_or(0)) == text) {
                  throw BadInput(in_quotes(text) + " may be one size or several; write " + digits +
                                 ", or each size as WxH");
                }
                take_list(text, variants.sizes, parse_size);
              });
  options.add_repeated(
      "--rule", "RULE", "B3/S23 (default), HighLife, ...; may be repeated",
      [&](const std::string& text) { variants.rules.push_back(parse_rule(text)); });
  options.add("--colors", "N,...", "1 to 4, or several: 1,2,4 (a random board has 2)",
              [&](const std::string& text) {
                take_list(text, variants.colors,
                          [](auto one) { return parse_count(one, 1, kMaxColors); });
              });
}

}  // namespace

void add_board_options(Options& options, BoardSource& source, Opens opens,
                       BoardVariants* variants) {
  const std::string games = opens != Opens::Patterns ? "A saved game, or " : "";
  Options::Option file = options.add_text("FILE", "",
                                          games +
                                              "RLE, .cells, Life 1.05 or 1.06, macrocell,\nMCell, "
                                              "a sandbox or an apgcode; - is standard input",
                                          source.file);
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
  variants != nullptr ? add_variants(options, *variants) : add_one_variant(options, board);
  if (opens == Opens::Starts) {
    options.add("--edges", "dead|wrap", "Dead beyond the edge (default), or a torus",
                [&](const std::string& text) { board.edges = parse_edges(text); });
  } else {
    options.add("--edges", "dead|wrap|none", "Dead beyond the edge, a torus, or the infinite plane",
                [&](const std::string& text) { board.edges = parse_any_edges(text); });
  }
  options.add("--density", "D", "Share of live cells on a random board (0.5)",
              [&](const std::string& text) { source.density = parse_density(text); });
  add_seed(options, "Which random board (1)", source.seed);
  if (opens != Opens::Starts) {
    options.add("--symmetry", "NAME", "Of a random board: " + join(kSymmetryNames, " "),
                [&](const std::string& text) { source.symmetry = parse_symmetry(text); });
    options.suggest(kSymmetryNames);
  }
  options.begin_group("Options");
}

void add_threads(Options& options, int& threads, const std::string& help) {
  options.add_count("--threads", help, threads, 1, kMostThreads);
}

void add_thread_list(Options& options, std::vector<int>& threads) {
  options.add("--threads", "N,...", "Threads of the cpu backend, or several: 1,8 (one a core)",
              [&](const std::string& text) {
                take_list(text, threads,
                          [](auto one) { return parse_count(one, 1, kMostThreads); });
              });
}

void add_device(Options& options, BackendOptions& backend) {
  options.add("--device", "N|NAME",
              "Which GPU: its number in `golad devices`,\nor part of its name",
              [&](const std::string& text) { backend.device.wanted = text; });
  options.suggest({});
  backend.warn = [](const std::string& warning) { tell("warning: " + warning); };
  backend.note = [](const std::string& note) { tell(note); };
}

void add_backend_options(Options& options, BackendOptions& backend) {
  options.add("--backend", "NAME",
              "auto (default), reference, cpu, gl, cuda,\nor for the plane hashlife",
              [&](const std::string& text) { backend.backend = parse_backend(text); });
  options.suggest(kBackendNames);
  add_device(options, backend);
  add_threads(options, backend.threads);
}

void add_memory(Options& options, BackendOptions& backend) {
  options.add("--memory", "SIZE",
              "For hashlife, such as 8G (2G, or a quarter\nof the machine's if that is less)",
              [&](const std::string& text) {
                backend.memory = std::min(parse_bytes(text), memory_limit() / 2);
              });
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
