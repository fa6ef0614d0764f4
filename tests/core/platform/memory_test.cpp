#include "core/platform/memory.h"

#include <gtest/gtest.h>

#include <cmath>

#include "tests/support/system.h"

namespace golad {
namespace {

TEST(MemoryLimit, IsTheLeastOfAllCgroupsAboveTheProcess) {
  const TempFolder root;
  const auto limit_in = [&](const std::string& groups) {
    return cgroup_memory_limit(root.write("cgroup", groups), root.path());
  };
  std::filesystem::create_directories(root / "user.slice/job.scope");
  std::filesystem::create_directories(root / "memory/slurm/job_7");
  root.write("user.slice/job.scope/memory.max", "max\n");
  EXPECT_TRUE(std::isinf(limit_in("0::/user.slice/job.scope\n")));
  root.write("user.slice/memory.max", "5000\n");
  EXPECT_EQ(limit_in("0::/user.slice/job.scope\n"), 5000);
  root.write("memory/slurm/job_7/memory.limit_in_bytes", "700\n");
  EXPECT_EQ(limit_in("5:cpu,cpuacct:/user.slice\n4:memory:/slurm/job_7/step_0\n0::/\n"), 700);
  // A container sees its own group as the root.
  root.write("memory.max", "60\n");
  EXPECT_EQ(limit_in("0::/\n"), 60);
}

}  // namespace
}  // namespace golad
