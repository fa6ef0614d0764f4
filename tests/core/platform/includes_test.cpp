// A port to another system should have to look only in the platform/ folders.

#include <gtest/gtest.h>

#include <algorithm>

#include "core/io/text.h"
#include "tests/support/system.h"

namespace golad {
namespace {

bool is_system_header(std::string_view header) {
  constexpr std::string_view kBeginnings =
      "arpa/ linux/ net/if netinet/ sys/ aio.h csignal dirent.h dlfcn.h fcntl.h fnmatch.h ftw.h "
      "glob.h grp.h iconv.h ifaddrs.h langinfo.h libgen.h mqueue.h netdb.h poll.h pthread.h pwd.h "
      "regex.h sched.h semaphore.h signal.h spawn.h strings.h syslog.h termios.h unistd.h utime.h "
      "wordexp.h windows.h winsock2.h wincrypt.h io.h EGL/ fontconfig/ core/platform/windows/";
  return std::ranges::any_of(split(kBeginnings),
                             [&](std::string_view start) { return header.starts_with(start); });
}

/// A line for each include of one system's in the checkout's `folder`, but for paths with `except`.
std::string system_includes_in(std::string_view folder, std::string_view except = {}) {
  const std::filesystem::path checkout = std::filesystem::canonical(GOLAD_SAMPLES "/../..");
  std::string found;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(checkout / folder)) {
    const std::string file = entry.path().lexically_relative(checkout).generic_string();
    if (!entry.is_regular_file() || (!except.empty() && file.find(except) != std::string::npos))
      continue;
    const std::string text = read_file(entry.path());
    for (const std::string_view line : split(text, "\n")) {
      if (!trimmed(line).starts_with('#')) continue;
      const std::vector words = split(line, "# \t<>\"");
      if (words.size() > 1 && words[0] == "include" && is_system_header(words[1]))
        found.append(file).append(": ").append(line).append("\n");
    }
  }
  return found;
}

TEST(Platform, IsAloneInIncludingASystemsHeaders) {
  ASSERT_NE(system_includes_in("core/platform"), "");
  for (const char* layer :
       {"api", "cli", "commands", "core", "examples", "gpu", "kernels", "net", "viewer"}) {
    EXPECT_EQ(system_includes_in(layer, "/platform/"), "");
  }
}

}  // namespace
}  // namespace golad
