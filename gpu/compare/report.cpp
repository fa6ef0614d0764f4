#include "gpu/compare/report.h"

#include <fmt/core.h>

#include "core/io/text.h"

namespace golad {

Report::Report(const Universe& end, const Engine& engine, RunResult run)
    : size(end.size()),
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
                     automaton.edges == Edges::Wrap ? "wrapping" : "dead");
}

std::string Report::board_text() const { return to_string(size) + ", " + kind_text(); }

std::string Report::skipping_text() const {
  if (run.skipped_updates == 0) return "";
  return fmt::format(", with {:.4g}% of the cells skipped as empty or settled",
                     std::min(99.99, 100 * skipped_share()));
}

std::string device_text(const std::string& device, Hardware hardware) {
  return hardware == Hardware::SoftwareGpu ? device + ", a software renderer on the CPU" : device;
}

}  // namespace golad
