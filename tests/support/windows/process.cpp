#include <cstdlib>
#include <stdexcept>

#include "core/platform/windows/win32.h"
#include "tests/support/system.h"

namespace golad {

Process::Process(const Arguments& arguments) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  const auto open = [&](const std::string& name, DWORD access) {
    return owned(CreateFileW(to_utf16(name).c_str(), access, kShareAll, &inherited, OPEN_ALWAYS, 0,
                             nullptr));
  };
  const OwnedHandle input = open("NUL", GENERIC_READ);
  const OwnedHandle output = open(folder_ / "out", GENERIC_WRITE);
  const OwnedHandle errors = open(folder_ / "err", GENERIC_WRITE);
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = input.get();
  start.hStdOutput = output.get();
  start.hStdError = errors.get();
  PROCESS_INFORMATION child{};
  if (CreateProcessW(nullptr, command_line_of(arguments).data(), nullptr, nullptr, TRUE, 0, nullptr,
                     nullptr, &start, &child) == 0)
    throw std::runtime_error("cannot start " + arguments[0]);
  id_ = static_cast<int>(child.dwProcessId);
  CloseHandle(child.hThread);
  handle_ = std::shared_ptr<void>(child.hProcess, CloseWindowsHandle());
}

Process::~Process() {
  signal(0);
  WaitForSingleObject(handle_.get(), INFINITE);
}

// Windows can only end another process.
void Process::signal(int number) const { TerminateProcess(handle_.get(), 128 + number); }

Outcome Process::wait() {
  WaitForSingleObject(handle_.get(), INFINITE);
  DWORD status = 0;
  GetExitCodeProcess(handle_.get(), &status);
  return {static_cast<int>(status), out(), err()};
}

bool is_installed(const std::string& program) {
  return SearchPathW(nullptr, to_utf16(program).c_str(), L".exe", 0, nullptr, nullptr) != 0;
}

void set_variable(const std::string& name, const std::string& value) {
  _putenv_s(name.c_str(), value.c_str());
}

}  // namespace golad
