#include <algorithm>

#include "core/io/text.h"
#include "gpu/webgpu/webgpu_device.h"
#include "viewer/sandbox/panels/sandbox_panels.h"

namespace golad::viewer {
namespace {

constexpr ImU32 kAgreement = IM_COL32(110, 220, 150, 255);

void draw_choice(SandboxModel& sandbox) {
  const SandboxSnapshot& board = sandbox.board();
  const EngineKind chosen = board.is_automatic ? Backend::Auto : board.backend;
  const auto offer = [&](const std::vector<EngineKind>& line) {
    if (line.empty()) return;
    const ImVec2 size{share_of_line(static_cast<int>(line.size())), 0};
    for (const EngineKind backend : line) {
      if (backend != line.front()) ImGui::SameLine();
      if (option_button(title_of(backend), backend == chosen, size)) {
        sandbox.thread().switch_backend(backend);
      }
    }
  };
  const std::vector<EngineKind> first{Backend::Auto, Backend::Cpu, Backend::Reference};
  std::vector others = engine_kinds_for(board.automaton);
  for (const EngineKind kind : first) std::erase(others, kind);
  offer(first);
  offer(others);
  paragraph(tr_message(board.device), kFaintText);
  if (board.automaton.rule.table != nullptr)
    paragraph(tr("No GPU steps a rule table."), kFaintText);
  if (const std::optional reason = why_not_hashlife(board.automaton); reason && board.leaps)
    paragraph(tr_message(title_of(kHashLife) + reason->substr(name_of(kHashLife).size()) + '.'),
              kFaintText);
  if (!kInBrowser) return;
  if (const std::string reason = gpu::why_no_webgpu(); !reason.empty())
    paragraph(tr("The CPU steps, since {}.", tr_message(reason)), kFaintText);
  paragraph(tr("A page has one core of the CPU. The installed program uses them all."), kFaintText);
}

void draw_finisher(const Measurement& one, double fastest) {
  label(tr_message(one.title()), kText, Font::Strong);
  right_label(tr_message(large_number(one.cells_per_second())), one.agrees ? kText : kWarning);
  const ImVec2 size{share_of_line(1), scaled(12)};
  const ImVec2 corner = draw_well(size, scaled(3));
  tooltip(tr("{}\nSpread {}\nChecksum {}", tr_message(device_text(one.device, one.hardware)),
             tr_message(one.spread_text()), one.checksum));
  const float length =
      std::max(scaled(3), size.x * static_cast<float>(one.cells_per_second() / fastest));
  fill_rect(corner, corner + ImVec2{length, size.y}, one.agrees ? kAccent : kWarning, scaled(3));
}

void draw_race_result(const Comparison& race) {
  const Measurements board = by_board(race.measurements).back();
  paragraph(tr("Cells a second on {}", tr_message(board.front().board_text())), kFaintText);
  const double fastest =
      std::ranges::max_element(board, {}, &RunReport::cells_per_second)->cells_per_second();
  for (const EngineKind backend : engine_kinds_for(board.front().automaton)) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(3)});
    if (const auto one = std::ranges::find(board, backend, &RunReport::backend);
        one != board.end()) {
      draw_finisher(*one, fastest);
    } else if (race.absences.contains(backend.runs_on)) {
      // Without the remedy, which is for the command line.
      const std::string& reason = race.absences.at(backend.runs_on);
      label(tr(title_of(backend)), kFaintText, Font::Strong);
      paragraph(capitalized(tr_message(reason.substr(0, reason.find("; golad")))), kFaintText);
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
  }
  if (board.size() < 2) return;
  const auto generations = board.front().run.generations;
  paragraph(race.all_agree() ? tr("The checksums agree after {} generations.", generations)
                             : tr("The checksums DIFFER after {} generations.", generations),
            race.all_agree() ? kAgreement : kWarning);
}

}  // namespace

void draw_backend_panel(SandboxModel& sandbox, Commands& commands) {
  draw_choice(sandbox);
  ImGui::Separator();
  command_row(commands, {CommandId::RaceBoard, CommandId::RaceSizes});
  if (!sandbox.race_result()) {
    return paragraph(
        tr("Each backend steps a copy of the board, or of its corner at every size up to that, and "
           "their speeds and results are compared."),
        kFaintText);
  }
  command_row(commands, {CommandId::SaveReport});
  draw_race_result(*sandbox.race_result());
}

}  // namespace golad::viewer
