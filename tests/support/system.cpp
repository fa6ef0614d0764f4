#include "tests/support/system.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "core/io/text.h"
#include "core/platform/stopwatch.h"

namespace golad {

namespace fs = std::filesystem;

TempFolder::TempFolder() {
  std::string name = fs::temp_directory_path() / "golad-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string TempFolder::write(const std::string& name, const std::string& content) const {
  std::ofstream(path_ / name, std::ios::binary) << content;
  return path_ / name;
}

std::ptrdiff_t TempFolder::file_count() const {
  return std::distance(fs::directory_iterator(path_), {});
}

void enter_build_folder() { fs::current_path(GOLAD_BUILD_FOLDER); }

std::string read_file(const fs::path& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

bool has_test_data() { return fs::exists(GOLAD_TEST_DATA); }

std::vector<std::vector<std::string>> read_test_data(const std::string& name) {
  const std::string text = read_file(fs::path(GOLAD_TEST_DATA) / name);
  std::vector<std::vector<std::string>> rows;
  for (const std::string_view line : split(text, "\n")) {
    const std::vector fields = split(line, "\t");
    if (!line.starts_with('#')) rows.emplace_back(fields.begin(), fields.end());
  }
  if (rows.empty()) throw std::runtime_error("GOLAD_TEST_DATA has no " + name);
  return rows;
}

Process::Process(const Arguments& arguments) {
  std::vector<char*> words;
  for (const std::string& word : arguments) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, 0, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, 1, (folder_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&files, 2, (folder_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
  const int error = posix_spawnp(&id_, words[0], &files, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::runtime_error("cannot start " + arguments[0]);
}

Process::~Process() {
  if (id_ == 0) return;
  signal(SIGTERM);
  waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
  if (id_ != 0) kill(id_, number);
}

Outcome Process::wait() {
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

Outcome run_program(const Arguments& arguments) { return Process(arguments).wait(); }

bool is_installed(const std::string& program) {
  return run_program({"sh", "-c", R"(command -v "$0")", program}).status == 0;
}

Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Arguments golad_with(const Arguments& arguments) { return Arguments{GOLAD_PROGRAM} + arguments; }

bool eventually(const std::function<bool()>& condition) {
  for (const Stopwatch watch; watch.seconds() < 60; usleep(10'000)) {
    if (condition()) return true;
  }
  return false;
}

}  // namespace golad
