#pragma once

#include <string>

#include "core/base/error.h"

namespace golad {

/// A library that the program can do without. It stays loaded for good.
class SharedLibrary {
 public:
  SharedLibrary() = default;
  explicit SharedLibrary(const std::string& name);

  explicit operator bool() const { return handle_ != nullptr; }

  /// Throws `Failure` if there is none of this name.
  template <class Function>
  [[nodiscard]] Function* function(const char* name) const {
    void* address = handle_ != nullptr ? find(name) : nullptr;
    if (address == nullptr) throw Failure(std::string("a library lacks the function ") + name);
    return reinterpret_cast<Function*>(address);
  }

 private:
  [[nodiscard]] void* find(const char* name) const;

  void* handle_ = nullptr;
};

}  // namespace golad
