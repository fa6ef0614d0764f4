#include "core/rules/compiler/source_text.h"

#include <sstream>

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

void write_gate(std::ostream& text, const Gate& gate, const WordNames& names) {
  const std::string& first = names[gate.inputs[0]];
  const std::string& second = names[gate.inputs[1]];
  if (gate.inputs[2] != 0) {
    text << "GOLAD_GATE3(" << int{gate.table} << ", " << first << ", " << second << ", "
         << names[gate.inputs[2]] << ')';
  } else if (gate.table == (kFirst | kSecond) || gate.table == (kFirst ^ kSecond)) {
    text << first << (gate.table == (kFirst | kSecond) ? " | " : " ^ ") << second;
  } else {
    text << ((gate.table & kFirst) != 0 ? "" : "~") << first << " & "
         << ((gate.table & kSecond) != 0 ? "" : "~") << second;
  }
}

/// `start` is all of it up to the gates, and declares a `result`.
void write_function(std::ostream& text, const char* start, const Netlist& netlist, WordNames names,
                    const char* outputs) {
  text << "GOLAD_FN " << start << '\n';
  names.insert(names.begin(), "Word(0)");
  for (int node = netlist.first_gate(); node < netlist.size(); ++node) {
    names.push_back('g' + std::to_string(node));
    text << "  Word " << names[node] << " = ";
    write_gate(text, netlist[node], names);
    text << ";\n";
  }
  for (std::size_t at = 0; at < netlist.outputs.size(); ++at) {
    const auto [node, is_inverted] = netlist.outputs[at];
    text << "  result." << outputs << '[' << at << "] = " << (is_inverted ? "~" : "") << names[node]
         << ";\n";
  }
  text << "  return result;\n}\n";
}

}  // namespace

std::string source_text(const Gates& gates) {
  const int planes = gates.planes();
  const int fields = gates.fields();
  const int stored_planes = gates.from_stored.input_count();
  std::ostringstream text;
  text << "GOLAD_CONSTANT int kStoredPlanes = " << stored_planes << ";\n"
       << "GOLAD_CONSTANT int kPlanes = " << planes << ";\n"
       << "GOLAD_CONSTANT bool kSharesRows = " << std::boolalpha << gates.shares_rows << ";\n"
       << "struct Cells { Word plane[kPlanes]; };\n"
       << "struct Row { Word field[" << std::max(fields, 1) << "]; };\n";
  write_function(text, "Cells from_stored(Cells cells) { Cells result = cells;", gates.from_stored,
                 words_of({{"cells.plane", stored_planes}}), "plane");
  write_function(text, "Cells to_stored(Cells cells) { Cells result = cells;", gates.to_stored,
                 words_of({{"cells.plane", planes}}), "plane");
  write_function(
      text,
      "Row sum_row(Cells left, Cells middle, Cells right) { Row result; result.field[0] = Word(0);",
      gates.sum_row,
      words_of({{"left.plane", planes}, {"middle.plane", planes}, {"right.plane", planes}}),
      "field");
  write_function(text,
                 "Cells next_cells(Row above, Row here, Row below, Cells self) { Cells result;",
                 gates.next_cells,
                 words_of({{"above.field", fields},
                           {"here.field", fields},
                           {"below.field", fields},
                           {"self.plane", planes}}),
                 "plane");
  return text.str();
}

}  // namespace golad::compiler
