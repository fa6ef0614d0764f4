#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

// What a server needs of the system, beside sockets.

namespace golad {

/// From now on, this thread and those that it starts give way to the others.
void lower_thread_priority();

/// Raises the limit on open files to that, if it can, and gives the limit.
[[nodiscard]] std::int64_t allow_open_files(std::int64_t wanted);

/// The IPv4 addresses at which other machines may reach this one, the likeliest first.
[[nodiscard]] std::vector<std::string> network_addresses();

/// Makes an empty file that only its owner can read, unless there is one of that name.
void make_private_file(const std::filesystem::path& path);

/// Leaves a file or a folder to its owner alone, if it is there and is ours.
void hide_from_other_users(const std::filesystem::path& path);

/// Where the viewer for browsers may lie, going by where this program does.
[[nodiscard]] std::vector<std::filesystem::path> installed_site_folders();

}  // namespace golad
