#include "viewer/ui/platform/system_languages.h"

#include "core/io/text.h"
#include "core/platform/windows/win32.h"

namespace golad::viewer {

std::vector<std::string> system_languages() {
  ULONG count = 0;
  ULONG length = 0;
  GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &length);
  std::wstring list(length, L'\0');
  GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, list.data(), &length);
  const std::string tags = to_utf8(list);
  const std::vector each = split(tags, std::string_view("\0", 1));
  return {each.begin(), each.end()};
}

}  // namespace golad::viewer
