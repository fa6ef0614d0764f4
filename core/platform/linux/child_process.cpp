#include "core/platform/child_process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "core/base/error.h"

namespace golad {

struct ChildProcess::State {
  /// Two joined sockets. Unlike a pipe, they can be written without a SIGPIPE, which would end a
  /// program that only uses our library.
  struct SocketPair {
    SocketPair() {
      std::array<int, 2> ends{};
      if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw Failure(fmt::format("cannot start a program: {}", std::strerror(errno)));
      ours = ends[0];
      theirs = ends[1];
    }
    SocketPair& operator=(SocketPair&&) = delete;
    ~SocketPair() {
      close_end(ours);
      close_end(theirs);
    }

    static void close_end(int& end) {
      if (end >= 0) close(std::exchange(end, -1));
    }

    int ours;
    int theirs;
  };

  /// Waits a moment for room in the input, and meanwhile takes the errors, lest they hold it up.
  void wait(const WorkContext& context) {
    constexpr int kMilliseconds = 20;
    context.report(0);
    std::array<pollfd, 2> watched{{{input.ours, POLLOUT, 0}, {errors.ours, POLLIN, 0}}};
    poll(watched.data(), watched.size(), kMilliseconds);
    take_errors();
  }

  void take_errors() {
    std::array<char, 4096> bytes{};
    const ssize_t count = recv(errors.ours, bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (count == 0) SocketPair::close_end(errors.ours);
    if (count > 0 && error_text.size() < bytes.size()) error_text.append(bytes.data(), count);
  }

  SocketPair input;
  SocketPair errors;
  std::string error_text;
  /// 0 once it has been waited for.
  pid_t id = 0;
};

std::optional<std::filesystem::path> find_program(std::string_view name) {
  const char* path = std::getenv("PATH");
  for (std::string_view rest = path != nullptr ? path : "/usr/bin"; !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    rest.remove_prefix(std::min(rest.size(), folder.size() + 1));
    std::filesystem::path program = std::filesystem::path(folder) / name;
    if (std::error_code absent;
        !folder.empty() && is_regular_file(program, absent) && access(program.c_str(), X_OK) == 0)
      return program;
  }
  return std::nullopt;
}

ChildProcess::ChildProcess(const std::filesystem::path& program,
                           const std::vector<std::string>& arguments)
    : state_(std::make_unique<State>()) {
  std::vector words{const_cast<char*>(program.c_str())};
  for (const std::string& word : arguments) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, state_->input.theirs, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, state_->errors.theirs, STDERR_FILENO);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  // It would otherwise keep open the sockets of a game that is being hosted.
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error =
      posix_spawn(&state_->id, program.c_str(), &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0)
    throw Failure(fmt::format("cannot start {}: {}", program.string(), std::strerror(error)));
  State::SocketPair::close_end(state_->input.theirs);
  State::SocketPair::close_end(state_->errors.theirs);
}

ChildProcess::~ChildProcess() {
  if (state_->id == 0) return;
  // The program may be a script, so its whole group goes.
  kill(-state_->id, SIGKILL);
  while (waitpid(state_->id, nullptr, 0) < 0 && errno == EINTR) {
  }
}

bool ChildProcess::write(std::string_view bytes, const WorkContext& context) {
  while (!bytes.empty()) {
    const ssize_t sent =
        send(state_->input.ours, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent >= 0) {
      bytes.remove_prefix(sent);
    } else if (errno == EAGAIN || errno == EINTR) {
      state_->wait(context);
    } else {
      return false;
    }
  }
  return true;
}

ChildProcess::Ending ChildProcess::finish(const WorkContext& context) {
  State::SocketPair::close_end(state_->input.ours);
  int status = 0;
  pid_t ended = 0;
  while ((ended = waitpid(state_->id, &status, WNOHANG)) == 0) state_->wait(context);
  state_->id = 0;
  state_->take_errors();
  // A program that ignores SIGCHLD is not told its children's status.
  const bool succeeded =
      ended > 0 ? WIFEXITED(status) && WEXITSTATUS(status) == 0 : state_->error_text.empty();
  return {succeeded, state_->error_text};
}

}  // namespace golad
