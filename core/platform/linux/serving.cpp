#include "core/platform/serving.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace golad {

// On Linux, each thread has a niceness of its own.
void lower_thread_priority() { setpriority(PRIO_PROCESS, gettid(), 10); }

std::int64_t allow_open_files(std::int64_t wanted) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::clamp(static_cast<rlim_t>(wanted), limit.rlim_cur, limit.rlim_max);
  setrlimit(RLIMIT_NOFILE, &limit);
  getrlimit(RLIMIT_NOFILE, &limit);
  return static_cast<std::int64_t>(std::min<rlim_t>(limit.rlim_cur, 1 << 30));
}

void make_private_file(const std::filesystem::path& path) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
  if (file >= 0) close(file);
}

std::vector<std::string> network_addresses() {
  std::vector<std::string> addresses;
  std::ptrdiff_t likely = 0;
  ifaddrs* all = nullptr;
  if (getifaddrs(&all) != 0) return addresses;
  for (const ifaddrs* one = all; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET ||
        (one->ifa_flags & IFF_RUNNING) == 0 || (one->ifa_flags & IFF_LOOPBACK) != 0)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr, text.data(),
              text.size());
    // Ethernet and wireless come before bridges and tunnels.
    const bool is_likely = std::string_view("ew").find(one->ifa_name[0]) != std::string_view::npos;
    addresses.emplace(is_likely ? addresses.begin() + likely++ : addresses.end(), text.data());
  }
  freeifaddrs(all);
  return addresses;
}

void hide_from_other_users(const std::filesystem::path& path) {
  std::error_code absent_or_not_ours;
  permissions(path, std::filesystem::perms::others_all | std::filesystem::perms::group_all,
              std::filesystem::perm_options::remove, absent_or_not_ours);
}

std::vector<std::filesystem::path> installed_site_folders() {
  std::error_code untold;
  const std::filesystem::path above =
      std::filesystem::read_symlink("/proc/self/exe", untold).parent_path().parent_path();
  return {above / "share/golad/site", above / "build-web/site"};
}

}  // namespace golad
