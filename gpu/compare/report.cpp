#include "gpu/compare/report.h"

#include <fmt/core.h>

#include "core/io/text.h"

namespace golad {

Report::Report(const Universe& end, const Engine& engine, RunResult run)
    : corner(end.is_plane() ? end.live_bounds().corner() : Point{}),
      size(end.is_plane() ? end.live_bounds().size() : end.size()),
      colors(end.colors()),
      automaton(end.automaton()),
      generation(end.generation()),
      population(end.population()),
      checksum(fmt::format("{:016x}", end.checksum())),
      backend(engine.backend),
      hardware(engine.hardware),
      device(engine.device),
      driver(engine.driver),
      tuning(engine.tuning),
      run(run) {}

std::string Report::kind_text() const {
  return fmt::format("{}, {}, {} edges", to_string(automaton.rule), counted(colors, "color"),
                     std::array{"dead", "wrapping", "no"}[static_cast<int>(automaton.edges)]);
}

std::string Report::board_text() const {
  const std::string place = automaton.edges == Edges::None ? " at " + to_string(corner) : "";
  return to_string(size) + place + ", " + kind_text();
}

std::string Report::skipping_text() const {
  if (run.skipped_updates == 0) return "";
  return fmt::format(", with {:.4g}% of the cells skipped as empty or settled",
                     std::min(99.99, 100 * skipped_share()));
}

std::string device_text(const std::string& device, Hardware hardware) {
  return hardware == Hardware::SoftwareGpu ? device + ", a software renderer on the CPU" : device;
}

}  // namespace golad
