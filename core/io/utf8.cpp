#include "core/io/utf8.h"

#include <utf8cpp/utf8.h>

#include <numeric>

namespace golad {
namespace {

constexpr std::size_t kLongestCharacter = 4;

char32_t from_windows_1252(unsigned char byte) {
  // The other bytes are the code points of the same numbers.
  constexpr std::u32string_view kFrom0x80 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
  return byte < 0x80 + kFrom0x80.size() ? kFrom0x80[byte - 0x80] : byte;
}

}  // namespace

std::string Utf8Decoder::decode(std::string_view bytes) {
  // Huge patterns are ASCII, which is told many times sooner than UTF-8.
  if (undecoded_.empty() &&
      std::reduce(bytes.begin(), bytes.end(), '\0', std::bit_or<char>()) >> 7 == 0)
    return std::string(bytes);
  std::string text;
  for (std::string_view rest = undecoded_.append(bytes);; rest.remove_prefix(1)) {
    const std::string_view valid = whole_characters(rest);
    text += valid;
    rest.remove_prefix(valid.size());
    if (rest.size() < (bytes.empty() ? 1 : kLongestCharacter)) {
      undecoded_ = std::string(rest);
      return text;
    }
    utf8::append(from_windows_1252(rest[0]), text);
  }
}

std::string_view whole_characters(std::string_view bytes) {
  return bytes.substr(0, utf8::find_invalid(bytes));
}

std::string_view first_character(std::string_view bytes) {
  const std::string_view valid = whole_characters(bytes.substr(0, kLongestCharacter));
  if (valid.empty()) return bytes.substr(0, 1);
  const char* end = &valid.front();
  utf8::unchecked::next(end);
  return {&valid.front(), end};
}

std::size_t count_characters(std::string_view bytes) {
  const std::string text = utf8::replace_invalid(bytes);
  return utf8::distance(text.begin(), text.end());
}

}  // namespace golad
