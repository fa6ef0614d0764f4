#include "core/ai/network/network_file.h"

#include <fmt/core.h>

#include "core/ai/evaluation/weights.h"
#include "core/io/text.h"

namespace golad {
EmbeddedFiles embedded_networks();
}

namespace golad::ai {
namespace {

constexpr std::string_view kNetworkSignature = "GOLAD network 1";

std::string next_line(TextReader& text) {
  if (!text.has_more()) text.fail("the file is cut short");
  return text.take_line();
}

void expect_line(TextReader& text, std::string_view line) {
  if (next_line(text) != line) text.fail(fmt::format("this line should be \"{}\"", line));
}

void read_row(TextReader& text, Channels<std::int16_t>& row) {
  const std::string line = next_line(text);
  const std::vector words = split(line);
  if (words.size() != kChannels) text.fail(fmt::format("expected {} numbers", kChannels));
  for (std::size_t at = 0; const std::string_view word : words) {
    const std::optional number = parse_number<std::int16_t>(word);
    if (!number || *number < -kLargestInNetwork) {
      text.fail(fmt::format("{0} should be a whole number from -{1} to {1}", in_quotes(word),
                            kLargestInNetwork));
    }
    row[at++] = *number;
  }
}

std::shared_ptr<const Network> built_in_network(const std::string& name) {
  return read_network(TextReader::of_embedded(embedded_networks(), name));
}

}  // namespace

SideRange sides_of_network(Size size) {
  return size.cells() <= kShortGameCells ? SideRange{7, 13} : SideRange{12, 20};
}

bool suits_network(const Settings& settings) {
  const auto [shorter, longer] = std::minmax(settings.size.width, settings.size.height);
  const SideRange sides = sides_of_network(settings.size);
  return settings.automaton == Automaton() && settings.players == 2 &&
         settings.actions_per_turn == 1 && settings.generations_per_turn == 1 &&
         !settings.ends_in_count() && shorter >= sides.least && longer <= sides.most &&
         !(settings.pattern && settings.pattern->has(Cell::Gray));
}

std::shared_ptr<const Network> fitted_network(const Settings& settings) {
  if (!suits_network(settings)) return nullptr;
  if (settings.size.cells() <= kShortGameCells) {
    static const std::shared_ptr ios = built_in_network("ios.network");
    return ios;
  }
  static const std::shared_ptr riddles = built_in_network("riddles.network");
  return riddles;
}

std::shared_ptr<const Network> read_network(TextReader text) {
  if (text.opening().starts_with("GOLAD weights"))
    text.fail("these are weights; give them as option `weights`");
  expect_line(text, kNetworkSignature);
  auto network = std::make_shared<Network>();
  for (const NetworkPart& part : kNetworkParts) {
    expect_line(text, part.name);
    for (int row = part.first; row < part.end(); ++row) read_row(text, network->rows[row]);
  }
  expect_line(text, "end");
  if (text.has_more()) text.fail("there is more after the network");
  return network;
}

void write_network(const Network& network, const Sink& sink) {
  sink(fmt::format("{}\n", kNetworkSignature));
  for (const NetworkPart& part : kNetworkParts) {
    sink(fmt::format("{}\n", part.name));
    for (int row = part.first; row < part.end(); ++row)
      sink(join(network.rows[row], " ", [](int number) { return std::to_string(number); }) + '\n');
  }
  sink("end\n");
}

}  // namespace golad::ai
