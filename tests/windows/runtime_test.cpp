// What Windows and MinGW do in ways of their own: words, threads, memory and libraries.

#include <gtest/gtest.h>

#include <atomic>
#include <thread>
#include <tuple>

#include "core/platform/child_process.h"
#include "core/platform/memory.h"
#include "core/platform/parallel.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

TEST(WindowsRuntime, PassesEachWordAsItIs) {
  for (const std::string word : {R"(a "b" c)", R"(a\"b)", R"(a b\)", "%PATH% & ^한"})
    EXPECT_TRUE(mentions(run_program(golad_with({"run", word})).err, "golad: " + word + ": "));
}

TEST(WindowsRuntime, FeedsAChildAndHearsItsErrors) {
  const TempFolder folder;
  const std::filesystem::path program = std::filesystem::absolute("golad.exe");
  ChildProcess fed(program, {"run", "-", "-n", "1", "-o", folder / "a.cells"});
  // It is more than the pipe holds.
  EXPECT_TRUE(fed.write(std::string(3 << 20, '\n').append("3o!"), {}));
  EXPECT_TRUE(fed.finish({}).succeeded);
  EXPECT_TRUE(mentions(read_file(folder / "a.cells"), "O\nO\nO\n"));

  ChildProcess refusing(program, {"no-command"});
  EXPECT_FALSE(refusing.write(std::string(3 << 20, ' '), {}));
  const ChildProcess::Ending ending = refusing.finish({});
  EXPECT_FALSE(ending.succeeded);
  EXPECT_TRUE(mentions(ending.errors, "no-command"));

  ChildProcess deaf(program, {"run", "--random", "--edges", "wrap", "-n", "1e15"});
  EXPECT_THROW(std::ignore = deaf.write(std::string(3 << 20, ' '), WorkContext().within(0.1)),
               Interrupted);
}

TEST(WindowsRuntime, DestroysAThreadsVariablesWhileTheyAreStillThere) {
  struct Witness {
    std::string text = std::string(100, 'x');
    std::string* report = nullptr;
    ~Witness() { *report += text; }
  };
  std::string report;
  std::thread([&] {
    thread_local Witness first{.text = "first", .report = &report};
    thread_local Witness second{.text = "second, ", .report = &report};
  }).join();
  EXPECT_EQ(report, "second, first");
}

TEST(WindowsRuntime, EndsAThreadThatHasThreadsOfItsOwn) {
  std::atomic<int> done = 0;
  std::thread([&] { parallel_for(4, 2, [&](std::int64_t, int) { ++done; }); }).join();
  EXPECT_EQ(done, 4);
}

TEST(WindowsRuntime, KeepsABlocksBytesAsItGrowsAndShrinks) {
  GrowingBlock block;
  block.resize(100)[99] = std::byte{7};
  for (const std::size_t bytes : {5000, 15 << 20, 17 << 20, 300 << 20, 4000, 40 << 20}) {
    std::byte* start = block.resize(bytes);
    EXPECT_EQ(start[99], std::byte{7});
    EXPECT_EQ(std::exchange(start[bytes - 1], std::byte{1}), std::byte{0});
  }
}

}  // namespace
}  // namespace golad
