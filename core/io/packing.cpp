#include "core/io/packing.h"

#include <zstd.h>

#include <memory>
#include <new>

namespace golad {

std::string pack(std::span<const std::byte> plain) {
  constexpr int kLevel = 1;
  const std::size_t room = largest_packed_size(plain.size());
  const auto buffer = std::make_unique_for_overwrite<char[]>(room);
  const std::size_t size = ZSTD_compress(buffer.get(), room, plain.data(), plain.size(), kLevel);
  // With room for the worst case, nothing else can go wrong.
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  return {buffer.get(), size};
}

std::optional<std::size_t> unpack(std::string_view packed, std::span<std::byte> room) {
  const std::size_t size = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
  return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(size);
}

std::size_t largest_packed_size(std::size_t bytes) { return ZSTD_compressBound(bytes); }

}  // namespace golad
