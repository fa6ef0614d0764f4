#include "core/platform/user_folders.h"

#include <shlobj.h>

#include "core/platform/windows/win32.h"

namespace golad {
namespace {

namespace fs = std::filesystem;

fs::path known_folder(const KNOWNFOLDERID& id) {
  wchar_t* name = nullptr;
  SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &name);
  const std::unique_ptr<wchar_t, void (*)(void*)> owner(name, CoTaskMemFree);
  return name != nullptr ? name : L"";
}

}  // namespace

fs::path home_folder() { return known_folder(FOLDERID_Profile); }

// Only the settings roam: a library can be gigabytes.
fs::path usual_user_folder(UserFolder kind) {
  if (kind == UserFolder::Config) return known_folder(FOLDERID_RoamingAppData) / "GOLAD";
  const fs::path local = known_folder(FOLDERID_LocalAppData) / "GOLAD";
  return kind == UserFolder::Cache ? local / "cache" : local;
}

std::string with_variables(std::string_view typed) {
  const std::wstring wide = to_utf16(typed);
  std::wstring whole(ExpandEnvironmentStringsW(wide.c_str(), nullptr, 0), L'\0');
  ExpandEnvironmentStringsW(wide.c_str(), whole.data(), whole.size());
  return to_utf8(whole.substr(0, whole.find(L'\0')));
}

// Golly has no installer for Windows, so only the folder of the user's own rules is known.
std::vector<fs::path> golly_folders() { return {known_folder(FOLDERID_RoamingAppData) / "Golly"}; }

}  // namespace golad
