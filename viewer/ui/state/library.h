#pragma once

#include <atomic>
#include <memory>

#include "viewer/ui/state/library_folder.h"
#include "viewer/ui/state/worker_thread.h"

namespace golad::viewer {

/// One viewer's right to write an entry of the library, until another opens it. Any thread may ask.
class LibraryClaim {
 public:
  using Write = std::function<void(const Sink&)>;

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  /// The card that the entry had when it was claimed, or nothing for a new entry.
  [[nodiscard]] const std::optional<LibraryCard>& found() const { return found_; }
  /// Whether another viewer has opened or deleted the entry.
  [[nodiscard]] bool is_lost() const;
  /// Whether the last save failed.
  [[nodiscard]] bool has_failed() const { return has_failed_; }
  /// Of the text that was last saved, without the card.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  friend class Library;

  std::string id_;
  std::filesystem::path file_;
  std::optional<LibraryCard> found_;
  std::atomic<bool> has_file_ = false;
  mutable std::atomic<bool> is_lost_ = false;
  std::atomic<bool> has_failed_ = false;
  std::atomic<std::size_t> bytes_ = 0;
  /// The latest save that waits, under the library's mutex.
  std::optional<std::pair<LibraryCard, Write>> waiting_;
  // The writing thread's own.
  std::optional<LibraryCard> written_;
  /// The files of the earlier versions that were kept under this claim, by their work.
  std::map<std::string, std::filesystem::path> earlier_versions_;
};

/// Every game and board that the user has opened, each in one place and saved as it changes. It
/// writes on a thread of its own. docs/library.md has the design.
class Library {
 public:
  /// With an empty folder, nothing is kept.
  Library(const std::filesystem::path& state_folder, Inbox& inbox);

  // For the window's thread.
  /// The latest work comes first. Other viewers' changes show within a moment.
  [[nodiscard]] const std::vector<LibraryEntry>& entries();
  /// One of those, or null.
  [[nodiscard]] const LibraryEntry* find(const std::string& id);
  void forget_entries() { listed_changes_.reset(); }
  /// Whether the viewer that had the entry before has added work since, and this one has added
  /// none.
  [[nodiscard]] bool is_behind(const LibraryClaim& claim);
  /// With its ticket, if it is a game on a server.
  void remove(const std::string& id);
  /// These entries stay, even if they are untouched and old. They take the place of those before.
  void spare(std::vector<std::string> ids);

  // For other threads, since they wait until all earlier saves are on disk.
  /// Takes the entry from any viewer that has it open. If there is none, the claim is to a new one.
  [[nodiscard]] std::shared_ptr<LibraryClaim> claim(const std::string& id);
  /// The same, but throws `BadInput` if there is no such entry.
  [[nodiscard]] std::shared_ptr<LibraryClaim> claim_existing(const std::string& id);
  [[nodiscard]] std::vector<LibraryEntry> saved_entries();
  void wait_for_saves() {
    wait_for([] {});
  }

  // For any thread.
  [[nodiscard]] std::shared_ptr<LibraryClaim> claim_new(
      const std::string& id = new_library_id()) const;
  /// Of the saves that pile up, only the latest is written. After the claim is lost, only new work
  /// is, and as a copy.
  void save(const std::shared_ptr<LibraryClaim>& claim, LibraryCard card,
            LibraryClaim::Write write);
  /// Makes an entry of what was last saved under `claim`, since the next save replaces some of its
  /// work, and tells the user. That entry goes again if the claim comes back to the same work.
  void keep_earlier_version(const std::shared_ptr<LibraryClaim>& claim, LibraryCard card,
                            LibraryClaim::Write write);
  /// Does `job` on the writing thread, after all earlier saves.
  void post(std::function<void()> job);
  /// Whether all saves are on disk.
  [[nodiscard]] bool at_rest() const { return writer_.at_rest(); }

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  /// Where a board's start is, by the name on its card.
  [[nodiscard]] std::filesystem::path start_file(const std::filesystem::path& name) const {
    return folder_ / "starts" / name.filename();
  }
  /// Where the ticket to a game on a server is, by its entry's id.
  [[nodiscard]] std::filesystem::path ticket_file(const std::string& id) const {
    return folder_.parent_path() / "links" / std::filesystem::path(id + ".link").filename();
  }

 private:
  void write(LibraryClaim& claim);
  /// Runs `job` on the writing thread, waits for it, and throws what it throws.
  void wait_for(const std::function<void()>& job);

  const std::filesystem::path folder_;
  Inbox& inbox_;
  std::mutex mutex_;
  /// Counts the jobs that the writing thread has done.
  std::atomic<int> changes_ = 0;

  // The window's own.
  LibraryFolder listed_folder_{folder_};
  std::vector<LibraryEntry> entries_;
  std::optional<int> listed_changes_;
  Stopwatch since_listed_;

  // The writing thread's own.
  LibraryFolder written_folder_{folder_};
  std::vector<std::string> spared_;
  WorkerThread writer_{inbox_};
};

}  // namespace golad::viewer
