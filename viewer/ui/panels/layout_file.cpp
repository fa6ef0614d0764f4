#include "viewer/ui/panels/layout_file.h"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "viewer/ui/panels/window.h"

namespace golad::viewer {
namespace {

struct LayoutFile {
  const char* path = std::getenv("GOLAD_LAYOUT_FILE");
  std::string places;
  std::string places_drawn_last;
  std::string written;
  std::string texts;
  std::string texts_written;
};

LayoutFile& layout_file() {
  static LayoutFile file;
  return file;
}

}  // namespace

void note_place(std::string_view label, ImVec2 first, ImVec2 last) {
  if (layout_file().path == nullptr) return;
  if (label.starts_with("##")) label.remove_prefix(2);
  layout_file().places +=
      fmt::format("{:.0f} {:.0f} {:.0f} {:.0f} {}\n", first.x, first.y, last.x - first.x,
                  last.y - first.y, label.substr(0, label.find("##")));
}

void note_item(std::string_view label) {
  note_place(label, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

void note_window(std::string_view label) {
  const ImVec2 corner = ImGui::GetWindowPos();
  const ImVec2 size = ImGui::GetWindowSize();
  note_place(label, corner, {corner.x + size.x, corner.y + size.y});
}

void note_text(std::string_view text, bool fits) {
  if (layout_file().path == nullptr) return;
  for (const std::string_view line : split(text, "\n"))
    layout_file().texts += fmt::format("{} {}\n", fits ? "fits" : "cut", line);
}

void forget_places() {
  layout_file().places.clear();
  layout_file().texts.clear();
}

void write_layout_file(bool is_settled) {
  LayoutFile& file = layout_file();
  if (file.path == nullptr) return;
  if (std::exchange(file.texts_written, file.texts) != file.texts)
    write_file(std::string(file.path) + "-texts", [&](const Sink& sink) { sink(file.texts); });
  // ImGui finds a new window's place only in its second frame.
  const bool has_moved = std::exchange(file.places_drawn_last, file.places) != file.places;
  if (has_moved) Window::wake();
  const std::string text = (is_settled && !has_moved ? "settled\n" : "changing\n") + file.places;
  if (std::exchange(file.written, text) == text) return;
  write_file(file.path, [&](const Sink& sink) { sink(text); });
}

}  // namespace golad::viewer
