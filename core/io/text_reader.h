#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/io/embedded.h"
#include "core/io/utf8.h"
#include "core/io/zip.h"
#include "core/platform/work_context.h"

struct gzFile_s;

namespace golad {

/// Streams a text, compressed or not, from a file or from memory. What comes out is UTF-8, with no
/// byte-order mark, and with '\n' for every kind of line end.
class TextReader {
 public:
  static constexpr int kEnd = -1;
  /// How far `ahead` sees, and the longest line that `take_line` usually takes.
  static constexpr std::size_t kLookahead = 4096;

  /// Of a zip file, it reads one pattern. Throws `BadInput` if the file cannot be read.
  explicit TextReader(const std::filesystem::path& path);
  [[nodiscard]] static TextReader of_standard_input();
  /// `name` stands for the text in messages.
  TextReader(std::string name, std::string text);
  [[nodiscard]] static TextReader of_embedded(EmbeddedFiles files, const std::string& name) {
    return {name, std::string(find_embedded(files, name))};
  }

  /// A second reader, at the start, of a text that is held in memory, as a pipe's is.
  [[nodiscard]] TextReader copy() const;

  /// Starts again from the first character, and reports to `context` from there on.
  void rewind(WorkContext context = {});

  int peek() {
    return next_ < buffer_.size() || refill() ? static_cast<unsigned char>(buffer_[next_]) : kEnd;
  }

  /// Steps over the character that `peek` gave.
  void skip() { line_ += buffer_[next_++] == '\n' ? 1 : 0; }
  /// Steps over `count` of those that `ahead` gave.
  void skip(std::size_t count);
  /// The no-break spaces of web pages are blanks too.
  void skip_blanks();
  /// Steps over the rest of this line, however long, but not over its end.
  void skip_rest_of_line();
  /// Steps over blanks and blank lines.
  void skip_space();
  /// The same, and over lines that start with #.
  void skip_comments();
  /// Steps over comments, and says whether anything follows them.
  [[nodiscard]] bool has_more();
  /// `take_line`, after any comments. It is empty at the end of the text.
  std::string take_entry();
  /// Goes back to the first thing that is no comment, and gives what is `ahead` there.
  [[nodiscard]] std::string_view opening();

  /// What comes next, left unread.
  [[nodiscard]] std::string_view ahead();
  /// The rest of this line, trimmed. It fails if that is longer than `most`, except that a comment
  /// is cut short. Messages name this line until the reader moves on.
  std::string take_line(std::size_t most = kLookahead);

  /// Long work on what has been read calls this, so that whoever waits can stop it.
  void report_progress() const { context_.report(1); }

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Where the file lies. It is empty for a text that came from no file.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  /// What else its zip file holds, if it came from one. The pattern's text is not in there.
  [[nodiscard]] const ZippedPattern& zipped() const { return zipped_; }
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

  TextReader() = default;
  /// `bytes` is the size of a regular file.
  void read_from(gzFile_s* file, std::optional<std::uintmax_t> bytes);

  std::string read_chunk();
  /// Adds the text of `chunk` to the buffer. An empty chunk is the end.
  void append(std::string_view chunk);
  bool refill();
  bool skip_web_blank();

  std::string name_;
  std::filesystem::path folder_;
  ZippedPattern zipped_;
  std::unique_ptr<gzFile_s, CloseFile> file_;
  std::uintmax_t file_bytes_ = 0;
  /// The whole text, where there is no file to go back to.
  std::string text_;
  std::size_t bytes_read_ = 0;

  WorkContext context_;
  Utf8Decoder decoder_;
  std::string buffer_;
  std::size_t next_ = 0;
  bool after_return_ = false;
  std::int64_t line_ = 1;
};

}  // namespace golad
