#include "viewer/ui/commands.h"

#include <algorithm>
#include <stdexcept>

#include "core/base/text.h"
#include "viewer/ui/fields.h"

namespace golad::viewer {
namespace {

const Command* find_command(std::span<const Menu> menus,
                            const std::function<bool(const Command&)>& matches) {
  for (const Menu& menu : menus) {
    for (const std::vector<Command>& group : menu.groups) {
      const auto found = std::ranges::find_if(group, matches);
      if (found != group.end()) return &*found;
    }
  }
  return nullptr;
}

}  // namespace

Menu help_menu() {
  return {"Help", {{{"Keys", "F1 ?", [](App& app) { app.ask(KeysDialog{}); }}}}};
}

const Command& command(std::string_view name) {
  const Command* found =
      find_command(sandbox_menus(), [&](const Command& each) { return each.name == name; });
  if (found == nullptr) throw std::logic_error("there is no command " + std::string(name));
  return *found;
}

void run_typed_commands(App& app, std::span<const Menu> menus, const Typing& typing) {
  for (const std::string& key : typing.keys) {
    const Command* found = find_command(
        menus, [&](const Command& each) { return std::ranges::count(split(each.keys), key) > 0; });
    if (found != nullptr && found->can_run(app) && !app.is_asking()) found->run(app);
  }
}

void command_button(App& app, std::string_view name, const char* text, ImVec2 size) {
  const Command& chosen = command(name);
  ImGui::BeginDisabled(!chosen.can_run(app));
  const bool pressed =
      option_button(text, chosen.is_checked != nullptr && chosen.is_checked(app), size);
  ImGui::EndDisabled();
  tooltip(std::string(name) + (chosen.keys.empty() ? "" : " (" + chosen.first_key() + ")"));
  if (pressed) chosen.run(app);
}

}  // namespace golad::viewer
