#include "viewer/game/state/progress_keeper.h"

#include <utility>

#include "core/base/error.h"

namespace golad::viewer {

ProgressKeeper::ProgressKeeper(Library& library, Inbox& inbox)
    : library_(library), inbox_(inbox), folder_(library.folder().parent_path()) {
  rate();
  read_news();
}

void ProgressKeeper::update() {
  constexpr double kSecondsBetweenLooks = 0.5;
  if (since_look_.seconds() > kSecondsBetweenLooks) read_news();
}

void ProgressKeeper::read_news() {
  since_look_ = {};
  if (library_.folder().empty() || std::exchange(files_seen_, folder_.files()) == files_seen_)
    return;
  const rating::ProgressFolder::Contents contents = folder_.read();
  progress_.add(contents.progress);
  rate();
  if (contents.trouble.empty() || std::exchange(has_complained_, true)) return;
  // What was read of a damaged file must outlast its deletion.
  library_.post([folder = folder_] { folder.add({}); });
  inbox_.report(
      BadInput(contents.trouble +
               "; the results after that place do not count. Mend the file, or delete it"));
}

bool ProgressKeeper::add(const rating::PlayerProgress& more) {
  const rating::PlayerProgress before = progress_;
  progress_.add(more);
  if (progress_ == before) return false;
  rate();
  // All of it, in case an earlier save has failed.
  library_.post([folder = folder_, all = progress_] { folder.add(all); });
  return true;
}

void ProgressKeeper::rate() {
  histories_.clear();
  for (const rating::Discipline discipline : rating::kDisciplines)
    histories_.emplace_back(progress_, discipline);
}

}  // namespace golad::viewer
