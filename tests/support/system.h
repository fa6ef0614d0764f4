#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace golad {

/// A folder that is removed with all in it when this goes.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  [[nodiscard]] std::string path() const { return path_.generic_string(); }
  std::string operator/(const std::string& name) const { return (path_ / name).generic_string(); }
  /// Gives the file's path.
  std::string write(const std::string& name,
                    const std::string& content) const;  // NOLINT(*nodiscard)
  [[nodiscard]] std::ptrdiff_t file_count() const;

 private:
  std::filesystem::path path_;
};

/// GOLAD_SAMPLES is a path from there.
void enter_build_folder();

std::string read_file(const std::filesystem::path& path);

bool has_test_data();
inline constexpr const char* kNoTestData = "the folder GOLAD_TEST_DATA does not exist";
/// The rows of a file in that folder, split at tabs, without comments. Throws if it has none.
std::vector<std::vector<std::string>> read_test_data(const std::string& name);

using Arguments = std::vector<std::string>;

struct Outcome {
  /// 128 plus the signal, if one ended the program.
  int status = 0;
  std::string out;
  std::string err;
};

/// A running program, found on the PATH. It is ended if it is still running when this goes.
class Process {
 public:
  explicit Process(const Arguments& arguments);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void signal(int number) const;
  [[nodiscard]] std::string out() const { return read_file(folder_ / "out"); }
  [[nodiscard]] std::string err() const { return read_file(folder_ / "err"); }
  Outcome wait();

 private:
  TempFolder folder_;
  /// Linux has the first, and Windows the second.
  int id_ = 0;
  std::shared_ptr<void> handle_;
};

Outcome run_program(const Arguments& arguments);
bool is_installed(const std::string& program);
/// In the environment. An empty value removes it.
void set_variable(const std::string& name, const std::string& value);

/// The address and thread sanitizers reserve far more memory than a test may allow a program.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool kIsSanitized = true;
#else
inline constexpr bool kIsSanitized = false;
#endif

Arguments operator+(Arguments first, const Arguments& second);
/// The command that runs the program under test: this build's, or the one that GOLAD_TEST_PROGRAM
/// names.
Arguments golad_with(const Arguments& arguments);

/// Polls until `condition` holds. False if it has not after a long time.
bool eventually(const std::function<bool()>& condition);

}  // namespace golad
