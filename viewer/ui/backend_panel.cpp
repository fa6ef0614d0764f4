#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.h"
#include "viewer/ui/sandbox_panels.h"

namespace golad::viewer {
namespace {

constexpr ImU32 kAgreement = IM_COL32(110, 220, 150, 255);

void draw_choice(Sandbox& sandbox) {
  const ImVec2 size{share_of_line(2), 0};
  for (const Backend backend : {Backend::Cpu, Backend::Reference, Backend::Gl, Backend::Cuda}) {
    if (backend == Backend::Reference || backend == Backend::Cuda) ImGui::SameLine();
    if (option_button(title_of(backend), backend == sandbox.board().backend, size)) {
      sandbox.simulation().switch_backend(backend);
    }
  }
  paragraph(sandbox.board().device, kFaintText);
}

void draw_lap(const Lap& lap, double fastest, bool agrees) {
  label(title_of(lap.backend), lap.absence.empty() ? kText : kFaintText, Font::Strong);
  if (!lap.absence.empty()) return paragraph(capitalized(lap.absence), kFaintText);
  right_label(large_number(lap.cells_per_second) + " cells a second", agrees ? kText : kWarning);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{share_of_line(1), scaled(12)};
  ImGui::Dummy(size);
  tooltip(fmt::format("{}\nChecksum {:016x}", lap.device, lap.checksum));
  const float length =
      std::max(scaled(3), size.x * static_cast<float>(lap.cells_per_second / fastest));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, kWell, scaled(3));
  list.AddRectFilled(corner, {corner.x + length, corner.y + size.y}, agrees ? kAccent : kWarning,
                     scaled(3));
}

void draw_laps(const std::vector<Lap>& laps) {
  std::vector finishers = laps;
  std::erase_if(finishers, [](const Lap& lap) { return !lap.absence.empty(); });
  double fastest = 0;
  for (const Lap& lap : finishers) fastest = std::max(fastest, lap.cells_per_second);
  const auto agrees = [&](const Lap& lap) {
    return finishers.empty() || lap.checksum == finishers.front().checksum;
  };
  for (const Lap& lap : laps) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(3)});
    draw_lap(lap, fastest, agrees(lap));
    ImGui::PopStyleVar();
    ImGui::Spacing();
  }
  if (finishers.size() < 2) return;
  const bool all_agree = std::ranges::all_of(finishers, agrees);
  paragraph(fmt::format("The checksums {} after {} generations.", all_agree ? "agree" : "DIFFER",
                        kGenerationsToChecksum),
            all_agree ? kAgreement : kWarning);
}

}  // namespace

void draw_backend_panel(App& app) {
  Sandbox& sandbox = app.sandbox();
  draw_choice(sandbox);
  ImGui::Separator();
  if (button_if(!sandbox.simulation().progress(), "Race them on this board", {share_of_line(1), 0}))
    sandbox.race();
  if (sandbox.race_course().empty()) {
    return paragraph(
        "Each steps a copy of the board under its rule, and their results are compared.",
        kFaintText);
  }
  paragraph(sandbox.race_course(), kFaintText);
  draw_laps(sandbox.laps());
}

}  // namespace golad::viewer
