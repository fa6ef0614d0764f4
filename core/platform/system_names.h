#pragma once

#include <string>

namespace golad {

/// The model, or else only the architecture.
[[nodiscard]] std::string processor_name();
/// "Debian GNU/Linux 12 (bookworm), Linux 6.1.0".
[[nodiscard]] std::string operating_system_name();

}  // namespace golad
