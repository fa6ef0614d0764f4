#include "commands/bench/comparison.h"

#include "commands/bench/report.h"
#include "tests/support/boards.h"

namespace golad {
namespace {

/// For squares from 64 up, doubling: the CPU takes a second, and a GPU these.
Comparison against_the_cpu(const std::vector<double>& gpu_seconds, double transfer_seconds) {
  Measurement cpu(RunReport(Universe({Board({1, 1}, 2), {}}), {10, 1}));
  cpu.size = {64, 64};
  cpu.threads = 1;
  cpu.trials = {1, 1.1, 1.25};
  cpu.speedup = 1;
  Comparison comparison{"A soup", {}, {}};
  for (const double seconds : gpu_seconds) {
    Measurement gpu = cpu;
    gpu.backend = Backend::Cuda;
    gpu.hardware = Hardware::Gpu;
    gpu.threads = 0;
    gpu.trials = {gpu.run.seconds = seconds};
    gpu.transfer_seconds = transfer_seconds;
    gpu.speedup = 1 / seconds;
    comparison.measurements.insert(comparison.measurements.end(), {cpu, gpu});
    cpu.size = {2 * cpu.size.width, 2 * cpu.size.height};
  }
  return comparison;
}

std::string crossover_of(const Comparison& comparison) {
  return crossover_text(comparison.measurements, Backend::Cuda);
}

TEST(Comparison, TheCrossoverIsWhereTheGpuStaysAhead) {
  EXPECT_EQ(crossover_of(against_the_cpu({0.9, 2, 0.8, 0.1}, 0.5)),
            "is ahead of the CPU from 256x256; with transfers counted, from 512x512");
  EXPECT_EQ(crossover_of(against_the_cpu({0.9, 0.8}, 0.5)),
            "is ahead of the CPU from 64x64; with transfers counted, not yet at 128x128");
  EXPECT_EQ(crossover_of(against_the_cpu({0.5, 2}, 0)), "has not overtaken the CPU by 128x128");
  EXPECT_EQ(crossover_of(against_the_cpu({0.5}, 0)), "");
}

TEST(Comparison, ThePageSaysWhoWonAndWhetherToBelieveIt) {
  Comparison comparison = against_the_cpu({2, 0.04}, 0.5);
  const Machine machine{"Some CPU", "1 GiB", "Some system", "GOLAD 9", "2030-01-01"};
  const std::string page = report_page(comparison, machine);
  for (const char* part :
       {"Fastest on 128x128", "4.1 million cells a second, 25x the CPU", "agree on all 2 boards",
        "CUDA overtakes the CPU", "as long as stepping it for 125 generations", "20% in 3",
        "Some CPU", "Some system", "GOLAD 9"}) {
    EXPECT_TRUE(mentions(page, part));
  }
  comparison.measurements.back().agrees = false;
  EXPECT_TRUE(mentions(report_page(comparison, machine), "checksums DIFFER"));
  EXPECT_TRUE(mentions(speed_chart(comparison, machine, Transfers::LeftOut), "CHECKSUMS DIFFER"));
}

TEST(Comparison, NamesStayText) {
  const std::string name = "=<script>'&\"";
  for (Comparison comparison : {against_the_cpu({2}, 1), against_the_cpu({2, 1}, 1)}) {
    comparison.subject = comparison.absences[Backend::Gl] = name;
    for (Measurement& one : comparison.measurements) one.device = one.driver = one.tuning = name;
    const std::string page = report_page(comparison, {name, name, name, name, name});
    EXPECT_FALSE(mentions(page, "<script"));
    EXPECT_TRUE(mentions(page, "=&#60;script&#62;&#39;&#38;&#34;"));
    EXPECT_FALSE(mentions(page, "nan"));
    EXPECT_TRUE(mentions(as_csv(comparison.measurements), R"(,"'=<script>'&""",)"));
  }
}

}  // namespace
}  // namespace golad
