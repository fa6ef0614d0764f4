#include "commands/bench/machine.h"

#include <fmt/chrono.h>

#include <ctime>

#include "core/io/text.h"
#include "core/platform/memory.h"
#include "core/platform/parallel.h"
#include "core/platform/system_names.h"

namespace golad {
namespace {

#ifdef __clang__
constexpr const char* kCompiler = "clang " __clang_version__;
#else
constexpr const char* kCompiler = "GCC " __VERSION__;
#endif

}  // namespace

Machine this_machine() {
  return {processor_name() + ", " + counted(hardware_threads(), "thread"),
          format_bytes(memory_limit()), operating_system_name(),
          fmt::format("GOLAD {}, built with {}", GOLAD_VERSION, trimmed(kCompiler)),
          fmt::format("{:%F}", fmt::localtime(std::time(nullptr)))};
}

}  // namespace golad
