#include "core/platform/system_names.h"

#include <sys/utsname.h>

#include <fstream>

namespace golad {
namespace {

/// What follows `separator` on the file's first line that starts with `key`.
std::string value_in(const char* file, std::string_view key, char separator,
                     const std::string& otherwise) {
  std::ifstream text(file);
  for (std::string line; std::getline(text, line);) {
    if (!line.starts_with(key)) continue;
    std::erase(line, '"');
    return line.erase(0, line.find_first_not_of(' ', line.find(separator) + 1));
  }
  return otherwise;
}

utsname this_kernel() {
  utsname kernel{};
  uname(&kernel);
  return kernel;
}

}  // namespace

std::string processor_name() {
  return value_in("/proc/cpuinfo", "model name", ':', this_kernel().machine);
}

std::string operating_system_name() {
  const utsname kernel = this_kernel();
  return value_in("/etc/os-release", "PRETTY_NAME", '=', kernel.machine) + ", " + kernel.sysname +
         ' ' + kernel.release;
}

}  // namespace golad
