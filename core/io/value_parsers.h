#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

// The values of options and settings. Each parser throws `BadInput`.

namespace golad {

/// "1000", "1e3" or "2^10", from `least` to `most`.
[[nodiscard]] std::uint64_t parse_count(std::string_view text, std::uint64_t least,
                                        std::uint64_t most);
/// The same as a signed number. Neither bound may be negative.
[[nodiscard]] inline std::int64_t parse_integer(std::string_view text, std::int64_t least,
                                                std::int64_t most) {
  return static_cast<std::int64_t>(parse_count(text, least, most));
}
/// `parse_count`, or as `with_commas` writes it.
[[nodiscard]] std::uint64_t parse_grouped_count(std::string_view text, std::uint64_t least,
                                                std::uint64_t most);
[[nodiscard]] double parse_density(std::string_view text);
/// "500M", "2 GiB".
[[nodiscard]] double parse_bytes(std::string_view text);
[[nodiscard]] bool parse_switch(std::string_view text);
constexpr std::string_view switch_text(bool is_on) { return is_on ? "on" : "off"; }
/// Where `text`, in any case, stands among `names`.
[[nodiscard]] std::size_t parse_choice(std::string_view text,
                                       std::span<const std::string_view> names);

/// The number that is all of `text`, if it is one.
[[nodiscard]] std::optional<double> parse_real(std::string_view text);
/// "1000", "1e3", "2.5e3" or "2^10", if that is whole and fits.
[[nodiscard]] std::optional<std::uint64_t> parse_whole(std::string_view text);

/// Throws "expected WHAT, not TEXT".
[[noreturn]] void fail_expecting(std::string_view what, std::string_view text);

}  // namespace golad
