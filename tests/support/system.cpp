#include "tests/support/system.h"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>
#include <thread>

#include "core/io/text.h"
#include "core/platform/stopwatch.h"

namespace golad {

namespace fs = std::filesystem;

TempFolder::TempFolder() {
  do {
    path_ = fs::temp_directory_path() / ("golad-test-" + std::to_string(std::random_device()()));
  } while (!fs::create_directory(path_));
  permissions(path_, fs::perms::owner_all);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string TempFolder::write(const std::string& name, const std::string& content) const {
  std::ofstream(path_ / name, std::ios::binary) << content;
  return *this / name;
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

Outcome run_program(const Arguments& arguments) { return Process(arguments).wait(); }

Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Arguments golad_with(const Arguments& arguments) {
  const char* other = std::getenv("GOLAD_TEST_PROGRAM");
  return Arguments{other != nullptr ? other : GOLAD_PROGRAM} + arguments;
}

bool eventually(const std::function<bool()>& condition) {
  // Under ThreadSanitizer, the search for an even start alone takes a minute.
  constexpr int kSeconds = kIsSanitized ? 300 : 60;
  for (const Stopwatch watch; watch.seconds() < kSeconds;
       std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
    if (condition()) return true;
  }
  return false;
}

}  // namespace golad
