#include "core/platform/child_process.h"

#include <fmt/core.h>

#include <array>
#include <cstdlib>
#include <future>

#include "core/base/error.h"
#include "core/platform/windows/win32.h"

namespace golad {
namespace {

constexpr DWORD kMillisecondsBetweenReports = 20;

struct Pipe {
  Pipe() {
    constexpr DWORD kBufferBytes = 1 << 20;
    HANDLE from = nullptr;
    HANDLE to = nullptr;
    check_last_error(CreatePipe(&from, &to, nullptr, kBufferBytes) != 0);
    read_end.reset(from);
    write_end.reset(to);
  }

  OwnedHandle read_end;
  OwnedHandle write_end;
};

/// Reads to the end, lest the program be held up, and keeps the start.
std::string read_errors(const OwnedHandle& pipe) {
  std::string text;
  std::array<char, 4096> bytes{};
  for (DWORD count = 0; ReadFile(pipe.get(), bytes.data(), bytes.size(), &count, nullptr) != 0;) {
    if (text.size() < bytes.size()) text.append(bytes.data(), count);
  }
  return text;
}

/// Whatever runs in it is killed when it is closed, also by a crash of ours.
OwnedHandle make_job() {
  OwnedHandle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

/// The program inherits `streams`, and none of our files or sockets.
OwnedHandle start_in(HANDLE job, const std::filesystem::path& program, std::wstring line,
                     std::array<HANDLE, 3> streams) {
  for (HANDLE stream : streams)
    SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  SIZE_T bytes = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &bytes);
  std::vector<std::byte> list(bytes);
  STARTUPINFOEXW start{};
  start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list.data());
  InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &bytes);
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
      owner(start.lpAttributeList, DeleteProcThreadAttributeList);
  UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                            static_cast<void*>(streams.data()), sizeof streams, nullptr, nullptr);
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  start.StartupInfo.hStdInput = streams[0];
  start.StartupInfo.hStdOutput = streams[1];
  start.StartupInfo.hStdError = streams[2];
  PROCESS_INFORMATION child{};
  // It gets an unseen console of its own, which Ctrl-C does not reach.
  check_last_error(
      CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                     CREATE_NO_WINDOW | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                     nullptr, &start.StartupInfo, &child) != 0);
  AssignProcessToJobObject(job, child.hProcess);
  ResumeThread(owned(child.hThread).get());
  return owned(child.hProcess);
}

}  // namespace

// A pipe here can only be used by calls that wait, so those have threads. They end with the
// program.
struct ChildProcess::State {
  OwnedHandle input;
  std::string being_written;
  std::future<bool> writing;
  std::future<std::string> errors;
  OwnedHandle job = make_job();
  OwnedHandle process;
};

std::optional<std::filesystem::path> find_program(std::string_view name) {
  // Given no folders, Windows would search the current one too.
  const wchar_t* folders = _wgetenv(L"PATH");
  std::array<wchar_t, 4096> found{};
  const DWORD length = folders == nullptr ? 0
                                          : SearchPathW(folders, to_utf16(name).c_str(), L".exe",
                                                        found.size(), found.data(), nullptr);
  if (length == 0 || length >= found.size()) return std::nullopt;
  return found.data();
}

ChildProcess::ChildProcess(const std::filesystem::path& program,
                           const std::vector<std::string>& arguments)
    : state_(std::make_unique<State>()) {
  std::vector words{program.string()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  try {
    Pipe input;
    Pipe errors;
    const OwnedHandle nowhere =
        owned(CreateFileW(L"NUL", GENERIC_WRITE, kShareAll, nullptr, OPEN_EXISTING, 0, nullptr));
    state_->process = start_in(state_->job.get(), program, command_line_of(words),
                               {input.read_end.get(), nowhere.get(), errors.write_end.get()});
    state_->input = std::move(input.write_end);
    state_->errors = std::async(std::launch::async, read_errors, std::move(errors.read_end));
  } catch (const std::system_error& error) {
    throw Failure(fmt::format("cannot start {}: {}", program.string(), error.code().message()));
  }
}

ChildProcess::~ChildProcess() {
  TerminateProcess(state_->process.get(), 1);
  WaitForSingleObject(state_->process.get(), INFINITE);
}

bool ChildProcess::write(std::string_view bytes, const WorkContext& context) {
  // A copy, since the thread may outlast this call if that is interrupted.
  state_->being_written = bytes;
  state_->writing = std::async(std::launch::async, [&state = *state_] {
    DWORD count = 0;
    return WriteFile(state.input.get(), state.being_written.data(), state.being_written.size(),
                     &count, nullptr) != 0;
  });
  while (state_->writing.wait_for(std::chrono::milliseconds(kMillisecondsBetweenReports)) !=
         std::future_status::ready)
    context.report(0);
  return state_->writing.get();
}

ChildProcess::Ending ChildProcess::finish(const WorkContext& context) {
  state_->input.reset();
  while (WaitForSingleObject(state_->process.get(), kMillisecondsBetweenReports) == WAIT_TIMEOUT)
    context.report(0);
  DWORD status = 1;
  GetExitCodeProcess(state_->process.get(), &status);
  state_->job.reset();
  return {status == 0, state_->errors.get()};
}

}  // namespace golad
