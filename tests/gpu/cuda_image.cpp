#include "tests/gpu/cuda_image.h"

#include <elf.h>
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <stdexcept>

namespace golad::gpu::cuda {
namespace {

template <class Field>
Field field_at(std::string_view bytes, std::size_t offset) {
  if (offset + sizeof(Field) > bytes.size()) throw std::runtime_error("an image is cut short");
  Field field;
  std::memcpy(&field, bytes.data() + offset, sizeof field);
  return field;
}

/// `attributes` is a kernel's .nv.info section. Each has a format, a kind, and 16 bits that are
/// either its value or the length of what follows.
std::vector<std::size_t> parameter_sizes(std::string_view attributes) {
  constexpr char kHasLength = 4;
  constexpr char kParameter = 0x17;
  std::vector<std::size_t> sizes;
  for (std::size_t at = 0; at < attributes.size();) {
    if (attributes[at + 1] == kParameter) {
      const std::size_t number = field_at<std::uint16_t>(attributes, at + 8);
      sizes.resize(std::max(sizes.size(), number + 1));
      sizes[number] = field_at<std::uint32_t>(attributes, at + 12) >> 18;
    }
    at += 4 + (attributes[at] == kHasLength ? field_at<std::uint16_t>(attributes, at + 2) : 0);
  }
  return sizes;
}

}  // namespace

std::vector<FatbinEntry> entries_of_fatbin(std::string_view fatbin) {
  if (field_at<std::uint32_t>(fatbin, 0) != 0xba55ed50) throw std::runtime_error("no fatbin");
  std::string_view rest =
      fatbin.substr(field_at<std::uint16_t>(fatbin, 6), field_at<std::uint64_t>(fatbin, 8));
  std::vector<FatbinEntry> entries;
  while (!rest.empty()) {
    const std::size_t header = field_at<std::uint32_t>(rest, 4);
    const std::size_t size = field_at<std::uint64_t>(rest, 8);
    entries.push_back({field_at<std::uint16_t>(rest, 0) == 1, field_at<std::int32_t>(rest, 28),
                       rest.substr(header, size)});
    rest = rest.substr(header + size);
  }
  return entries;
}

KernelSignatures signatures_in_cubin(std::string_view cubin) {
  if (!cubin.starts_with(ELFMAG)) throw std::runtime_error("no cubin, or a compressed one");
  const auto file = field_at<Elf64_Ehdr>(cubin, 0);
  const auto section_at = [&](std::size_t number) {
    return field_at<Elf64_Shdr>(cubin, file.e_shoff + number * file.e_shentsize);
  };
  constexpr std::string_view kPrefix = ".nv.info.";
  KernelSignatures signatures;
  for (std::size_t number = 0; number < file.e_shnum; ++number) {
    const Elf64_Shdr section = section_at(number);
    const std::string_view name =
        &cubin.at(section_at(file.e_shstrndx).sh_offset + section.sh_name);
    if (!name.starts_with(kPrefix)) continue;
    signatures.emplace(name.substr(kPrefix.size()),
                       parameter_sizes(cubin.substr(section.sh_offset, section.sh_size)));
  }
  return signatures;
}

}  // namespace golad::gpu::cuda
