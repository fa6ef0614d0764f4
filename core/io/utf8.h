#pragma once

#include <string>
#include <string_view>

namespace golad {

/// Turns a stream of bytes into UTF-8. A byte that is no part of a UTF-8 character is read as
/// Windows-1252, which most older files are in.
class Utf8Decoder {
 public:
  Utf8Decoder() = default;
  /// A stream whose `start` is the byte-order mark of UTF-16 is read as that, mark and all.
  explicit Utf8Decoder(std::string_view start);

  /// A character that `bytes` end in the middle of comes out of the next call. An empty piece ends
  /// the stream.
  [[nodiscard]] std::string decode(std::string_view bytes);

 private:
  enum class Encoding { Utf8, Utf16LowByteFirst, Utf16HighByteFirst };

  [[nodiscard]] std::string decode_utf16(std::string_view bytes);

  Encoding encoding_ = Encoding::Utf8;
  std::string undecoded_;
};

/// The longest start of `bytes` that is whole characters of UTF-8.
[[nodiscard]] std::string_view whole_characters(std::string_view bytes);
/// The first character of `bytes`, or their first byte if that starts none.
[[nodiscard]] std::string_view first_character(std::string_view bytes);
/// Bytes that are not UTF-8 count as the marks that would replace them.
[[nodiscard]] std::size_t count_characters(std::string_view bytes);

}  // namespace golad
