#pragma once

#include <filesystem>

#include "core/formats/built_in_patterns.h"
#include "core/picture/picture.h"
#include "viewer/ui/state/worker_thread.h"

namespace golad::viewer {

/// A small picture of cells has at most so many texels a side.
inline constexpr std::int64_t kThumbnailSide = 80;

/// The patterns to choose from: those that are built in, or the files in a folder and below it.
/// Folders and files are read on a thread of its own, and files only when they are looked at.
class PatternLibrary {
 public:
  /// What reading a pattern has shown.
  struct Preview {
    /// Empty if it could not be read, or not quickly.
    Picture picture;
    /// Its size and rule, or the trouble.
    std::string facts;
    bool can_open = true;
  };

  struct Entry {
    std::string title;
    std::string description;
    /// One of the two.
    const BuiltInPattern* built_in = nullptr;
    std::filesystem::path file = {};
    std::shared_ptr<const Preview> preview = {};
    bool is_asked_for = false;

    [[nodiscard]] TextReader open() const {
      return built_in != nullptr ? built_in->open() : TextReader(file);
    }
  };

  explicit PatternLibrary(Inbox& inbox);

  /// Empty if Golly is not installed.
  [[nodiscard]] const std::filesystem::path& golly_folder() const { return golly_folder_; }
  /// Empty for the built-in ones.
  void browse(const std::filesystem::path& folder);
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] bool shows_golly() const { return !folder_.empty() && folder_ == golly_folder_; }
  [[nodiscard]] bool is_listing() const { return is_listing_; }
  /// Keeps those that have all these words in their title or description, in English or as shown.
  void search(std::string_view words);

  [[nodiscard]] std::size_t count() const { return matches_.size(); }
  /// Has its preview made, if the thread has time.
  [[nodiscard]] const Entry& look_at(std::size_t match, const Palette& palette);
  [[nodiscard]] bool at_rest() const { return worker_.at_rest(); }

 private:
  void show(std::vector<Entry> entries);

  Inbox& inbox_;
  std::filesystem::path golly_folder_;
  std::filesystem::path folder_;
  bool is_listing_ = false;
  std::vector<Entry> entries_;
  std::string words_;
  std::vector<std::size_t> matches_;
  Palette palette_ = kStandardPalette;
  WorkerThread worker_;
  /// Renewed when the entries, and all work on them, are no longer wanted.
  JobStop entries_stop_;
};

}  // namespace golad::viewer
