#include "gpu/gl/circuit_files.h"

namespace golad::gl {
namespace named_circuits {

// The gates come along, and are never called.
using Word = std::uint32_t;
#define GOLAD_FN inline
#define GOLAD_UNROLL
#define GOLAD_FILES(role, ...) static constexpr std::string_view role[] = {__VA_ARGS__};
#include "kernels/circuits.inc"
#undef GOLAD_FN
#undef GOLAD_UNROLL

}  // namespace named_circuits

std::vector<std::string_view> files_of(kernels::Circuit circuit) {
  std::vector<std::string_view> files;
  named_circuits::with_circuit(circuit, {}, [&]<class Logic>(const Logic&) {
    for (const std::string_view file : Logic::kCensusFiles) files.push_back(file);
    for (const std::string_view file : Logic::kColorFiles) files.push_back(file);
  });
  return files;
}

}  // namespace golad::gl
