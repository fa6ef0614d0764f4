#pragma once

#include <filesystem>
#include <functional>

#include "core/formats/writers.h"

namespace golad {

/// Replaces the file with what `write` sends to its sink, whole or not at all. A name that ends in
/// ".gz" is compressed. Throws `Failure`, or whatever `write` throws.
void write_file(const std::filesystem::path& path, const std::function<void(const Sink&)>& write);

/// Throws `Failure` now if `write_file` could not even begin, so that no work is spent first.
void check_writable(const std::filesystem::path& path);

}  // namespace golad
