#pragma once

#include <stdexcept>
#include <string>

namespace golad {

/// What the user asked for cannot be done as asked: a broken file, a board too large for memory.
/// The message is one line that names the cause.
struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The request was sound, but the machine failed it: no such device, a full disk.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Calls `job`, and puts `place`, if there is one, in front of any `BadInput`.
template <class Job>
auto at_place(const std::string& place, Job job) {
  try {
    return job();
  } catch (const BadInput& error) {
    throw BadInput(place.empty() ? error.what() : place + ": " + error.what());
  }
}

}  // namespace golad
