#include "viewer/app/state/old_autosaves.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/formats/open.h"
#include "core/formats/writers.h"
#include "core/platform/atomic_file.h"
#include "core/platform/folders.h"
#include "viewer/game/state/saved_game.h"

namespace golad::viewer {
namespace {

namespace fs = std::filesystem;

constexpr double kSecondsToSketch = 1;

std::vector<fs::path> files_in(const fs::path& folder) {
  std::error_code absent;
  return {fs::directory_iterator(folder, absent), fs::directory_iterator()};
}

/// The same in every viewer, so that two which start together make one entry.
std::string id_for(const fs::path& old) {
  return fmt::format("{:016x}", std::hash<std::string>()(old.string()));
}

/// Games and tickets said what they were in a comment on their first line.
std::string description_in(TextReader& text) {
  return text.ahead().starts_with("# ") ? text.take_line().substr(2) : "";
}

void write_entry(const Library& library, const std::string& id, const fs::path& old,
                 LibraryCard card, const std::string& text) {
  using std::chrono::system_clock;
  const auto age = fs::file_time_type::clock::now() - last_write_time(old);
  card.date = std::chrono::floor<std::chrono::milliseconds>(system_clock::now() - age);
  card.stage = LibraryCard::Stage::Begun;
  if (!text.empty()) card.work = fmt::format("{:x}", std::hash<std::string>()(text));
  create_directories(library.folder());
  write_file(library.claim_new(id)->file(), [&](const Sink& sink) {
    write_card(card, sink);
    sink(text);
  });
}

/// Empty if the file is damaged, or slow to open. Its entry then gets a picture when it is opened.
std::string quick_sketch(const fs::path& file, LibraryCard::Kind kind) try {
  const WorkContext brief = WorkContext().within(kSecondsToSketch);
  if (kind == LibraryCard::Kind::Game)
    return sketch_of(replay(read_record(TextReader(file)), cpu_loader(), brief));
  const Pattern board = open_pattern(TextReader(file), {}, brief);
  const std::int64_t block = block_to_fit(board.picture_extent().size(), kLongestSketch);
  return sketch_of(board.picture(block, kStandardPalette, brief), kStandardPalette);
} catch (const std::exception&) {
  return "";
}

void take_game(const Library& library, const fs::path& file) {
  TextReader text(file);
  const LibraryCard card{.title = "An earlier game",
                         .status = description_in(text),
                         .sketch = quick_sketch(file, LibraryCard::Kind::Game)};
  std::string record;
  for (; text.peek() != TextReader::kEnd; text.skip()) record += static_cast<char>(text.peek());
  write_entry(library, id_for(file), file, card, record);
  remove(file);
}

/// The ticket itself stays where it is.
void take_ticket(const Library& library, const fs::path& file) {
  TextReader text(file);
  write_entry(library, file.stem().string(), file,
              {.kind = LibraryCard::Kind::Online,
               .title = "An earlier game",
               .status = description_in(text)},
              "");
}

/// The last release took B0 literally, and wrote nothing in an RLE to say so.
void copy_board(const fs::path& from, const fs::path& to) {
  TextReader text(from);
  text.skip_comments();
  if (text.ahead().starts_with("x = ") && text.take_line().find("rule = B0") != std::string::npos) {
    Pattern board = open_pattern(TextReader(from));
    board.take_b0_literally();
    return write_file(to, [&](const Sink& sink) { write_rle(board, sink); });
  }
  copy_file(from, to, fs::copy_options::overwrite_existing);
}

void take_board(const Library& library, const fs::path& file) {
  const LibraryCard card{.kind = LibraryCard::Kind::Board,
                         .title = file.filename().string(),
                         .status = "Unsaved edits",
                         .start = id_for(file),
                         .sketch = quick_sketch(file, LibraryCard::Kind::Board)};
  create_directories(library.start_file(card.start).parent_path());
  copy_board(file, library.start_file(card.start));
  write_entry(library, id_for(file), file, card, "");
  remove(file);
}

}  // namespace

void take_over_old_autosaves(Library& library) {
  const fs::path state = library.folder().parent_path();
  std::vector games = files_in(state / "games");
  if (exists(state / "autosave.golad")) games.push_back(state / "autosave.golad");
  for (const fs::path& file : games) {
    if (file.extension() == ".golad") take_game(library, file);
  }

  const std::vector entries = LibraryFolder(library.folder()).entries();
  for (const fs::path& file : files_in(state / "links")) {
    if (file.extension() == ".link" &&
        std::ranges::count(entries, file.stem().string(), &LibraryEntry::id) == 0)
      take_ticket(library, file);
  }

  for (const fs::path& folder : files_in(state / "unsaved")) {
    // A viewer of that release which still runs has its folder locked.
    const FolderClaim claim(folder);
    if (!claim.is_granted()) continue;
    for (const fs::path& file : files_in(folder)) {
      if (file.extension() == ".rle" || file.extension() == ".mc") take_board(library, file);
    }
    std::error_code not_empty;
    remove(folder, not_empty);
  }
}

}  // namespace golad::viewer
