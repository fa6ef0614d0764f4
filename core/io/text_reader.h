#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.h"

struct gzFile_s;

namespace golad {

/// Streams a text, compressed or not, from a file or from memory. It drops a byte-order mark, and
/// every kind of line end comes out as '\n'.
class TextReader {
 public:
  static constexpr int kEnd = -1;
  /// How far `ahead` sees, and the longest line that `take_line` usually takes.
  static constexpr std::size_t kLookahead = 4096;

  /// Throws `BadInput` if the file cannot be read.
  explicit TextReader(const std::filesystem::path& path);
  [[nodiscard]] static TextReader of_standard_input();
  /// `name` stands for the text in messages.
  TextReader(std::string name, std::string text);

  /// At its start, of one that is held in memory, as a pipe is.
  [[nodiscard]] TextReader copy() const;

  /// Starts again from the first character, and reports to `progress` from there on.
  void rewind(Progress progress = ignore_progress);

  int peek() {
    return next_ < buffer_.size() || refill() ? static_cast<unsigned char>(buffer_[next_]) : kEnd;
  }

  /// Steps over the character that `peek` gave.
  void skip() { line_ += buffer_[next_++] == '\n' ? 1 : 0; }
  /// Steps over `count` of those that `ahead` gave.
  void skip(std::size_t count);
  /// The no-break spaces of web pages are blanks too.
  void skip_blanks();
  /// Steps over blanks and blank lines.
  void skip_space();
  /// The same, and over lines that start with #.
  void skip_comments();

  /// What comes next, left unread.
  [[nodiscard]] std::string_view ahead();
  /// The rest of this line, trimmed. It fails if that is longer than `most`, except that a comment
  /// is cut short. Messages name this line until the reader moves on.
  std::string take_line(std::size_t most = kLookahead);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// "glider.rle:3".
  [[nodiscard]] std::string place() const;
  /// Throws `BadInput`, with the place in front of `cause`.
  [[noreturn]] void fail(std::string_view cause) const;
  /// Fails on the character that `peek` gave.
  [[noreturn]] void fail_on_character(std::string_view expected);

 private:
  struct CloseFile {
    void operator()(gzFile_s* file) const;
  };

  TextReader(std::string name, std::optional<std::uintmax_t> bytes,
             const std::function<gzFile_s*()>& open);

  std::string read_chunk();
  bool refill();
  bool skip_web_blank();

  std::string name_;
  std::unique_ptr<gzFile_s, CloseFile> file_;
  std::uintmax_t file_bytes_ = 0;
  /// The whole text, where there is no file to go back to.
  std::vector<std::string> chunks_;
  std::size_t chunks_read_ = 0;

  Progress progress_ = ignore_progress;
  std::string buffer_;
  std::size_t next_ = 0;
  bool after_return_ = false;
  std::int64_t line_ = 1;
};

}  // namespace golad
