#include "core/platform/shared_library.h"

#include <filesystem>

#include "core/platform/windows/win32.h"

namespace golad {

// The current folder is not searched, since it may be one that was downloaded.
SharedLibrary::SharedLibrary(const std::string& name)
    : handle_(LoadLibraryExW(
          to_utf16(name).c_str(), nullptr,
          LOAD_LIBRARY_SEARCH_DEFAULT_DIRS |
              (std::filesystem::path(name).is_absolute() ? LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR : 0))) {
}

void* SharedLibrary::find(const char* name) const {
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), name));
}

}  // namespace golad
