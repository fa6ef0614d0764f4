#include <cerrno>
#include <cstdio>
#include <cstring>
#include <new>

#include "cli/arguments.h"
#include "cli/terminal.h"
#include "core/base/error.h"

namespace {

enum ExitStatus { kSuccess = 0, kFailure = 1, kBadInput = 2, kInterrupted = 130 };

ExitStatus fail(ExitStatus status, std::string_view cause) {
  std::fflush(stdout);
  golad::cli::tell(cause);
  return status;
}

}  // namespace

int main(int count, char** arguments) {
  try {
    golad::cli::catch_interrupts();
    golad::cli::parse_arguments(count, arguments)();
    if (std::fflush(stdout) == 0) return kSuccess;
    return fail(kFailure, std::string("cannot write the output: ") + std::strerror(errno));
  } catch (const golad::BadInput& error) {
    return fail(kBadInput, error.what());
  } catch (const std::bad_alloc&) {
    return fail(kBadInput, "out of memory; try a smaller board");
  } catch (const golad::cli::Interrupted& error) {
    return fail(kInterrupted, error.what());
  } catch (const std::exception& error) {
    return fail(kFailure, error.what());
  }
}
