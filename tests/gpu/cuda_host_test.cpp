#include <gtest/gtest-spi.h>
#include <thread>

#include "core/stepping/cpu/cpu_stepper.h"
#include "gpu/cuda/host/device_memory.h"
#include "gpu/cuda/nvrtc.h"
#include "gpu/device/device_stepper.h"
#include "gpu/device/self_check.h"
#include "tests/gpu/stand_in_driver.h"
#include "tests/support/boards.h"

namespace golad::gpu::cuda {
namespace {

constexpr Rule kLifeLikeRule{counts({3, 6}), counts({2, 3})};

Rule rule_without_circuit() { return parse_rule("B2-a/S12").rule; }

std::string pretend_to_compile(const compiler::Gates& /*gates*/, StripShape /*shape*/,
                               int /*architecture*/) {
  return "";
}

PlannedKernel as_if_huge(Device& device, DeviceBoard& /*board*/, Automaton /*automaton*/,
                         const Program& program) {
  const Recipe recipe = device.recipe_for(program, kHugeBoardCells);
  return {recipe, {recipe.shapes().front()}};
}

/// Steps by fused passes and by single generations, and gives the stepper's `tuning`.
std::string check_stepping(std::unique_ptr<Device> device, Rule rule = kLife) {
  DeviceStepper stepper(std::move(device), as_if_huge);
  const Board start = make_soup({70, 20}, 1, {});
  EXPECT_EQ(stepped(stepper, start, {rule}, 17), stepped(start, {rule}, 17)) << rule;
  return stepper.tuning();
}

decltype(StandInSetup::inject) failing(std::string_view symbol, Status status) {
  return [=](std::string_view called) { return called == symbol ? status : Status::Success; };
}

TEST(CudaHost, NoDeviceIsNoNewsAndABrokenDriverIs) {
  EXPECT_THROW(static_cast<void>(open_on_stand_in({.cards = {}})), Absent);
  EXPECT_EQ(complaint<Absent>([] {
              return open_on_stand_in({.inject = failing("cuInit", Status::StubLibrary)});
            }),
            kNoCudaDriver);
  EXPECT_EQ(complaint<Failure>([] {
              return open_on_stand_in({.inject = failing("cuInit", Status::InvalidValue)});
            }),
            "CUDA failed while starting the driver: error 1");
  StandIn outdated = make_stand_in();
  outdated.toolkit.version += 1000;
  EXPECT_TRUE(mentions(complaint<Failure>([&] { return Cards(outdated.api, outdated.toolkit); }),
                       "too old"));
}

TEST(CudaHost, BoardsOnSeveralCardsTakeTurnsOnAnyThread) {
  const StandIn stand_in = make_stand_in({.cards = {{61}, {80}, {90}}});
  Cards cards(stand_in.api, stand_in.toolkit);
  EXPECT_TRUE(mentions(complaint<Failure>([&] { return cards.open({"0"}); }), "needs sm_75"));
  const Board start = make_soup({70, 20}, 2, {});
  std::vector<std::unique_ptr<DeviceStepper>> steppers;
  for (const int rank : {0, 1, 2}) {
    steppers.push_back(std::make_unique<DeviceStepper>(cards.open({"", rank})));
    EXPECT_EQ(steppers.back()->device(), rank == 1 ? "Stand-in sm_90" : "Stand-in sm_80");
    steppers.back()->load(Board(start), {});
  }
  for (auto& stepper : steppers) {
    stepper->advance(2);
    std::thread([&] {
      stepper->advance(3);
      EXPECT_EQ(stepper->read(start.bounds()), stepped(start, {}, 5));
      stepper.reset();
    }).join();
  }
}

TEST(CudaHost, ABoardWithoutRoomLeavesTheLastOneAsItWas) {
  DeviceStepper stepper(open_on_stand_in({.cards = {{.memory_bytes = 200'000}}}));
  const Board start = make_soup({70, 20}, 1, {});
  stepper.load(Board(start), {});
  // Its cells fit, and its spare does not.
  EXPECT_TRUE(mentions(complaint([&] {
                         stepper.load(Board({1024, 1024}, 1), {});
                       }),
                       "too large for the memory of Stand-in"));
  EXPECT_EQ(stepper.unload(), start);
}

TEST(CudaHost, OnlyACardWithoutMachineCodeNeedsADriverAsNewAsTheToolkit) {
  const Toolkit toolkit = toolkit_of_build();
  if (toolkit.built_in_kernels.empty()) GTEST_SKIP() << "this build has no CUDA";
  for (const int architecture : {75, 80, 86, 89, 90, 100, 103, 120, 121}) {
    if (architecture >= 100 && toolkit.version < 12080) continue;
    check_stepping(open_on_stand_in({.cards = {{architecture}}, .minor_versions_behind = 1}));
  }
  check_stepping(open_on_stand_in({.cards = {{130}}}));
  const std::string text = complaint<Failure>(
      [] { return open_on_stand_in({.cards = {{130}}, .minor_versions_behind = 1}); });
  EXPECT_TRUE(mentions(text, "is sm_130, for which this build has no machine code"));
  EXPECT_TRUE(mentions(text, "this one is for " + cuda_version_text(toolkit.version)));
}

TEST(CudaHost, LoadsAndLaunchesWhatNvrtcCompiles) {
  if (!has_nvrtc(90)) GTEST_SKIP() << "there is no NVRTC for sm_90";
  for (const auto& [text, colors] :
       {std::pair{"B36/S23", 1}, {"B/S", 2}, {"B2-a/S12", 2}, {"B2/S34H", 4}, {"345/2/256", 1}}) {
    const Rule rule = parse_rule(text).rule;
    int compiled = 0;
    const auto compile = [&](const compiler::Gates& gates, StripShape shape, int architecture) {
      std::string cubin = compile_kernel(gates, shape, architecture);
      ++compiled;
      return cubin;
    };
    const std::unique_ptr device = open_on_stand_in({.compile = compile});
    const Recipe recipe = device->recipe_for(program_for(rule, colors, false), kHugeBoardCells);
    check_device(*device, *make_cpu_stepper(1), colors, {rule}, recipe, recipe.shapes().front());
    EXPECT_EQ(compiled, 2) << text;
  }
}

TEST(CudaHost, ARuleThatCannotBeCompiledOrLoadedRunsOnABuiltInKernel) {
  const auto refuse = [](const compiler::Gates&, StripShape, int) -> std::string {
    throw Failure("failed to open libnvrtc-builtins");
  };
  EXPECT_FALSE(
      mentions(check_stepping(open_on_stand_in({.compile = refuse}), kLifeLikeRule), "rule"));
  EXPECT_TRUE(
      mentions(check_stepping(open_on_stand_in({.compile = refuse}), rule_without_circuit()),
               "an interpreted rule"));
  int loads = 0;
  const auto load_only_one = [&](std::string_view symbol) {
    return symbol == "cuModuleLoadData" && ++loads > 1 ? Status::InvalidImage : Status::Success;
  };
  EXPECT_TRUE(mentions(
      check_stepping(open_on_stand_in({.compile = pretend_to_compile, .inject = load_only_one}),
                     rule_without_circuit()),
      "an interpreted rule"));
}

TEST(CudaHost, WarnsOnceOfARuleThatCannotBeCompiled) {
  const auto warnings_under = [](const auto& cause) {
    std::vector<std::string> warnings;
    const std::unique_ptr device = open_on_stand_in(
        {.compile = [&](const compiler::Gates&, StripShape, int) -> std::string { throw cause; }});
    device->warn = [&](const std::string& warning) { warnings.push_back(warning); };
    for (int time = 0; time < 2; ++time)
      EXPECT_FALSE(device->recipe_for(program_for(kLifeLikeRule, 1, false), kHugeBoardCells).gates);
    return warnings;
  };
  EXPECT_EQ(warnings_under(Failure("no builtins")),
            std::vector<std::string>{
                "CUDA cannot compile this rule, so a slower kernel steps it: no builtins"});
  EXPECT_TRUE(warnings_under(Absent("GOLAD_NO_JIT is set")).empty());
}

TEST(CudaHost, AFusedShapeThatCannotBeCompiledRunsAsSingleGenerations) {
  const auto only_single = [](const compiler::Gates&, StripShape shape, int) {
    if (shape.generations > 1) throw Failure("out of memory");
    return std::string();
  };
  EXPECT_TRUE(mentions(check_stepping(open_on_stand_in({.compile = only_single}), kLifeLikeRule),
                       "a compiled rule"));
}

TEST(CudaHost, AfterAKernelFaultEveryCallFails) {
  DeviceStepper stepper(
      open_on_stand_in({.inject = [launches = 0](std::string_view symbol) mutable {
        // The first launch counts the board.
        if (symbol == "cuLaunchKernel") ++launches;
        return symbol == "cuCtxSynchronize" && launches > 1 ? Status::IllegalAddress
                                                            : Status::Success;
      }}));
  const Board start = make_soup({70, 20}, 1, {});
  stepper.load(Board(start), {});
  EXPECT_EQ(complaint<Failure>([&] { stepper.advance(1); }),
            "CUDA failed while stepping: an illegal memory access");
  EXPECT_THROW(stepper.advance(1), Failure);
  EXPECT_THROW(stepper.population(), Failure);
  EXPECT_THROW(stepper.write({}, start), Failure);
  EXPECT_THROW(stepper.unload(), Failure);
  EXPECT_THROW(stepper.load(Board(start), {}), Failure);
}

/// Whether the driver's documentation leaves a sound program any way to fail in this call.
bool may_fail(std::string_view symbol, Status status) {
  const auto is_any = [&](std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](auto start) { return symbol.starts_with(start); });
  };
  if (is_any({"cuCtxP", "cuDevicePrimaryCtxRelease", "cuGetErrorString"})) return false;
  if (status == Status::IllegalAddress) return !is_any({"cuInit", "cuDriver", "cuDevice"});
  return !is_any({"cuMemFree", "cuModuleUnload", "cuCtxSynchronize"});
}

TEST(CudaHost, AnErrorInAnyCallIsAFailureOrHarmlessAndLeaksNothing) {
  for (const Status status : {Status::InvalidValue, Status::IllegalAddress}) {
    for (const bool compiles : {false, true}) {
      int failures = 0;
      for (int failing_call = 0, calls = 1; failing_call < calls; ++failing_call) {
        calls = 0;
        const auto inject = [&](std::string_view symbol) {
          return may_fail(symbol, status) && calls++ == failing_call ? status : Status::Success;
        };
        try {
          StandInSetup setup{.inject = inject};
          if (compiles) setup.compile = pretend_to_compile;
          check_stepping(open_on_stand_in(setup), rule_without_circuit());
        } catch (const Failure&) {
          ++failures;
          calls = failing_call + 2;
        }
      }
      EXPECT_GT(failures, 20);
    }
  }
}

TEST(StandInDriver, ReportsMisuse) {
  const StandIn stand_in = make_stand_in({.cards = {{}, {}}});
  const DriverApi& api = stand_in.api;
  std::array<int, 2> devices{};
  EXPECT_NONFATAL_FAILURE(api.device_at(devices.data(), 0), "cuInit");
  api.init(0);
  for (const int number : {0, 1}) api.device_at(&devices[number], number);
  EXPECT_NONFATAL_FAILURE(api.synchronize(), "no context is current");

  const PrimaryContext context(api, devices[0]);
  const auto memory = allocate_zeroed<char>(context, 8);
  const auto attempt = [](const PrimaryContext& in, auto function, auto... arguments) {
    static_cast<void>(in.try_call(function, arguments...));
  };
  EXPECT_NONFATAL_FAILURE(attempt(context, &DriverApi::fill, memory.get(), 0, 9), "one allocation");
  EXPECT_NONFATAL_FAILURE(attempt({api, devices[1]}, &DriverApi::fill, memory.get(), 0, 8),
                          "not of this context");
  attempt(context, &DriverApi::copy_to_device, memory.get(), "1234567", 8);
  EXPECT_NONFATAL_FAILURE(attempt(context, &DriverApi::deallocate, memory.get()), "still be using");
  void* leaked = nullptr;
  EXPECT_NONFATAL_FAILURE(attempt({api, devices[1]}, &DriverApi::allocate, &leaked, 8),
                          "never freed");
}

}  // namespace

}  // namespace golad::gpu::cuda
