#include "viewer/ui/panels/command_widgets.h"
#include "viewer/ui/panels/focus.h"

#include <fmt/core.h>

#include <cmath>
#include <vector>

namespace golad::viewer {
namespace {

/// For a finger, the tip has no key in it.
std::string tip_of(const CommandState& state) {
  if (!is_touched() || state.key.empty()) return for_pointer(*state.tip);
  return *state.tip == state.key
             ? ""
             : for_pointer(state.tip->substr(0, state.tip->find(" (" + state.key + ')')));
}

}  // namespace

void command_button(Commands& commands, CommandId id, ImVec2 size, const char* text) {
  const CommandState state = commands.state_of(id);
  if (!state.is_offered) return;
  // ImGui knows the button by what follows ###, so a press outlasts a change of label.
  const std::string name =
      fmt::format("{}###{}", text != nullptr ? text : state.label.c_str(), static_cast<int>(id));
  const bool pressed =
      lit_button(name.c_str(), state.is_checked || state.is_primary, size, state.is_enabled);
  if (state.is_checked) tell_state(tr("chosen"));
  if (const std::string tip = tip_of(state); !tip.empty()) tooltip(tip);
  if (pressed && state.repeats) allow_second_press();
  if (pressed) commands.run(id);
}

void command_row(Commands& commands, std::initializer_list<CommandId> ids, float height,
                 float width) {
  std::vector offered(ids);
  std::erase_if(offered, [&](CommandId id) { return !commands.state_of(id).is_offered; });
  if (offered.empty()) return;
  const auto count = static_cast<float>(offered.size());
  const float spare = width > 0 ? share_of_line(1) - width : 0;
  const ImVec2 size{share_of_line(static_cast<int>(count)) - std::ceil(spare / count), height};
  for (const CommandId id : offered) {
    if (id != offered.front()) ImGui::SameLine();
    command_button(commands, id, size);
  }
}

void command_item(Commands& commands, CommandId id, const char* text) {
  const CommandState state = commands.state_of(id);
  if (state.is_offered && menu_item(text != nullptr ? text : state.label.c_str(), state.key,
                                    state.is_checked, state.is_enabled))
    commands.run(id);
}

}  // namespace golad::viewer
