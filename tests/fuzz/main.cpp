// golad-fuzz: libFuzzer on the target that GOLAD_FUZZ_TARGET names. scripts/fuzz runs it.

#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "core/base/error.h"
#include "core/platform/memory.h"
#include "tests/fuzz/targets.h"

namespace {

const golad::fuzz::Target* target = nullptr;

}  // namespace

/// Lists the targets if none is named. Otherwise it puts the target's seeds in the corpus, if that
/// is the last argument.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  const char* name = std::getenv("GOLAD_FUZZ_TARGET");
  for (const golad::fuzz::Target& each : golad::fuzz::targets()) {
    if (name == nullptr) fmt::print("{}\n", each.name);
    if (name != nullptr && each.name == name) target = &each;
  }
  if (target == nullptr) std::exit(name == nullptr ? 0 : 2);
  golad::lower_memory_limit(64 << 10);
  const std::filesystem::path corpus = (*arguments)[*count - 1];
  if (!is_directory(corpus)) return 0;
  for (int number = 0; const std::string& seed : target->seeds()) {
    std::ofstream(corpus / fmt::format("seed-{}", ++number), std::ios::binary) << seed;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  try {
    target->run({bytes, size});
  } catch (const golad::BadInput& refusal) {
    if (*refusal.what() == '\0') throw;
  }
  return 0;
}
