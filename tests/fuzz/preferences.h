#pragma once

#include <string>
#include <vector>

// The targets of what sets the program up: its own small files, and the library's options.

namespace golad::fuzz {

/// Each line is a name, a space and a value.
void options(const std::string& input);
[[nodiscard]] std::vector<std::string> lists_of_options();

void plans(const std::string& input);

/// Only in a build with the viewer.
void settings(const std::string& input);
void ticket(const std::string& input);

}  // namespace golad::fuzz
