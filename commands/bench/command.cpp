#include "commands/bench/command.h"
#include <algorithm>
#include "core/base/error.h"
#include "core/formats/built_in_patterns.h"
#include "core/io/text.h"

namespace golad::commands {
namespace {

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

void add_count_list(OptionTable& options, const std::string& name, const std::string& help,
                    std::vector<int>& counts, std::uint64_t most) {
  options.add(name, "N,...", help, [&counts, most](const std::string& text) {
    take_list(text, counts, [most](auto one) { return parse_count(one, 1, most); });
  });
}

void add_variants(OptionTable& options, BenchRequest& request) {
  options.add("size", "WxH,...", "Width and height in cells, or several: 512,4096x2048",
              [&](const std::string& text) {
                // "16,384" is not two boards.
                if (std::string digits = text;
                    std::erase(digits, ',') > 0 &&
                    with_commas(parse_number<std::uint64_t>(digits).value_or(0)) == text) {
                  throw BadInput(in_quotes(text) + " may be one size or several; write " + digits +
                                 ", or each size as WxH");
                }
                take_list(text, request.sizes, parse_size);
              });
  options.add_repeated("rule", "RULE", "B3/S23 (default), HighLife, ...; may be repeated",
                       [&](const std::string& text) { request.rules.push_back(parse_rule(text)); });
  add_count_list(options, "colors", "1 to 4, or several: 1,2,4 (a random board has 2)",
                 request.colors, kMaxColors);
}

template <class Value>
void multiply(std::vector<BoardOptions>& boards, std::optional<Value> BoardOptions::*option,
              const std::vector<Value>& values) {
  if (values.empty()) return;
  std::vector<BoardOptions> more;
  for (const BoardOptions& board : boards) {
    for (const Value& value : values) more.emplace_back(board).*option = value;
  }
  boards = std::move(more);
}

/// A board for every combination: by rule, then by colors, then by rising size.
std::vector<BoardOptions> boards_of(const BenchRequest& request) {
  std::vector rising = request.sizes;
  std::ranges::stable_sort(rising, {}, &Size::cells);
  const bool names_hashlife = std::ranges::count(request.backends, kHashLife) > 0;
  std::vector boards{
      request.source.for_backend(names_hashlife ? kHashLife : Backend::Auto).options};
  multiply(boards, &BoardOptions::rule, request.rules);
  multiply(boards, &BoardOptions::colors, request.colors);
  multiply(boards, &BoardOptions::size, rising);
  return boards;
}

struct Workload {
  Size size;
  std::uint64_t generations;
};

/// Small enough for the reference stepper and a software renderer, and large enough for a GPU.
constexpr Workload kWorkloadWithoutGpu{{2048, 2048}, 64};
constexpr Workload kWorkloadWithGpu{{16384, 16384}, 512};

void check_before_measuring(const BenchRequest& request, std::span<const BoardOptions> boards) {
  if (request.work.sweeps && request.source.has_pattern()) {
    throw BadInput("option `sweep` makes random boards of its own, so it takes no pattern");
  }
  if (request.work.sweeps && request.sizes.size() > 1) {
    throw BadInput("option `sweep` takes one option `size`, the largest");
  }
  for (const BoardOptions& board : boards) check_bench(request.work, board);
}

std::string subject_of(const BoardSource& source) {
  if (source.file) return std::filesystem::path(*source.file).filename().string();
  return source.built_in ? built_in_pattern(*source.built_in).title : "A random soup";
}

Comparison measure_boards(const BenchRequest& request, const FrontEnd& front) {
  const std::vector boards = boards_of(request);
  check_before_measuring(request, boards);
  BackendOptions options = reporting_to(front, request.backend);
  options.skipping = request.skips ? Skipping::On : Skipping::Off;
  const ComparedBackends backends(options, request.backends, request.threads);
  const Workload workload = backends.has(Hardware::Gpu) ? kWorkloadWithGpu : kWorkloadWithoutGpu;
  BenchWork work = request.work;
  work.generations = request.generations.value_or(workload.generations);

  const WorkContext context = front.interruptible_stage("measuring");
  double boards_done = 0;
  Bench bench(backends, work, subject_of(request.source), context.scaled([&](double done) {
    return (boards_done + done) / static_cast<double>(boards.size());
  }));
  BoardSource source = request.source;
  for (const BoardOptions& board : boards) {
    source.options = board;
    source.shows_progress &= boards_done == 0;
    bench.compare(source.open(workload.size, front));
    ++boards_done;
  }
  return bench.comparison();
}

bool says_what_to_measure(const BenchRequest& request) {
  return request.source.has_pattern() || request.source.has_board_options() ||
         !request.rules.empty() || !request.colors.empty() || !request.sizes.empty() ||
         !request.backends.empty() || !request.backend.device.wanted.empty() ||
         !request.threads.empty() || request.generations || request.work.sweeps ||
         request.work.one_at_a_time || request.skips;
}

void add_shown_files(OptionTable& options, std::vector<std::string>& files) {
  options.add_repeated("show", "FILE",
                       "Measure nothing, and show the results in\nthis JSON file; may be repeated",
                       [&files](const std::string& text) {
                         // The library takes an option once, and so a list with commas.
                         std::error_code absent;
                         if (std::filesystem::exists(text, absent)) return files.push_back(text);
                         take_list(text, files, std::identity());
                       });
}

}  // namespace

void describe(OptionTable& options, BenchRequest& request) {
  options.add_count("n,generations", "How many to step (64, or 512 with a GPU)",
                    request.generations, 1, kMostGenerations);
  options.add_flag("sweep", "Also try every smaller size from 64x64 up, doubling",
                   request.work.sweeps);
  options.add_flag("skip", "Let backends skip empty and settled space", request.skips);
  options.add_flag("one-at-a-time", "Step single generations, as the viewer and games do",
                   request.work.one_at_a_time);
  add_backend_list(options, request.backends);
  add_device(options, request.backend);
  add_count_list(options, "threads", "Threads of the cpu backend, or several: 1,8 (one a core)",
                 request.threads, kMostThreads);
  add_origin(options, request.source, Opens::Patterns);
  add_variants(options, request);
  add_edges(options, request.source.options);
  add_soup(options, request.source);
  options.begin_group("Options");
  add_shown_files(options, request.shown);
}

std::vector<BenchResults> execute(const BenchRequest& request, const FrontEnd& front) {
  if (request.shown.empty()) return {{"", this_machine(), measure_boards(request, front)}};
  if (says_what_to_measure(request))
    throw BadInput("option `show` measures nothing, so it takes no board and no option of a run");
  std::vector<BenchResults> all;
  for (const std::string& file : request.shown)
    add_results(all, read_bench_results(TextReader(file)));
  return all;
}

}  // namespace golad::commands
