#include "core/io/utf8.h"

#include <utf8cpp/utf8.h>

#include <numeric>
#include <utility>

#include "core/base/error.h"
#include "core/io/text.h"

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
  if (!encoding_) {
    encoding_ = bytes.starts_with("\xff\xfe")   ? Encoding::Utf16LowByteFirst
                : bytes.starts_with("\xfe\xff") ? Encoding::Utf16HighByteFirst
                                                : Encoding::Utf8;
  }
  std::string text = encoding_ == Encoding::Utf8 ? decode_utf8(bytes) : decode_utf16(bytes);
  if (!text.empty() && !std::exchange(has_given_text_, true) && text.starts_with(kByteOrderMark))
    text.erase(0, kByteOrderMark.size());
  return text;
}

std::string Utf8Decoder::decode_whole(std::string_view bytes) {
  std::string text = decode(bytes);
  if (encoding_ == Encoding::Utf8) text += decode({});
  return text;
}

std::string Utf8Decoder::decode_utf16(std::string_view bytes) {
  undecoded_ += bytes;
  const std::size_t high = encoding_ == Encoding::Utf16LowByteFirst ? 1 : 0;
  std::u16string units(undecoded_.size() / 2, u'\0');
  for (std::size_t at = 0; at < units.size(); ++at) {
    units[at] = static_cast<unsigned char>(undecoded_[2 * at + high]) << 8 |
                static_cast<unsigned char>(undecoded_[2 * at + 1 - high]);
  }
  const bool ends_within_pair = !units.empty() && units.back() >> 10 == 0xd800 >> 10;
  if (ends_within_pair && !bytes.empty()) units.pop_back();
  undecoded_.erase(0, 2 * units.size());
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    throw BadInput("its UTF-16 is damaged");
  }
}

std::string Utf8Decoder::decode_utf8(std::string_view bytes) {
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
