#pragma once

#include <filesystem>
#include <map>

#include "core/platform/folders.h"
#include "viewer/ui/state/library_card.h"

namespace golad::viewer {

/// The name of an entry's file: ID.CLAIMS.TOKEN.entry. A viewer that opens an entry renames its
/// file, and writes under the new name alone. So no viewer overwrites another's work, even in
/// browser tabs, which have no lock to share. One that has not noticed the renaming makes a second
/// file, which is listed as a copy.
struct EntryName {
  std::string id;
  std::uint64_t claims = 0;
  std::string token;

  [[nodiscard]] static std::optional<EntryName> of(const std::filesystem::path& file);
  [[nodiscard]] std::string file_name() const;
};

struct LibraryEntry {
  /// A copy goes by its file's token.
  std::string id;
  std::filesystem::path file;
  LibraryCard card;
  bool is_copy = false;
  bool is_readable = true;
};

/// Sixteen random hex digits.
[[nodiscard]] std::string new_library_id();

/// The library's files, which other viewers may change at any moment. One thread uses it at a time.
class LibraryFolder {
 public:
  explicit LibraryFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// The latest work comes first. A file with no work that another of its id lacks is left out.
  [[nodiscard]] std::vector<LibraryEntry> entries();
  void remove_needless_copies();
  /// Removes all but the latest untouched entries and those of the `spared` ids, and starts that no
  /// entry names.
  void remove_unused(const std::vector<std::string>& spared);
  /// With the entry's start, unless another has it too.
  void remove(const std::string& id);

 private:
  struct KnownCard {
    FileStamp written;
    /// Nothing if the file is damaged.
    std::optional<LibraryCard> card;
  };

  [[nodiscard]] const std::optional<LibraryCard>& card_in(const std::filesystem::path& file,
                                                          FileStamp written);

  std::filesystem::path folder_;
  std::map<std::filesystem::path, KnownCard> cards_;
  /// The files that the last `entries` left out.
  std::vector<std::filesystem::path> needless_;
};

}  // namespace golad::viewer
