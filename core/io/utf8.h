#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace golad {

/// Turns a stream of bytes into UTF-8. A byte that is no part of a UTF-8 character is read as
/// Windows-1252, which most older files are in. A byte-order mark at the start is dropped, and that
/// of UTF-16 has the stream read as such.
class Utf8Decoder {
 public:
  /// A character that `bytes` end in the middle of comes out of the next call. An empty piece ends
  /// the stream.
  [[nodiscard]] std::string decode(std::string_view bytes);
  /// The same for bytes that end with a character, unless they are UTF-16.
  [[nodiscard]] std::string decode_whole(std::string_view bytes);

 private:
  enum class Encoding { Utf8, Utf16LowByteFirst, Utf16HighByteFirst };

  [[nodiscard]] std::string decode_utf8(std::string_view bytes);
  [[nodiscard]] std::string decode_utf16(std::string_view bytes);

  /// The first piece tells.
  std::optional<Encoding> encoding_;
  bool has_given_text_ = false;
  std::string undecoded_;
};

/// The longest start of `bytes` that is whole characters of UTF-8.
[[nodiscard]] std::string_view whole_characters(std::string_view bytes);
/// The first character of `bytes`, or their first byte if that starts none.
[[nodiscard]] std::string_view first_character(std::string_view bytes);
/// Bytes that are not UTF-8 count as the marks that would replace them.
[[nodiscard]] std::size_t count_characters(std::string_view bytes);

}  // namespace golad
