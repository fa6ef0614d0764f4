#include "core/io/text_reader.h"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/io/copied_text.h"
#include "core/io/text.h"
#include "core/platform/console.h"
#include "core/platform/system.h"

namespace golad {
namespace {

constexpr int kLastAscii = 0x7f;
constexpr std::size_t kChunkBytes = 1 << 16;
constexpr std::size_t kLongestPipe = std::size_t{1} << 30;
/// Our own files never pack tighter than 230 to 1, however empty their board.
constexpr z_off_t kTightestPacking = 300;
constexpr z_off_t kBytesAtAnyPacking = 20 << 20;

std::optional<std::uintmax_t> size_if_regular(const std::filesystem::path& path) {
  std::error_code error;
  const std::uintmax_t bytes = file_size(path, error);
  return error ? std::nullopt : std::optional(bytes);
}

void check_is_text(const std::string& name, std::string_view start) {
  if (start.starts_with("GOLAD checkpoint"))
    throw BadInput(name +
                   ": a checkpoint; give its run's own command again, with option `checkpoint`");
  if (start.find('\0') == std::string_view::npos) return;
  throw BadInput(name + ": not plain text; unpack it if it is an archive, or save it as UTF-8");
}

}  // namespace

void TextReader::CloseFile::operator()(gzFile_s* file) const { gzclose(file); }

TextReader::TextReader(const std::filesystem::path& path)
    : name_(path.string()), folder_(path.has_parent_path() ? path.parent_path() : ".") {
  if (std::optional zipped = read_zipped_pattern(path)) {
    zipped_ = std::move(*zipped);
    text_ = std::exchange(zipped_.pattern.text, {});
    rewind();
    return;
  }
  // Windows would say that permission is denied.
  if (std::error_code no; is_directory(path, no))
    throw BadInput(fmt::format("{}: {}", name_, std::strerror(EISDIR)));
  const std::optional bytes = size_if_regular(path);
  read_from(gzopen(name_.c_str(), "rbe"), bytes);
}

TextReader TextReader::of_standard_input() {
  TextReader text;
  text.name_ = "standard input";
  text.read_from(gzdopen(reopen_standard_input(), "rb"), std::nullopt);
  return text;
}

void TextReader::read_from(gzFile_s* file, std::optional<std::uintmax_t> bytes) {
  file_.reset(file);
  if (!file_) throw BadInput(fmt::format("{}: {}", name_, std::strerror(errno)));
  if (bytes) {
    file_bytes_ = *bytes;
  } else {
    // Patterns are read twice, and a pipe cannot be.
    for (std::string chunk; !(chunk = read_chunk()).empty(); text_ += chunk) {
      if (text_.size() >= kLongestPipe) throw BadInput(name_ + ": over 1 GiB; give it as a file");
    }
    file_.reset();
  }
  rewind();
}

TextReader::TextReader(std::string name, std::string text)
    : name_(std::move(name)), text_(std::move(text)) {
  rewind();
}

TextReader TextReader::copy() const {
  TextReader second(name_, text_);
  second.folder_ = folder_;
  second.zipped_ = zipped_;
  return second;
}

void TextReader::rewind(WorkContext context) {
  if (file_) gzrewind(file_.get());
  context_ = std::move(context);
  buffer_.clear();
  bytes_read_ = next_ = 0;
  after_return_ = false;
  line_ = 1;
  decoder_ = {};
  append(read_chunk());
  check_is_text(name_, std::string_view(buffer_).substr(0, kLookahead));
}

std::string TextReader::read_chunk() {
  give_way();
  if (!file_) {
    if (bytes_read_ == text_.size()) return "";
    context_.report(ratio(bytes_read_, text_.size()));
    std::string chunk = text_.substr(bytes_read_, kChunkBytes);
    bytes_read_ += chunk.size();
    return chunk;
  }
  std::string chunk(kChunkBytes, '\0');
  const int count = gzread(file_.get(), chunk.data(), kChunkBytes);
  int error = Z_OK;
  gzerror(file_.get(), &error);
  if (error != Z_OK) {
    throw BadInput(fmt::format(
        "{}: {}", name_,
        error == Z_ERRNO ? std::strerror(errno) : "the compressed data is damaged or cut short"));
  }
  chunk.resize(count);
  if (file_bytes_ == 0) return chunk;
  const z_off_t offset = gzoffset(file_.get());
  if (gztell(file_.get()) > std::max(kBytesAtAnyPacking, kTightestPacking * offset)) {
    throw BadInput(
        fmt::format("{}: it unpacks to over {} times its size; if that is right, "
                    "unpack it with gunzip first",
                    name_, kTightestPacking));
  }
  context_.report(ratio(offset, file_bytes_));
  return chunk;
}

void TextReader::append(std::string_view chunk) {
  const std::string text = at_place(name_, [&] { return decoder_.decode(chunk); });
  if (!after_return_ && text.find('\r') == std::string::npos) {
    buffer_ += text;
    return;
  }
  for (const char c : text) {
    if (!(after_return_ && c == '\n')) buffer_ += c == '\r' ? '\n' : c;
    after_return_ = c == '\r';
  }
}

bool TextReader::refill() {
  buffer_.erase(0, std::exchange(next_, 0));
  for (const std::size_t before = buffer_.size(); buffer_.size() == before;) {
    const std::string chunk = read_chunk();
    append(chunk);
    if (chunk.empty()) return buffer_.size() > before;
  }
  return true;
}

std::string_view TextReader::ahead() {
  if (buffer_.size() - next_ < kLookahead) refill();
  return std::string_view(buffer_).substr(next_, kLookahead);
}

void TextReader::skip(std::size_t count) {
  for (; count > 0; --count) skip();
}

bool TextReader::skip_web_blank() {
  const std::size_t length = web_blank_length(ahead());
  skip(length);
  return length > 0;
}

void TextReader::skip_blanks() {
  do {
    while (is_blank(peek())) skip();
  } while (peek() > kLastAscii && skip_web_blank());
}

void TextReader::skip_rest_of_line() {
  while (peek() != '\n' && peek() != kEnd) skip();
}

void TextReader::skip_space() {
  do {
    while (is_blank(peek()) || peek() == '\n') skip();
  } while (peek() > kLastAscii && skip_web_blank());
}

void TextReader::skip_comments() {
  for (skip_space(); peek() == '#'; skip_space()) take_line();
}

bool TextReader::has_more() {
  skip_comments();
  return peek() != kEnd;
}

std::string TextReader::take_entry() { return has_more() ? take_line() : ""; }

std::string_view TextReader::opening() {
  rewind();
  skip_comments();
  return ahead();
}

std::string TextReader::take_line(std::size_t most) {
  skip_blanks();
  const bool is_comment = peek() == '#' || peek() == '!';
  std::string line;
  for (int c = peek(); c != kEnd && c != '\n'; skip(), c = peek()) {
    if (line.size() < most) {
      line += static_cast<char>(c);
    } else if (!is_comment && !is_blank(c)) {
      fail(fmt::format("a line of over {} characters", with_commas(most)));
    }
  }
  return std::string(trimmed(line.size() < most ? line : whole_characters(line)));
}

std::string TextReader::place() const { return fmt::format("{}:{}", name_, line_); }

void TextReader::fail(std::string_view cause) const {
  throw BadInput(fmt::format("{}: {}", place(), cause));
}

void TextReader::fail_on_character(std::string_view expected) {
  fail(fmt::format("unexpected {}; {}", in_quotes(first_character(ahead())), expected));
}

}  // namespace golad
