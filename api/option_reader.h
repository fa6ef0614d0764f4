#pragma once

#include <golad/common.h>

#include "core/formats/open.h"
#include "core/game/settings.h"
#include "gpu/backends.h"

namespace golad::v1 {

/// Reads each option once, so that any that are left are unknown. All throw `BadInput`.
class OptionReader {
 public:
  explicit OptionReader(Options options) : left_(std::move(options)) {}

  /// Calls `use` with its text if it is given, and puts its name in front of what that throws.
  void take(std::string_view name, const std::function<void(std::string_view)>& use);
  [[nodiscard]] std::uint64_t take_count(std::string_view name, std::uint64_t usual,
                                         std::uint64_t least, std::uint64_t most);
  /// One a core unless it is given.
  [[nodiscard]] int take_threads();
  [[nodiscard]] BackendOptions take_backend();
  /// Rule, edges and colors.
  [[nodiscard]] BoardOptions take_automaton();
  /// Those and size.
  [[nodiscard]] BoardOptions take_board();
  [[nodiscard]] Soup take_soup();
  /// An even start is left without its cells.
  [[nodiscard]] Settings take_settings();

  void finish() const;

 private:
  Options left_;
  std::vector<std::string_view> known_;
};

}  // namespace golad::v1
