#include "gpu/compare/machine.h"

#include <fmt/chrono.h>
#include <sys/utsname.h>

#include <ctime>
#include <fstream>

#include "core/io/text.h"
#include "core/platform/memory.h"
#include "core/platform/parallel.h"

namespace golad {
namespace {

/// What follows `separator` on the file's first line that starts with `key`.
std::string value_in(const char* file, std::string_view key, char separator,
                     const std::string& otherwise) {
  std::ifstream text(file);
  for (std::string line; std::getline(text, line);) {
    if (!line.starts_with(key)) continue;
    std::erase(line, '"');
    return std::string(trimmed(line.substr(line.find(separator) + 1)));
  }
  return otherwise;
}

#ifdef __clang__
constexpr const char* kCompiler = "clang " __clang_version__;
#else
constexpr const char* kCompiler = "GCC " __VERSION__;
#endif

}  // namespace

Machine this_machine() {
  utsname kernel{};
  uname(&kernel);
  return {value_in("/proc/cpuinfo", "model name", ':', kernel.machine) + ", " +
              counted(hardware_threads(), "thread"),
          format_bytes(memory_limit()),
          fmt::format("{}, {} {}", value_in("/etc/os-release", "PRETTY_NAME", '=', kernel.machine),
                      kernel.sysname, kernel.release),
          fmt::format("GOLAD {}, built with {}", GOLAD_VERSION, trimmed(kCompiler)),
          fmt::format("{:%F}", fmt::localtime(std::time(nullptr)))};
}

}  // namespace golad
