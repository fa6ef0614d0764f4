#include "core/platform/serving.h"

#include <winsock2.h>
// These need the one above.
#include <iphlpapi.h>
#include <sddl.h>
#include <ws2tcpip.h>

#include <array>

#include "core/platform/windows/win32.h"

namespace golad {
namespace {

std::wstring id_of_user() {
  HANDLE token = nullptr;
  OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token);
  struct {
    TOKEN_USER user;
    std::array<std::byte, SECURITY_MAX_SID_SIZE> room;
  } facts{};
  DWORD bytes = 0;
  GetTokenInformation(owned(token).get(), TokenUser, &facts, sizeof facts, &bytes);
  wchar_t* id = nullptr;
  ConvertSidToStringSidW(facts.user.User.Sid, &id);
  const std::unique_ptr<void, decltype(&LocalFree)> owner(id, LocalFree);
  return id != nullptr ? id : L"";
}

}  // namespace

void lower_thread_priority() {
  SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

// Sockets count against no limit on files here.
std::int64_t allow_open_files(std::int64_t wanted) { return wanted; }

void make_private_file(const std::filesystem::path& path) {
  if (owned(CreateFileW(path.c_str(), 0, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr)))
    hide_from_other_users(path);
}

void hide_from_other_users(const std::filesystem::path& path) {
  // All access for the user and the system, here and in whatever a folder gets. None is inherited.
  const std::wstring text = L"D:P(A;OICI;FA;;;" + id_of_user() + L")(A;OICI;FA;;;SY)";
  PSECURITY_DESCRIPTOR access = nullptr;
  if (ConvertStringSecurityDescriptorToSecurityDescriptorW(text.c_str(), SDDL_REVISION_1, &access,
                                                           nullptr) == 0)
    return;
  SetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, access);
  LocalFree(access);
}

std::vector<std::string> network_addresses() {
  constexpr ULONG kWithGateways = GAA_FLAG_INCLUDE_GATEWAYS;
  ULONG bytes = 0;
  GetAdaptersAddresses(AF_INET, kWithGateways, nullptr, nullptr, &bytes);
  std::vector<IP_ADAPTER_ADDRESSES> all(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
  std::vector<std::string> addresses;
  if (GetAdaptersAddresses(AF_INET, kWithGateways, nullptr, all.data(), &bytes) != NO_ERROR)
    return addresses;
  std::ptrdiff_t likely = 0;
  for (const IP_ADAPTER_ADDRESSES* adapter = all.data(); adapter != nullptr;
       adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
      continue;
    for (const auto* one = adapter->FirstUnicastAddress; one != nullptr; one = one->Next) {
      std::array<char, INET_ADDRSTRLEN> text{};
      inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(one->Address.lpSockaddr)->sin_addr,
                text.data(), text.size());
      // The adapters of virtual machines have no gateway.
      const bool is_likely = adapter->FirstGatewayAddress != nullptr;
      addresses.emplace(is_likely ? addresses.begin() + likely++ : addresses.end(), text.data());
    }
  }
  return addresses;
}

std::vector<std::filesystem::path> installed_site_folders() {
  constexpr DWORD kLongestPath = 32768;
  std::wstring program(kLongestPath, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), kLongestPath));
  return {std::filesystem::path(program).parent_path() / "site"};
}

}  // namespace golad
