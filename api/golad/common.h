#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

// What all of golad::v1 shares. Later releases only add to that namespace. One thread uses an
// object at a time, and one that has been moved from can only be assigned to.

#define GOLAD_API __attribute__((visibility("default")))

namespace golad::v1 {

/// Besides these, only `std::bad_alloc` is thrown. The message is one line that names the cause. It
/// mentions an option as "option `size`", or with a value as "option `backend=cpu`".
struct GOLAD_API Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};
/// It cannot be done as asked: a broken file, an unknown option, a board too large for memory.
struct GOLAD_API InvalidInput : Error {
  using Error::Error;
};
/// The rules forbid it, and the game is as it was.
struct GOLAD_API IllegalTurn : InvalidInput {
  using InvalidInput::InvalidInput;
};
/// The request was sound, but it could not be met: no such device, a full disk.
struct GOLAD_API Failed : Error {
  using Error::Error;
};
struct GOLAD_API Cancelled : Error {
  using Error::Error;
};

/// Told now and then, on the caller's thread, what share of a long call is done. If it returns
/// false, the call throws `Cancelled`.
using Progress = std::function<bool(double done)>;

/// Named and written as on the command line, without the dashes: {{"size", "64x64"}}.
using Options = std::map<std::string, std::string>;

/// `monostate` is for a value that does not apply. A count of 2^64 or more is a string of digits.
using Value = std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string>;

/// Values by name, as in the program's JSON. A member of an inner object is named as "shares.red",
/// and an empty object is its name and a dot. Later releases may give more values.
struct Facts {
  std::vector<std::pair<std::string, Value>> items;

  /// Throws `std::out_of_range`.
  [[nodiscard]] const Value& operator[](const std::string& name) const {
    for (const auto& item : items) {
      if (item.first == name) return item.second;
    }
    throw std::out_of_range("there is no " + name);
  }
};
using Table = std::vector<Facts>;

/// (0,0) is a board's top left. Its cells travel a byte each, row by row from the top: 0 is dead,
/// 1 to 4 are red, blue, green and yellow, and 5 is gray.
struct Region {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;
};

}  // namespace golad::v1
