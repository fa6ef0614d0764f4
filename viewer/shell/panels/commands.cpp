#include "viewer/shell/panels/commands.h"

#include <algorithm>
#include <stdexcept>

#include "core/io/text.h"
#include "viewer/platform/page.h"
#include "viewer/shell/panels/fields.h"
#include "viewer/shell/state/files.h"
#include "viewer/shell/state/key_names.h"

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

template <int kDirection>
void change_scale(App& app) {
  app.preferences().step_scale(kDirection);
  // Where the screen has no room for it, nothing else would show that the key was heard.
  app.inbox().announce("Size of text: " + std::to_string(app.preferences().scale_percent) + '%');
}

}  // namespace

std::string Command::first_key() const {
  for (const std::string_view key : split(keys)) {
    if (!kInBrowser || !is_browsers_key(key)) return std::string(key);
  }
  return {};
}

void paste_clipboard(App& app) {
  with_clipboard([&app](std::string text) { app.paste(std::move(text)); });
}

std::string site_for_links(App& app) {
  if constexpr (kInBrowser) return site_address();
  try {
    return to_string(net::parse_address(app.preferences().server)) + '/';
  } catch (const BadInput&) {
    return {};
  }
}

std::vector<Command> quit_commands() {
  if (kInBrowser) return {};
  return {{"Quit", "Ctrl-Q", [](App& app) { app.ask_to_quit(); }}};
}

Menu help_menu() {
  return {"Help", {{{"Keys", "F1 ?", [](App& app) { app.ask(KeysDialog{}); }}}}};
}

std::vector<Command> scale_commands() {
  return {{"Larger text", "Ctrl-+ Ctrl-= Ctrl-Shift-= Ctrl-Shift-+", change_scale<1>},
          {"Smaller text", "Ctrl--", change_scale<-1>},
          {"Usual text", "Ctrl-0", change_scale<0>}};
}

std::span<const Menu> start_menus() {
  static const std::vector<Menu> all{
      {"File",
       {{{"Open", "Ctrl-O", ask_to_open}, {"Open the clipboard", "Ctrl-V", paste_clipboard}},
        quit_commands()}},
      {"View", {scale_commands()}}};
  return all;
}

const Command& command(std::string_view name) {
  const Command* found =
      find_command(sandbox_menus(), [&](const Command& each) { return each.name == name; });
  if (found == nullptr) throw std::logic_error("there is no command " + std::string(name));
  return *found;
}

void run_typed_commands(App& app, std::span<const Menu> menus, const Input& input) {
  const Command* found = find_command(menus, [&](const Command& each) {
    return std::ranges::count(split(each.keys), input.key) > 0;
  });
  if (found != nullptr && found->can_run(app)) found->run(app);
}

void command_button(App& app, std::string_view name, const char* text, ImVec2 size) {
  const Command& chosen = command(name);
  ImGui::BeginDisabled(!chosen.can_run(app));
  const bool pressed =
      option_button(text, chosen.is_checked != nullptr && chosen.is_checked(app), size);
  ImGui::EndDisabled();
  tooltip(std::string(name) + (chosen.first_key().empty() ? "" : " (" + chosen.first_key() + ")"));
  if (pressed) chosen.run(app);
}

}  // namespace golad::viewer
