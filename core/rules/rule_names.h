#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// What people call rules. A name's case, spaces, hyphens and apostrophes make no difference.

namespace golad {

struct NamedRule {
  std::string_view name;
  std::string_view notation;
  /// A line on what it does, for a preset.
  std::string_view description = {};
};

/// The rules that the viewer offers.
[[nodiscard]] std::span<const NamedRule> preset_rules();
/// The other names that are understood.
[[nodiscard]] std::span<const NamedRule> other_rule_names();

/// The same for all spellings of one name.
[[nodiscard]] std::string rule_name_key(std::string_view name);
[[nodiscard]] std::optional<std::string_view> notation_named(std::string_view name);
/// For a name that means different rules to different programs, what it may mean.
[[nodiscard]] std::optional<std::string_view> meanings_if_ambiguous(std::string_view name);

}  // namespace golad
