#pragma once

#include "viewer/app/state/app.h"
#include "viewer/ui/panels/fields.h"

namespace golad::viewer {

/// The dialogs for hosting and joining. Each fills the current dialog.
class LobbyDialogs {
 public:
  /// When any dialog opens.
  void begin(App& app);
  void draw_host(App& app, const HostDialog& dialog, NumberFields& fields, bool entered);
  void draw_join(App& app, bool entered);

 private:
  /// Says whether the name is short enough. Only then is it kept.
  [[nodiscard]] bool draw_name(App& app);
  void draw_venue(App& app);

  TextField name_;
  TextField server_;
  TextField link_;
  bool is_new_ = false;
};

void draw_invitation(App& app, bool entered);

}  // namespace golad::viewer
