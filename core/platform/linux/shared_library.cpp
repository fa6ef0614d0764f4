#include "core/platform/shared_library.h"

#include <dlfcn.h>

#include "core/base/error.h"

namespace golad {

SharedLibrary::SharedLibrary(const std::string& name)
    : handle_(dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL)) {}

void* SharedLibrary::address_of(const char* name) const {
  void* address = handle_ != nullptr ? dlsym(handle_, name) : nullptr;
  if (address == nullptr) throw Failure(std::string("a library lacks the function ") + name);
  return address;
}

}  // namespace golad
