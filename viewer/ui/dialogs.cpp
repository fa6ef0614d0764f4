#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "core/base/text.h"
#include "viewer/ui/screens.h"
#include "viewer/ui/widgets.h"

namespace golad::viewer {
namespace {

namespace fs = std::filesystem;

/// Keeps the modal window `id` open for this frame. If true, `ImGui::EndPopup` must follow.
bool begin_modal(const char* id) {
  ImGui::OpenPopup(id);
  const CardStyle style;
  return ImGui::BeginPopupModal(id, nullptr,
                                ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
}

void draw_message(App& app) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x / 2, screen.y - scaled(56)}, ImGuiCond_Always, {0.5F, 1});
  ImGui::SetNextWindowSize({std::min(scaled(560), width_of(app.message()) + scaled(60)), 0});
  if (!app.error()) {
    ImGui::BeginTooltip();
    paragraph(app.message());
    ImGui::EndTooltip();
    return;
  }
  if (!begin_modal("trouble")) return;
  paragraph(app.message(), kWarning);
  if (ImGui::Button("OK", {scaled(80), 0})) app.dismiss_message();
  ImGui::EndPopup();
}

void draw_resignation(App& app) {
  label("Resign as " + std::string(name_of(app.play().game().standing.color_to_move())) + "?",
        kText, Font::Heading);
  const ImVec2 size{share_of_line(2), 0};
  if (ImGui::Button("Play on", size)) app.dialog = Dialog::None;
  ImGui::SameLine();
  if (!primary_button("Resign", size)) return;
  app.play().resign();
  app.dialog = Dialog::None;
}

template <std::size_t kSize>
void assign(std::array<char, kSize>& field, const std::string& text) {
  field[text.copy(field.data(), kSize - 1)] = '\0';
}

}  // namespace

void paste(App& app) {
  const char* text = ImGui::GetClipboardText();
  app.open_text("clipboard", text != nullptr ? text : "");
}

void Dialogs::enter(const fs::path& folder) {
  std::error_code error;
  const fs::path absolute = fs::canonical(folder, error);
  std::vector<Entry> entries;
  if (absolute != absolute.root_path()) entries.push_back({"..", true});
  for (fs::directory_iterator entry(absolute, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code broken_link;
    std::string name = entry->path().filename();
    if (!name.starts_with('.'))
      entries.push_back({std::move(name), entry->is_directory(broken_link)});
  }
  trouble_ = error ? error.message() : "";
  if (error) return;
  std::ranges::sort(entries, {}, [](const Entry& entry) {
    return std::tuple{entry.name != "..", !entry.is_folder, lowercase(entry.name)};
  });
  folder_ = absolute;
  entries_ = std::move(entries);
}

void Dialogs::choose(App& app) {
  fs::path path = folder_ / name_.data();
  std::error_code absent;
  if (is_directory(path, absent)) {
    name_[0] = '\0';
    return enter(path);
  }
  if (app.dialog == Dialog::Open) {
    app.open_file(path);
  } else {
    if (!path.has_extension()) path += ".golad";
    if (exists(path, absent) && !std::exchange(asked_to_replace_, true)) return;
    app.save_game(path);
  }
  app.dialog = Dialog::None;
}

void Dialogs::draw_entries(App& app) {
  ImGui::BeginChild("entries", {0, scaled(300)}, true);
  std::optional<Entry> picked;
  for (const Entry& entry : entries_) {
    ImGui::PushID(&entry);
    const float left = ImGui::GetCursorPosX();
    if (ImGui::Selectable(
            "", entry.name == name_.data(),
            ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups))
      picked = entry;
    ImGui::SameLine(left);
    label(entry.is_folder ? entry.name + '/' : entry.name, kText,
          entry.is_folder ? Font::Strong : Font::Regular);
    ImGui::PopID();
  }
  ImGui::EndChild();
  if (!picked) return;
  asked_to_replace_ = false;
  if (picked->is_folder) return enter(folder_ / picked->name);
  assign(name_, picked->name);
  if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) choose(app);
}

void Dialogs::draw_browser(App& app) {
  const bool saving = app.dialog == Dialog::Save;
  label(saving ? "Save the game" : "Open a game or a pattern", kText, Font::Heading);
  paragraph(folder_.string(), kFaintText);
  draw_entries(app);
  ImGui::SetNextItemWidth(share_of_line(1));
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  const bool entered = ImGui::InputTextWithHint(
      "##name", "A name or a path", name_.data(), name_.size(),
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  if (ImGui::IsItemEdited()) asked_to_replace_ = false;
  if (asked_to_replace_) {
    label("There is already a file of that name.", kWarning);
  } else if (!trouble_.empty()) {
    label(trouble_, kWarning);
  } else {
    label(saving ? ".golad for the game, .txt for an iOS string, .rle or .png for the board" : "",
          kFaintText);
  }
  const ImVec2 size{share_of_line(2), 0};
  if (ImGui::Button("Cancel", size)) app.dialog = Dialog::None;
  ImGui::SameLine();
  if (primary_button(asked_to_replace_ ? "Replace" : saving ? "Save" : "Open", size) || entered)
    choose(app);
}

void Dialogs::draw(App& app, const Typing& typing) {
  for (const KeyPress press : typing.keys) {
    if (press.key == GLFW_KEY_ESCAPE) app.dialog = Dialog::None;
    if (app.error() && (press.key == GLFW_KEY_ESCAPE || press.key == GLFW_KEY_ENTER))
      app.dismiss_message();
  }
  if (std::exchange(shown_, app.dialog) != app.dialog && app.dialog != Dialog::None) {
    enter(folder_.empty() ? "." : folder_);
    assign(name_, app.dialog == Dialog::Save ? "game.golad" : "");
    asked_to_replace_ = false;
  }
  if (app.dialog == Dialog::None) {
    if (!app.message().empty()) draw_message(app);
    return;
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({scaled(app.dialog == Dialog::Resign ? 360 : 600), 0});
  if (!begin_modal("dialog")) return;
  app.dialog == Dialog::Resign ? draw_resignation(app) : draw_browser(app);
  ImGui::EndPopup();
}

}  // namespace golad::viewer
