#include "viewer/ui/state/library.h"

#include <algorithm>
#include <utility>

#include "core/base/error.h"
#include "core/platform/atomic_file.h"

namespace golad::viewer {
namespace {

decltype(LibraryCard::date) date_now() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

}  // namespace

bool LibraryClaim::is_lost() const {
  std::error_code unknown;
  if (!is_lost_ && has_file_ && !exists(file_, unknown) && !unknown) is_lost_ = true;
  return is_lost_;
}

Library::Library(const std::filesystem::path& state_folder, Inbox& inbox)
    : folder_(state_folder.empty() ? "" : state_folder / "library"), inbox_(inbox) {}

const std::vector<LibraryEntry>& Library::entries() {
  constexpr double kSecondsBetweenLooks = 0.5;
  const int changes = changes_;
  if (std::exchange(listed_changes_, changes) != changes ||
      since_listed_.seconds() > kSecondsBetweenLooks) {
    entries_ = listed_folder_.entries();
    since_listed_ = {};
  }
  return entries_;
}

const LibraryEntry* Library::find(const std::string& id) {
  const auto entry = std::ranges::find(entries(), id, &LibraryEntry::id);
  return entry != entries_.end() ? &*entry : nullptr;
}

bool Library::is_behind(const LibraryClaim& claim) {
  const LibraryEntry* entry = find(claim.id());
  // A file with more claims is that of a viewer that has just taken the entry from this one.
  return claim.found() && entry != nullptr && !claim.is_lost() &&
         EntryName::of(entry->file)->claims < EntryName::of(claim.file())->claims &&
         entry->card.follows(*claim.found());
}

void Library::remove(const std::string& id) {
  post([this, id] {
    written_folder_.remove(id);
    std::filesystem::remove(ticket_file(id));
  });
}

void Library::spare(std::vector<std::string> ids) {
  post([this, ids = std::move(ids)] { spared_ = ids; });
}

void Library::post(std::function<void()> job) {
  if (folder_.empty()) return;
  writer_.post([this, job = std::move(job)] {
    inbox_.attempt(job);
    ++changes_;
  });
}

void Library::wait_for(const std::function<void()>& job) {
  std::exception_ptr error;
  bool is_done = false;
  Wakeup wakeup;
  writer_.post([&] {
    error = error_of(job);
    const std::lock_guard lock(mutex_);
    is_done = true;
    wakeup.notify_one();
  });
  std::unique_lock lock(mutex_);
  wakeup.wait(lock, [&] { return is_done; });
  if (error) std::rethrow_exception(error);
}

std::vector<LibraryEntry> Library::saved_entries() {
  std::vector<LibraryEntry> entries;
  wait_for([&] { entries = written_folder_.entries(); });
  return entries;
}

std::shared_ptr<LibraryClaim> Library::claim_new(const std::string& id) const {
  auto claim = std::make_shared<LibraryClaim>();
  claim->id_ = id;
  claim->file_ = folder_ / EntryName{id, 0, new_library_id()}.file_name();
  return claim;
}

std::shared_ptr<LibraryClaim> Library::claim(const std::string& id) {
  std::shared_ptr claim = claim_new(id);
  wait_for([&] {
    const std::vector entries = written_folder_.entries();
    const auto entry = std::ranges::find(entries, id, &LibraryEntry::id);
    if (entry == entries.end()) return;
    written_folder_.remove_needless_copies();
    claim->file_ =
        folder_ /
        EntryName{id, EntryName::of(entry->file)->claims + 1, new_library_id()}.file_name();
    // An entry on a disk that cannot be written must still open.
    std::error_code error;
    rename(entry->file, claim->file_, error);
    if (error) claim->file_ = entry->file;
    claim->found_ = claim->written_ = entry->card;
    claim->has_file_ = true;
  });
  return claim;
}

std::shared_ptr<LibraryClaim> Library::claim_existing(const std::string& id) {
  std::shared_ptr found = claim(id);
  if (found->found()) return found;
  throw BadInput(
      "That is not in this library. It has been deleted, or its address is from another device or "
      "browser. Copy as a link makes one that works anywhere.");
}

void Library::save(const std::shared_ptr<LibraryClaim>& claim, LibraryCard card,
                   LibraryClaim::Write write) {
  std::unique_lock lock(mutex_);
  if (std::exchange(claim->waiting_, std::pair(std::move(card), std::move(write)))) return;
  lock.unlock();
  post([this, claim] { this->write(*claim); });
}

void Library::keep_earlier_version(const std::shared_ptr<LibraryClaim>& claim, LibraryCard card,
                                   LibraryClaim::Write write) {
  post([this, claim, card = std::move(card), write = std::move(write)]() mutable {
    std::filesystem::path& file = claim->earlier_versions_[card.work];
    if (exists(file)) return;
    file = claim_new()->file();
    card.is_earlier_version = true;
    // The entry itself stays the latest, which Resume opens.
    card.date = (claim->written_ ? claim->written_->date : date_now()) - std::chrono::seconds(1);
    write_file(file, [&](const Sink& sink) {
      write_card(card, sink);
      write(sink);
    });
    inbox_.announce(card.kind == LibraryCard::Kind::Board
                        ? "That replaced later edits. The library keeps the board as it was, too."
                        : "That replaced later turns. The library keeps the game as it was, too.");
  });
}

void Library::write(LibraryClaim& claim) {
  std::unique_lock lock(mutex_);
  auto waiting = *std::exchange(claim.waiting_, std::nullopt);
  lock.unlock();
  LibraryCard& card = waiting.first;
  const bool is_new_work = !claim.written_ || claim.written_->work != card.work;
  const bool is_own_work =
      card.kind == LibraryCard::Kind::Game || card.kind == LibraryCard::Kind::Board;
  if (claim.is_lost() && !(is_new_work && is_own_work)) return;

  card.date = is_new_work ? date_now() : claim.written_->date;
  card.is_earlier_version = !is_new_work && claim.written_->is_earlier_version;
  card.author = is_new_work ? EntryName::of(claim.file_)->token : claim.written_->author;
  card.base = !is_new_work ? claim.written_->base : claim.found_ ? claim.found_->work : "";
  // Copies are told from the entry by their work, so those with none must go before it changes.
  if (is_new_work && claim.found_ && claim.written_->work == claim.found_->work)
    written_folder_.remove_needless_copies();
  try {
    create_directories(folder_);
    std::size_t bytes = 0;
    write_file(claim.file_, [&](const Sink& sink) {
      write_card(card, sink);
      waiting.second([&](std::string_view text) {
        bytes += text.size();
        sink(text);
      });
    });
    claim.bytes_ = bytes;
    // One that has been opened since has another name, and stays.
    if (const auto same = claim.earlier_versions_.extract(card.work))
      std::filesystem::remove(same.mapped());
    claim.written_ = std::move(card);
    claim.has_failed_ = false;
    if (!claim.has_file_.exchange(true)) written_folder_.remove_unused(spared_);
  } catch (const std::exception& error) {
    if (!claim.has_failed_.exchange(true))
      throw Failure(std::string(error.what()) +
                    "; the library cannot keep your work, so save it as a file");
  }
}

}  // namespace golad::viewer
