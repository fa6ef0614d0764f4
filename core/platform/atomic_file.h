#pragma once

#include <filesystem>
#include <functional>

#include "core/base/sink.h"

namespace golad {

/// Replaces the file with what `write` sends to its sink, whole or not at all. A name that ends in
/// ".gz" is compressed. Throws `Failure`, or whatever `write` throws.
void write_file(const std::filesystem::path& path, const std::function<void(const Sink&)>& write);

/// Copies "my.golad" to "my-1.golad", or to the first such name that is free. Throws `Failure`.
[[nodiscard]] std::filesystem::path copy_under_new_name(const std::filesystem::path& path);

/// Calls `job` while no other program is in here for this file, so that each may read the file and
/// write it again without losing what another wrote. Throws `Failure`.
void with_file_locked(const std::filesystem::path& path, const std::function<void()>& job);

/// Throws `Failure` now if `write_file` could not even begin, so that no work is spent first.
void check_writable(const std::filesystem::path& path);

}  // namespace golad
