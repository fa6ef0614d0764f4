#include "gpu/device/catalog.h"

#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad::gpu {
namespace {

std::size_t chosen_from_five(const DeviceChoice& choice) {
  const std::vector<DeviceInfo> devices{
      {"Intel UHD", "", DeviceKind::Integrated},
      {"GeForce RTX 4090", ""},
      {"GeForce GTX 970", "", DeviceKind::Discrete, 0, "is too old"},
      {"GeForce RTX 4090", ""},
      {"llvmpipe", "", DeviceKind::Software}};
  return choose_device(devices, choice, Backend::Gl);
}

TEST(Devices, RanksSpreadEvenlyOverTheCardsThatCanBeUsed) {
  for (int rank = 0; rank < 6; ++rank)
    EXPECT_EQ(chosen_from_five({"", rank}), rank % 2 == 0 ? 1 : 3);
}

TEST(Devices, AreChosenByNumberOrByName) {
  EXPECT_EQ(chosen_from_five({"0", 1}), 0);
  EXPECT_EQ(chosen_from_five({"LLVM"}), 4);
  EXPECT_EQ(chosen_from_five({"4090", 1}), 3);
  EXPECT_EQ(complaint<Failure>([] { return chosen_from_five({"970"}); }),
            "GeForce GTX 970 is too old");
  EXPECT_TRUE(mentions(complaint<Absent>([] { return chosen_from_five({"5"}); }), "golad devices"));
}

TEST(Devices, TheirKindIsToldFromTheirNames) {
  for (const char* name :
       {"NVIDIA H100 80GB HBM3/PCIe/SSE2", "AMD Radeon RX 7900 XTX (radeonsi, navi31)",
        "Mesa Intel(R) Arc(tm) A770 Graphics (DG2)", "AMD Radeon PRO W6800"}) {
    EXPECT_EQ(kind_of_renderer(name), DeviceKind::Discrete) << name;
  }
  for (const char* name :
       {"Mesa Intel(R) Xe Graphics (TGL GT2)", "Mesa Intel(R) Arc(tm) Graphics (MTL)",
        "AMD Radeon 780M (radeonsi, phoenix)", "AMD Radeon Graphics (renoir)"}) {
    EXPECT_EQ(kind_of_renderer(name), DeviceKind::Integrated) << name;
  }
  EXPECT_EQ(kind_of_renderer("llvmpipe (LLVM 15.0.6, 256 bits)"), DeviceKind::Software);
}

TEST(CudaDriver, OneThatIsTooOldIsNamedWithBothVersions) {
  EXPECT_NO_THROW(check_cuda_driver(12000, 12080));
  EXPECT_NO_THROW(check_cuda_driver(13000, 12080));
  try {
    check_cuda_driver(12040, 13000);
    ADD_FAILURE() << "it was accepted";
  } catch (const Failure& failure) {
    EXPECT_EQ(dynamic_cast<const Absent*>(&failure), nullptr);
    EXPECT_TRUE(mentions(failure.what(),
                         "for CUDA 12.4, too old for this build's CUDA 13.0; install driver 580"));
  }
}

TEST(CudaBuild, GoesOnWithoutCudaIfNvccRefusesTheCompiler) {
  if (!is_installed("nvcc")) GTEST_SKIP() << "there is no nvcc on the PATH";
  const TempFolder build;
  const std::string source = GOLAD_SAMPLES "/../..";
  const Outcome outcome =
      run_program({"env", "CUDAHOSTCXX=/bin/false", "cmake", "-G", "Ninja", "-S", source, "-B",
                   build.path(), "-DGOLAD_TESTS=OFF", "-DGOLAD_VIEWER=OFF", "-DGOLAD_MPI=OFF"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_TRUE(mentions(outcome.err, "Building without CUDA"));
  EXPECT_TRUE(mentions(read_file(build / "build.ninja"), "no_cuda.cpp"));
}

}  // namespace
}  // namespace golad::gpu
