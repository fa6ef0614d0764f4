#include "api/option_reader.h"

#include "core/game/setting_text.h"
#include "core/game/setup/presets.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/platform/parallel.h"

namespace golad::v1 {

void OptionReader::take(std::string_view name, const std::function<void(std::string_view)>& use) {
  known_.push_back(name);
  if (const auto given = left_.extract(std::string(name)))
    at_place(given.key(), [&] { use(given.mapped()); });
}

std::uint64_t OptionReader::take_count(std::string_view name, std::uint64_t usual,
                                       std::uint64_t least, std::uint64_t most) {
  take(name, [&](std::string_view text) { usual = parse_count(text, least, most); });
  return usual;
}

int OptionReader::take_threads() {
  constexpr int kMostThreads = 1024;
  return static_cast<int>(take_count("threads", hardware_threads(), 1, kMostThreads));
}

BackendOptions OptionReader::take_backend() {
  BackendOptions options;
  take("backend", [&](std::string_view text) {
    options.backend = static_cast<Backend>(parse_choice(text, kBackendNames));
  });
  take("device", [&](std::string_view text) { options.device.wanted = text; });
  options.threads = take_threads();
  return options;
}

BoardOptions OptionReader::take_automaton() {
  BoardOptions options;
  options.on_plane = OnPlane::IfTooLarge;
  take("rule", [&](std::string_view text) { options.rule = parse_rule(text); });
  take("edges", [&](std::string_view text) { options.edges = parse_any_edges(text); });
  take("colors", [&](std::string_view text) { options.colors = parse_count(text, 1, kMaxColors); });
  return options;
}

BoardOptions OptionReader::take_board() {
  BoardOptions options = take_automaton();
  take("size", [&](std::string_view text) { options.size = parse_size(text); });
  return options;
}

Soup OptionReader::take_soup() {
  Soup soup;
  take("density", [&](std::string_view text) { soup.density = parse_density(text); });
  take("symmetry", [&](std::string_view text) {
    soup.symmetry = static_cast<Symmetry>(parse_choice(text, kSymmetryNames));
  });
  soup.seed = take_count("seed", soup.seed, 0, UINT64_MAX);
  return soup;
}

Settings OptionReader::take_settings() {
  const Preset* preset = &presets().front();
  take("preset", [&](std::string_view text) { preset = &preset_named(text); });
  Settings settings = preset->settings;
  // The options decide what the preset scales to, and then have the last word.
  std::vector<std::pair<const SettingText*, std::string>> given;
  for (const std::span kind : {board_settings(), game_settings()}) {
    for (const SettingText& setting : kind) {
      take(setting.name, [&](std::string_view text) {
        setting.read(settings, text);
        given.emplace_back(&setting, text);
      });
    }
  }
  check_board(settings.size, settings.players);
  preset->refit(settings);
  for (const auto& [setting, text] : given) setting->read(settings, text);
  return settings;
}

void OptionReader::finish() const {
  if (left_.empty()) return;
  throw BadInput("there is no option " + in_quotes(left_.begin()->first) + " here, only " +
                 join(known_, ", "));
}

}  // namespace golad::v1
