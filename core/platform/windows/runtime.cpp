// What MinGW's libraries would get wrong. The linker takes these definitions in place of theirs.

#include <dirent.h>
#include <fcntl.h>
#include <io.h>
#include <pthread.h>
#include <winternl.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <locale>
#include <utility>

#include "core/platform/windows/win32.h"

namespace golad {
namespace {

/// The manifest lifts the limit of 260 characters on paths only where an administrator has allowed
/// that. This bit of the process is what the two of them set, and Go's runtime sets it likewise.
void allow_long_paths() {
  constexpr int kFlagsOffset = 3;
  constexpr unsigned char kIsLongPathAware = 0x80;
  PROCESS_BASIC_INFORMATION process{};
  if (NtQueryInformationProcess(GetCurrentProcess(), ProcessBasicInformation, &process,
                                sizeof process, nullptr) == 0)
    reinterpret_cast<unsigned char*>(process.PebBaseAddress)[kFlagsOffset] |= kIsLongPathAware;
}

struct ThreadLocal {
  void (*destroy)(void*);
  void* object;
  ThreadLocal* older;
};

thread_local ThreadLocal* newest_thread_local = nullptr;

struct ThreadStart {
  void* (*run)(void*);
  void* argument;
};

/// MinGW would destroy a thread's variables after freeing their memory, and under a lock that no
/// other thread can end without. A thread that has a `ThreadPool` would then never end.
void* run_and_destroy_thread_locals(void* start) {
  const std::unique_ptr<ThreadStart> own(static_cast<ThreadStart*>(start));
  void* result = own->run(own->argument);
  while (const std::unique_ptr<ThreadLocal> next{newest_thread_local}) {
    newest_thread_local = next->older;
    next->destroy(next->object);
  }
  return result;
}

[[gnu::constructor(101)]] void prepare_runtime() {
  allow_long_paths();
  // No file or stream has its line ends changed.
  _fmode = _O_BINARY;
  for (const int stream : {0, 1, 2}) _setmode(stream, _O_BINARY);
}

/// An open folder.
struct Listing {
  HANDLE search = nullptr;
  WIN32_FIND_DATAW found{};
  bool is_at_first = true;
  _wdirent entry{};
};

}  // namespace
}  // namespace golad

extern "C" {

int __cxa_thread_atexit(void (*destroy)(void*), void* object, void* /*library*/) noexcept {
  using namespace golad;
  // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new): the caller could not handle it either
  newest_thread_local = new ThreadLocal{destroy, object, newest_thread_local};
  return 0;
}

decltype(pthread_create) __real_pthread_create;

int __wrap_pthread_create(pthread_t* thread, const pthread_attr_t* settings, void* (*run)(void*),
                          void* argument) {
  auto* start = new golad::ThreadStart{run, argument};
  const int error =
      __real_pthread_create(thread, settings, golad::run_and_destroy_thread_locals, start);
  if (error != 0) delete start;
  return error;
}

// GCC 12 reads a narrow path by this function, in the locale "C", although it writes one as UTF-8
// (its bug 95048). The name is that of `std::codecvt<wchar_t, char>::do_in`, for the linker's
// --wrap.
std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
  const std::wstring text = golad::to_utf16({from, from_end});
  if (std::ssize(text) > to_end - to) return std::codecvt_base::error;
  from_next = from_end;
  to_next = std::ranges::copy(text, to).out;
  return std::codecvt_base::ok;
}

// `std::filesystem` lists folders by these three. MinGW's own stop at 260 characters.

// NOLINTNEXTLINE(bugprone-exception-escape): only for lack of memory
_WDIR* _wopendir(const wchar_t* folder) {
  if (*folder == L'\0') {
    errno = ENOENT;
    return nullptr;
  }
  auto listing = std::make_unique<golad::Listing>();
  listing->search = FindFirstFileW((std::filesystem::path(folder) / "*").c_str(), &listing->found);
  // The root of an empty drive has not even "." in it.
  if (listing->search != INVALID_HANDLE_VALUE || GetLastError() == ERROR_FILE_NOT_FOUND)
    return reinterpret_cast<_WDIR*>(listing.release());
  errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
  return nullptr;
}

_wdirent* _wreaddir(_WDIR* folder) {
  auto& [search, found, is_at_first, entry] = *reinterpret_cast<golad::Listing*>(folder);
  if (search == INVALID_HANDLE_VALUE) return nullptr;
  if (!std::exchange(is_at_first, false) && FindNextFileW(search, &found) == 0) return nullptr;
  std::ranges::copy(found.cFileName, entry.d_name);
  entry.d_namlen = wcslen(entry.d_name);
  return &entry;
}

int _wclosedir(_WDIR* folder) {
  const std::unique_ptr<golad::Listing> listing(reinterpret_cast<golad::Listing*>(folder));
  FindClose(listing->search);
  return 0;
}
}
