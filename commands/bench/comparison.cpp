#include "commands/bench/comparison.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "core/io/text.h"

namespace golad {
namespace {

std::vector<Measurements> runs_of(Measurements all, std::string (RunReport::*key)() const) {
  std::vector<Measurements> runs;
  while (!all.empty()) {
    const std::string first = (all.front().*key)();
    const auto end =
        std::ranges::find_if(all, [&](const Measurement& one) { return (one.*key)() != first; });
    runs.emplace_back(all.begin(), end);
    all = {end, all.end()};
  }
  return runs;
}

bool ran_beside_cpu(const Measurement& one, Backend backend) {
  return one.backend == backend && one.speedup;
}

}  // namespace

std::uint64_t Measurement::generations_in_transfer() const {
  constexpr double kMostThatFits = 1e18;
  const double generations = transfer_seconds / run.seconds * static_cast<double>(run.generations);
  return static_cast<std::uint64_t>(std::min(std::ceil(generations), kMostThatFits));
}

std::string Measurement::spread_text() const {
  if (trials.size() == 1) return "1 trial";
  return fmt::format("{:.0f}% in {}", 100 * (1 - trials.front() / trials.back()), trials.size());
}

std::string Measurement::title() const {
  return (owner.empty() ? "" : owner + ": ") + title_of(backend) +
         (threads > 0 ? ", " + counted(threads, "thread") : "") +
         (hardware == Hardware::SoftwareGpu ? " in software" : "");
}

bool Comparison::all_agree() const {
  return std::ranges::all_of(measurements, &Measurement::agrees);
}

std::vector<Measurements> by_kind(Measurements all) { return runs_of(all, &RunReport::kind_text); }
std::vector<Measurements> by_board(Measurements all) {
  return runs_of(all, &RunReport::board_text);
}

void sort_by_board(std::vector<Measurement>& all) {
  std::map<std::string, std::size_t> kinds;
  std::multimap<std::tuple<std::size_t, double, std::int64_t>, Measurement> sorted;
  for (const Measurement& one : all) {
    const std::size_t kind = kinds.emplace(one.kind_text(), kinds.size()).first->second;
    sorted.emplace(std::tuple(kind, one.size.cells(), one.size.width), one);
  }
  all.clear();
  for (const auto& [place, one] : sorted) all.push_back(one);
}

std::vector<Backend> gpus_in(Measurements all) {
  std::set<Backend> gpus;
  for (const Measurement& one : all) {
    if (one.hardware != Hardware::Cpu) gpus.insert(one.backend.runs_on);
  }
  return {gpus.begin(), gpus.end()};
}

std::optional<Size> crossover(Measurements kind, Backend backend, Transfers transfers) {
  std::optional<Size> since;
  for (const Measurement& one : kind) {
    if (!ran_beside_cpu(one, backend)) continue;
    const double share = transfers == Transfers::Counted ? one.share_after_transfer() : 1;
    since = *one.speedup * share > 1 ? std::optional(since.value_or(one.size)) : std::nullopt;
  }
  return since;
}

std::string crossover_text(Measurements kind, Backend backend) {
  std::vector<Size> sizes;
  for (const Measurement& one : kind) {
    if (ran_beside_cpu(one, backend)) sizes.push_back(one.size);
  }
  if (sizes.size() < 2) return "";
  const std::optional stepping = crossover(kind, backend, Transfers::LeftOut);
  if (!stepping) return "has not overtaken the CPU by " + to_string(sizes.back());
  const std::optional in_all = crossover(kind, backend, Transfers::Counted);
  return fmt::format("is ahead of the CPU from {}; with transfers counted, {} {}",
                     to_string(*stepping), in_all ? "from" : "not yet at",
                     to_string(in_all.value_or(sizes.back())));
}

std::string duration_text(double seconds) {
  if (seconds <= 0) return "-";
  return seconds < 0.9995 ? fmt::format("{:.3g} ms", 1000 * seconds)
                          : fmt::format("{:.2f} s", seconds);
}

std::string speedup_text(std::optional<double> speedup) {
  if (!speedup) return "-";
  return *speedup < 100 ? fmt::format("{:.3g}x", *speedup) : fmt::format("{:.0f}x", *speedup);
}

}  // namespace golad
