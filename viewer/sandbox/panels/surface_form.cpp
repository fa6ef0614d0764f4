#include "viewer/sandbox/panels/surface_form.h"

#include "core/io/text.h"
#include "viewer/sandbox/state/reshaping.h"

namespace golad::viewer {
namespace {

struct SurfaceChoice {
  const char* name;
  Edges edges;
  Topology topology = {};
};

constexpr SurfaceChoice kSurfaceChoices[] = {
    {"Board", Edges::Dead},
    {"Torus", Edges::Wrap},
    {"Shifted torus", Edges::Wrap, {Topology::Kind::ShiftedTorus, false, 1}},
    {"Klein bottle", Edges::Wrap, {Topology::Kind::KleinBottle}},
    {"Cross-surface", Edges::Wrap, {Topology::Kind::CrossSurface}},
    {"Sphere", Edges::Wrap, {Topology::Kind::Sphere}},
    {"Plane", Edges::None},
    {"Tube", Edges::None, {Topology::Kind::Tube}},
    {"Strip", Edges::None, {Topology::Kind::Strip}}};

void draw_surface_menu(SandboxModel& sandbox, const Automaton& now) {
  const auto* chosen = std::ranges::find_if(kSurfaceChoices, [&](const SurfaceChoice& each) {
    return each.edges == now.edges && each.topology.kind == now.topology.kind;
  });
  if (!begin_dropdown("Surface", tr(chosen->name), board_row("Surface"))) return;
  for (const SurfaceChoice& each : kSurfaceChoices) {
    if (!menu_item(each.name, {}, &each == chosen) || &each == chosen) continue;
    Topology topology = each.topology;
    // A tube and a strip turn into each other in place.
    if (topology.is_band() && now.topology.is_band())
      topology = {topology.kind, now.topology.is_at_sides, now.topology.cells};
    sandbox.set_edges(each.edges, topology);
  }
  ImGui::EndPopup();
}

}  // namespace

float board_row(std::string_view name, int parts) { return form_row(name, scaled(76), parts); }

void SurfaceForm::draw_cells(SandboxModel& sandbox) {
  Topology topology = sandbox.board().automaton.topology;
  if (std::exchange(shown_, topology) != topology) {
    cells_.set(std::to_string(topology.cells));
    trouble_.clear();
  }
  const bool is_band = topology.is_band();
  const float half = board_row(is_band ? "Breadth" : "Shift", 2);
  const bool is_entered = cells_.draw(is_band ? "##Breadth" : "##Shift", half);
  if (topology.kind == Topology::Kind::KleinBottle)
    tooltip(tr("0 or 1, and 0 along an odd number of cells"));
  ImGui::SameLine();
  if (button("Set", {half, 0}) || is_entered) {
    const std::int64_t least = is_band ? 1 : -kBroadestBand;
    const std::optional cells = parse_number<std::int64_t>(trimmed(cells_.text()));
    const bool is_valid = cells >= least && cells <= kBroadestBand;
    trouble_ = is_valid  ? ""
               : is_band ? "The breadth is a whole number from 1 to 2^40."
                         : "The shift is a whole number of cells.";
    if (is_valid) {
      topology.cells = *cells;
      sandbox.set_edges(sandbox.board().automaton.edges, topology);
      // The field then shows what the surface has taken.
      shown_ = {};
    }
  }
  if (!trouble_.empty()) paragraph(tr_message(trouble_), kWarning);
}

void SurfaceForm::draw(SandboxModel& sandbox) {
  const Automaton now = sandbox.board().automaton;
  Edges edges = now.edges;
  if (choice(board_row("Edges", 3), edges, {"Dead", "Wrap", "None"})) sandbox.set_edges(edges);
  tooltip(tr("The infinite plane"));
  draw_surface_menu(sandbox, now);

  Topology topology = now.topology;
  const bool is_twisted = topology.kind == Topology::Kind::KleinBottle;
  if (!is_twisted && !topology.is_band() && topology.kind != Topology::Kind::ShiftedTorus) return;
  const char* name = topology.is_band() ? "Edges at" : is_twisted ? "Twisted" : "Shifted";
  if (choice(board_row(name, 2), topology.is_at_sides, {"Top, bottom", "Left, right"})) {
    if (topology.is_band()) topology.cells = 0;
    sandbox.set_edges(now.edges, topology);
  }
  draw_cells(sandbox);
}

}  // namespace golad::viewer
