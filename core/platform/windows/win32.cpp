#include "core/platform/windows/win32.h"

namespace golad {

std::wstring to_utf16(std::string_view text) {
  const auto length = static_cast<int>(text.size());
  std::wstring wide(length, L'\0');
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): its length goes with it
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), length, wide.data(), length));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  const auto length = static_cast<int>(text.size());
  std::string bytes(3 * text.size(), '\0');
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): its length goes with it
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), length, bytes.data(), 3 * length,
                                   nullptr, nullptr));
  return bytes;
}

std::wstring command_line_of(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    line += line.empty() ? "\"" : " \"";
    // Backslashes are doubled only in front of a quote.
    std::size_t backslashes = 0;
    for (const char c : word) {
      if (c == '"') line.append(backslashes + 1, '\\');
      backslashes = c == '\\' ? backslashes + 1 : 0;
      line += c;
    }
    line.append(backslashes, '\\') += '"';
  }
  return to_utf16(line);
}

}  // namespace golad
