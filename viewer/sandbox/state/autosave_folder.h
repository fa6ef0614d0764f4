#pragma once

#include <filesystem>
#include <memory>

#include "core/platform/folders.h"
#include "core/platform/work_context.h"
#include "core/universe/pattern.h"

namespace golad::viewer {

/// A folder that keeps one unsaved board as an RLE file. It is locked while this lives, and a crash
/// unlocks it too, so no viewer takes that of another which still runs.
class AutosaveFolder {
 public:
  /// A new one in `root`. Throws `Failure`.
  [[nodiscard]] static std::shared_ptr<AutosaveFolder> make(const std::filesystem::path& root);
  /// The one with the latest board, among those that no viewer has, or null. Those with no board
  /// are removed.
  [[nodiscard]] static std::shared_ptr<AutosaveFolder> find_abandoned(
      const std::filesystem::path& root);

  explicit AutosaveFolder(std::filesystem::path folder);

  /// Empty if there is none.
  [[nodiscard]] std::filesystem::path board_file() const;
  /// In place of the board that it has, and under that one's name.
  void keep(const PatternView& board, const std::string& name, const WorkContext& context) const;
  void remove() const;

 private:
  std::filesystem::path folder_;
  FolderClaim claim_;
};

}  // namespace golad::viewer
