#pragma once

#include <filesystem>
#include <string>

// What `HeldFile` and `write_file` need of the system. A call that fails throws
// `std::system_error`.

namespace golad {

/// The file that writing to `path` replaces, which need not exist. A link stays a link, so that is
/// the file to which it leads. Throws `Failure`, with the bare cause, if it is no file to replace.
[[nodiscard]] std::filesystem::path file_to_replace(const std::filesystem::path& path);

// These two give a descriptor for writing, which holds the file until `remove_and_close`.
[[nodiscard]] int create_and_hold(const std::filesystem::path& path);
/// It waits until no other program holds the file.
[[nodiscard]] int wait_and_hold(const std::filesystem::path& path);
void remove_and_close(const std::filesystem::path& path, int descriptor) noexcept;
void remove_unless_held(const std::filesystem::path& path) noexcept;

/// A second descriptor of the same file, which no child inherits.
[[nodiscard]] int duplicate_descriptor(int descriptor);
/// `descriptor` is that of `to`. Does nothing if there is no file `from`.
void copy_permissions(const std::filesystem::path& from, const std::filesystem::path& to,
                      int descriptor);
void flush_to_disk(int descriptor);
/// In one step, so that `target` is always the old file or the new one.
void replace_file(const std::filesystem::path& target, const std::filesystem::path& replacement);

[[nodiscard]] std::string host_name();

}  // namespace golad
