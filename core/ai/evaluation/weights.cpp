#include "core/ai/evaluation/weights.h"

#include <fmt/core.h>

#include <utility>
#include <vector>

#include "core/io/text.h"
#include "core/io/value_parsers.h"

namespace golad {
EmbeddedFiles embedded_weights();
}

namespace golad::ai {
namespace {

constexpr std::string_view kSignature = "GOLAD weights 2";
/// It has no "end" line.
constexpr std::string_view kFirstSignature = "GOLAD weights 1";
constexpr std::size_t kDecimals = 4;
/// Keeps every score far below that of a win.
constexpr float kLargestWeight = 100;

constexpr std::array<std::string_view, kMeasures> kMeasureNames{"cells-0",  "cells-1",   "cells-2",
                                                                "cells-3",  "cells-4",   "inland-0",
                                                                "inland-1", "territory", "reach"};

struct WeightsLine {
  std::string_view name;
  std::vector<float*> numbers;
};

std::vector<WeightsLine> lines_of(Weights& weights) {
  std::vector<WeightsLine> lines;
  for (int measure = 0; measure < kMeasures; ++measure) {
    Terms& terms = weights.measures[measure];
    lines.push_back({kMeasureNames[measure], {&terms.lead, &terms.share, &terms.scarcity}});
  }
  lines.push_back({"banks", {&weights.our_bank, &weights.their_bank}});
  lines.push_back({"bias", {&weights.bias}});
  return lines;
}

bool has_all_decimals(std::string_view line) {
  return line.size() > kDecimals && line[line.size() - kDecimals - 1] == '.';
}

/// Reads one line into its numbers, and gives its text.
std::string read_numbers(TextReader& text, const WeightsLine& line) {
  if (!text.has_more()) text.fail(fmt::format("the file is cut short: it has no {}", line.name));
  std::string found = text.take_line();
  const std::vector words = split(found);
  if (words.size() != line.numbers.size() + 1 || words[0] != line.name) {
    text.fail(
        fmt::format("expected {} and {}", line.name, counted(std::ssize(line.numbers), "number")));
  }
  for (std::size_t at = 0; at < line.numbers.size(); ++at) {
    const std::optional number = parse_real(words[at + 1]);
    if (!number || !(std::abs(*number) <= kLargestWeight)) {
      text.fail(fmt::format("{0} should be a number from -{1} to {1}", in_quotes(words[at + 1]),
                            kLargestWeight));
    }
    *line.numbers[at] = static_cast<float>(*number);
  }
  return found;
}

}  // namespace

std::vector<float*> numbers_in(Weights& weights) {
  std::vector<float*> numbers;
  for (const WeightsLine& line : lines_of(weights)) {
    numbers.insert(numbers.end(), line.numbers.begin(), line.numbers.end());
  }
  return numbers;
}

Weights fitted_weights(const Settings& settings) {
  static const Weights ios =
      read_weights(TextReader::of_embedded(embedded_weights(), "ios.weights"));
  static const Weights riddles =
      read_weights(TextReader::of_embedded(embedded_weights(), "riddles.weights"));
  if (settings.size.cells() <= kShortGameCells) return ios;
  Weights weights = riddles;
  // Leads grow with the root of the population, and under a rule that fills the board more thickly
  // than Life they would swamp the other terms.
  if (settings.automaton.rule.plain() != kLife) {
    for (Terms& terms : weights.measures) terms.lead /= 2;
  }
  return weights;
}

Weights read_weights(TextReader text) {
  const std::string signature = text.take_entry();
  if (signature.starts_with("GOLAD network"))
    text.fail("this is a network; give it as option `network`");
  if (signature != kSignature && signature != kFirstSignature)
    text.fail(fmt::format("the first line should be \"{}\"", kSignature));
  Weights weights;
  std::string last_line;
  std::string line_before;
  for (const WeightsLine& line : lines_of(weights))
    line_before = std::exchange(last_line, read_numbers(text, line));
  if (signature == kSignature) {
    if (text.take_entry() != "end") text.fail("the file is cut short: it has no \"end\" line");
  } else if (text.peek() == TextReader::kEnd && has_all_decimals(line_before) &&
             !has_all_decimals(last_line)) {
    text.fail("the file seems cut short in its last number; end the line if it is whole");
  }
  if (text.has_more()) text.fail("there is more after the weights");
  return weights;
}

void write_weights(const Weights& weights, const Sink& sink) {
  Weights copy = weights;
  sink(fmt::format("{}\n", kSignature));
  for (const WeightsLine& line : lines_of(copy)) {
    sink(fmt::format("{:<12}", line.name));
    for (const float* number : line.numbers) sink(fmt::format(" {:8.{}f}", *number, kDecimals));
    sink("\n");
  }
  sink("end\n");
}

}  // namespace golad::ai
