// Saving and opening files, where Windows differs.

#include <gtest/gtest.h>

#include <fstream>
#include <future>
#include <thread>

#include "core/base/error.h"
#include "core/io/text_reader.h"
#include "core/platform/atomic_file.h"
#include "core/platform/folders.h"
#include "core/platform/user_folders.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

namespace fs = std::filesystem;

void write_text(const fs::path& path, std::string_view text) {
  write_file(path, [&](const Sink& sink) { sink(text); });
}

std::string failure_to_write(const fs::path& path) {
  return message_of<Failure>([&] { write_text(path, "new"); }).value_or("");
}

TEST(WindowsFiles, HaveLongPathsInAnyScript) {
  const TempFolder top;
  fs::path folder = top.path();
  for (int depth = 0; depth < 20; ++depth) folder /= "생명 게임 жизнь 🎲 " + std::to_string(depth);
  ASSERT_GT(folder.native().size(), 300U);
  create_directories(folder);
  const std::string file = (folder / "글라이더.rle.gz").string();
  const Outcome saved =
      run_program(golad_with({"run", "--pattern", "glider", "-n", "4", "-o", file}));
  ASSERT_EQ(saved.status, 0) << saved.err;
  EXPECT_EQ(std::vector<fs::path>(fs::directory_iterator(folder), {}), std::vector<fs::path>{file});
  EXPECT_TRUE(
      mentions(run_program(golad_with({"run", file, "-n", "1", "--json"})).out, R"("total":5})"));
}

TEST(WindowsFiles, KeepTheirBytes) {
  const TempFolder folder;
  const std::string bytes =
      "a\nb\r\n\x1a"
      "c";
  write_text(folder / "a", bytes);
  EXPECT_EQ(read_file(folder / "a"), bytes);
  EXPECT_EQ(TextReader(folder / "a").ahead(),
            "a\nb\n\x1a"
            "c");
}

TEST(WindowsFiles, AreReplacedOnceAnotherProgramLetsGo) {
  const TempFolder folder;
  const std::string path = folder.write("a.rle", "old");
  std::ifstream reader(path);
  std::future saving = std::async(std::launch::async, write_text, path, "new");
  ASSERT_TRUE(eventually([&] { return folder.file_count() == 2; }));
  EXPECT_EQ(read_file(path), "old");
  reader.close();
  saving.get();
  EXPECT_EQ(read_file(path), "new");
  EXPECT_EQ(folder.file_count(), 1);
}

TEST(WindowsFiles, StayWholeIfAnotherProgramNeverLetsGo) {
  const TempFolder folder;
  const std::string path = folder.write("a.rle", "old");
  const std::ifstream reader(path);
  EXPECT_TRUE(mentions(failure_to_write(path), "another program has it open"));
  EXPECT_EQ(read_file(path), "old");
  EXPECT_EQ(folder.file_count(), 1);
}

TEST(WindowsFiles, AreRefusedNamesThatAreNoFiles) {
  const TempFolder folder;
  EXPECT_TRUE(mentions(failure_to_write(folder / "12:30.rle"), "allows no colon"));
  EXPECT_TRUE(mentions(failure_to_write(folder / "nul"), "for a device"));
  EXPECT_TRUE(mentions(failure_to_write(folder.path()), "not a regular file"));
  EXPECT_EQ(folder.file_count(), 0);
}

TEST(WindowsFiles, AreLockedForOneWriterAtATime) {
  const TempFolder folder;
  const std::string path = folder.write("count", "0");
  {
    std::vector<std::jthread> writers(3);
    for (std::jthread& writer : writers) {
      writer = std::jthread([&] {
        for (int round = 0; round < 10; ++round)
          with_file_locked(
              path, [&] { write_text(path, std::to_string(std::stoi(read_file(path)) + 1)); });
      });
    }
  }
  EXPECT_EQ(read_file(path), "30");
  EXPECT_EQ(folder.file_count(), 1);
}

TEST(WindowsFolders, AreClaimedOnceByAnySpelling) {
  const TempFolder folder;
  {
    const FolderClaim first(folder.path());
    EXPECT_TRUE(first.is_granted());
    EXPECT_FALSE(FolderClaim(folder.path() + "\\.").is_granted());
  }
  EXPECT_TRUE(FolderClaim(folder.path()).is_granted());
  EXPECT_FALSE(FolderClaim(folder / "absent").is_granted());
}

TEST(WindowsFolders, AreTheUsersOwn) {
  EXPECT_EQ(usual_user_folder(UserFolder::Config), fs::path(std::getenv("APPDATA")) / "GOLAD");
  EXPECT_EQ(usual_user_folder(UserFolder::State), fs::path(std::getenv("LOCALAPPDATA")) / "GOLAD");
  EXPECT_EQ(with_home(R"("%APPDATA%\a b.rle")"), fs::path(std::getenv("APPDATA")) / "a b.rle");
  EXPECT_EQ(with_home("~\\a.rle"), fs::path(std::getenv("USERPROFILE")) / "a.rle");
}

}  // namespace
}  // namespace golad
