#include "viewer/game/state/unfinished_games.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <span>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"

namespace golad::viewer {
namespace {

constexpr std::string_view kGamesFolder = "games";
/// Where releases that kept only one game kept it.
constexpr std::string_view kOnlyGame = "autosave.golad";

std::string describe(const Settings& settings, const Standing& last) {
  std::vector<std::string_view> seats;
  for (const std::optional<Level>& level : std::span(settings.ai).first(settings.players))
    seats.push_back(level ? name_of(*level) : "person");
  return fmt::format("{} × {}, {}, round {}{}", settings.size.width, settings.size.height,
                     join(seats, " v "), last.rounds + 1,
                     settings.round_limit > 0 ? fmt::format(" of {}", settings.round_limit) : "");
}

}  // namespace

std::vector<std::filesystem::path> UnfinishedGames::files() const {
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> found;
  std::error_code absent;
  const auto add = [&](const std::filesystem::path& file) {
    const auto time = last_write_time(file, absent);
    if (!absent && (file.extension() == ".golad" || is_ticket(file)))
      found.emplace_back(time, file);
  };
  add(folder_ / kOnlyGame);
  for (const std::filesystem::path& folder : {folder_ / kGamesFolder, ticket_folder()}) {
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) add(entry.path());
  }
  std::ranges::sort(found, std::greater{});
  std::vector<std::filesystem::path> files;
  files.reserve(found.size());
  for (auto& [time, file] : found) files.push_back(std::move(file));
  return files;
}

std::filesystem::path UnfinishedGames::new_file() const {
  std::random_device random;
  return folder_ / kGamesFolder / fmt::format("{:08x}{:08x}.golad", random(), random());
}

void UnfinishedGames::save(const std::filesystem::path& file, const Record& record,
                           const Standing& last) {
  if (last.result) {
    std::filesystem::remove(file);
    return;
  }
  std::filesystem::create_directories(file.parent_path());
  write_file(file, [&](const Sink& sink) {
    sink("# " + describe(record.settings, last) + '\n');
    write_record(record, sink);
  });
}

std::string UnfinishedGames::description_of(const std::filesystem::path& file) {
  try {
    const std::string line = TextReader(file).take_line();
    return line.starts_with("# ") ? printable(line.substr(2)) : "An earlier game";
  } catch (const BadInput&) {
    return "A game that cannot be read";
  }
}

std::string UnfinishedGames::age_of(const std::filesystem::path& file) {
  std::error_code absent;
  const auto time = last_write_time(file, absent);
  if (absent) return "";
  const auto age = std::filesystem::file_time_type::clock::now() - time;
  const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(age).count();
  if (minutes < 1) return "just now";
  if (minutes < 60) return counted(minutes, "minute") + " ago";
  return (minutes / 60 < 24 ? counted(minutes / 60, "hour") : counted(minutes / 60 / 24, "day")) +
         " ago";
}

}  // namespace golad::viewer
