#pragma once

#include <string>
#include <vector>

namespace golad::viewer {

/// The languages that the user has told the system or the browser of, the most wanted first. They
/// are tags such as "ko-KR" or "ko_KR.UTF-8".
[[nodiscard]] std::vector<std::string> system_languages();

}  // namespace golad::viewer
