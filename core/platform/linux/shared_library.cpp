#include "core/platform/shared_library.h"

#include <dlfcn.h>

namespace golad {

SharedLibrary::SharedLibrary(const std::string& name)
    : handle_(dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL)) {}

void* SharedLibrary::find(const char* name) const { return dlsym(handle_, name); }

}  // namespace golad
