#include "core/rules/compiler/source_text.h"

#include <fmt/core.h>

namespace golad::compiler {
namespace {

using WordNames = std::vector<std::string>;

/// The words of these arrays, in order.
WordNames words_of(std::initializer_list<std::pair<const char*, int>> arrays) {
  WordNames names;
  for (const auto& [array, count] : arrays) {
    for (int at = 0; at < count; ++at) names.push_back(array + ('[' + std::to_string(at) + ']'));
  }
  return names;
}

std::string gate_text(const Gate& gate, const WordNames& names) {
  const std::string& first = names[gate.inputs[0]];
  const std::string& second = names[gate.inputs[1]];
  if (gate.inputs[2] != 0)
    return fmt::format("GOLAD_GATE3({}, {}, {}, {})", int{gate.table}, first, second,
                       names[gate.inputs[2]]);
  if (gate.table == (kFirst | kSecond)) return first + " | " + second;
  if (gate.table == (kFirst ^ kSecond)) return first + " ^ " + second;
  return fmt::format("{}{} & {}{}", (gate.table & kFirst) != 0 ? "" : "~", first,
                     (gate.table & kSecond) != 0 ? "" : "~", second);
}

/// `start` is all of it up to the gates, and declares a `result`.
std::string function_text(const char* start, const Netlist& netlist, WordNames names,
                          const char* outputs) {
  std::string text = fmt::format("GOLAD_FN {}\n", start);
  names.insert(names.begin(), "Word(0)");
  for (int node = netlist.first_gate(); node < netlist.size(); ++node) {
    names.push_back('g' + std::to_string(node));
    text += fmt::format("  Word {} = {};\n", names[node], gate_text(netlist[node], names));
  }
  for (std::size_t at = 0; at < netlist.outputs.size(); ++at) {
    const auto [node, is_inverted] = netlist.outputs[at];
    text +=
        fmt::format("  result.{}[{}] = {}{};\n", outputs, at, is_inverted ? "~" : "", names[node]);
  }
  return text + "  return result;\n}\n";
}

}  // namespace

std::string source_text(const Gates& gates) {
  const int planes = gates.planes();
  const int fields = gates.fields();
  const int stored_planes = gates.from_stored.input_count();
  std::string text = fmt::format(R"(GOLAD_CONSTANT int kStoredPlanes = {};
GOLAD_CONSTANT int kPlanes = {};
GOLAD_CONSTANT bool kSharesRows = {};
struct Cells {{ Word plane[kPlanes]; }};
struct Row {{ Word field[{}]; }};
)",
                                 stored_planes, planes, gates.shares_rows, std::max(fields, 1));
  text += function_text("Cells from_stored(Cells cells) { Cells result = cells;", gates.from_stored,
                        words_of({{"cells.plane", stored_planes}}), "plane");
  text += function_text("Cells to_stored(Cells cells) { Cells result = cells;", gates.to_stored,
                        words_of({{"cells.plane", planes}}), "plane");
  text += function_text(
      "Row sum_row(Cells left, Cells middle, Cells right) { Row result; result.field[0] = Word(0);",
      gates.sum_row,
      words_of({{"left.plane", planes}, {"middle.plane", planes}, {"right.plane", planes}}),
      "field");
  text +=
      function_text("Cells next_cells(Row above, Row here, Row below, Cells self) { Cells result;",
                    gates.next_cells,
                    words_of({{"above.field", fields},
                              {"here.field", fields},
                              {"below.field", fields},
                              {"self.plane", planes}}),
                    "plane");
  return text;
}

}  // namespace golad::compiler
