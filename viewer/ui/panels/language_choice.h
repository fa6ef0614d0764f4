#pragma once

#include <optional>
#include <string>

#include "viewer/ui/state/inbox.h"

namespace golad::viewer {

/// Keeps the viewer in the language of its settings, or of the system.
class LanguageFollower {
 public:
  /// Between frames. `chosen` is as in `Preferences`. A language that no font can draw gives way to
  /// English, and `inbox` is told why.
  void follow(const std::string& chosen, Inbox& inbox);

 private:
  std::optional<std::string> chosen_;
};

/// A button of this width that opens the menu of languages.
void draw_language_choice(std::string& chosen, float width);

}  // namespace golad::viewer
