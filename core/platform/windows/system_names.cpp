#include "core/platform/system_names.h"

#include <fmt/core.h>

#include <array>
#include <cstdlib>

#include "core/platform/windows/win32.h"

namespace golad {
namespace {

std::string text_in_registry(const wchar_t* key, const wchar_t* name) {
  std::array<wchar_t, 256> text{};
  DWORD bytes = sizeof text;
  RegGetValueW(HKEY_LOCAL_MACHINE, key, name, RRF_RT_REG_SZ, nullptr, text.data(), &bytes);
  std::string value = to_utf8(text.data());
  return value.erase(value.find_last_not_of(' ') + 1);
}

}  // namespace

std::string processor_name() {
  const std::string name = text_in_registry(LR"(HARDWARE\DESCRIPTION\System\CentralProcessor\0)",
                                            L"ProcessorNameString");
  return name.empty() ? "x86_64" : name;
}

std::string operating_system_name() {
  // The registry calls Windows 11 Windows 10, and only the build tells them apart.
  constexpr int kFirstBuildOf11 = 22000;
  const std::string build =
      text_in_registry(LR"(SOFTWARE\Microsoft\Windows NT\CurrentVersion)", L"CurrentBuildNumber");
  const bool is_wine =
      GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr;
  return fmt::format("Windows {}, build {}{}",
                     std::strtol(build.c_str(), nullptr, 10) < kFirstBuildOf11 ? 10 : 11, build,
                     is_wine ? ", under Wine" : "");
}

}  // namespace golad
