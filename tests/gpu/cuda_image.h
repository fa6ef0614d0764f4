#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace golad::gpu::cuda {

// Reads what nvcc and NVRTC write. NVIDIA does not document these layouts, so only tests rely on
// them.

/// The code for one architecture in a fatbin.
struct FatbinEntry {
  bool is_ptx = false;
  int architecture = 0;
  std::string_view bytes;
};

[[nodiscard]] std::vector<FatbinEntry> entries_of_fatbin(std::string_view fatbin);

/// The size of each parameter, by the kernel's name.
using KernelSignatures = std::map<std::string, std::vector<std::size_t>>;

[[nodiscard]] KernelSignatures signatures_in_cubin(std::string_view cubin);

}  // namespace golad::gpu::cuda
