#include "core/io/zip.h"

#include <fmt/core.h>
#include <unzip.h>
#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <memory>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/io/utf8.h"
#include "core/platform/system.h"

namespace golad {

namespace {

/// Of all that is unpacked from one archive.
constexpr std::size_t kMostUnzippedBytes = std::size_t{256} << 20;
constexpr std::size_t kMostZipMembers = 20'000;

bool has_any_ending(std::string_view name, std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(endings, [&](auto ending) { return has_ending(name, ending); });
}

bool starts_as_zip(const std::filesystem::path& path) {
  std::array<char, 4> start{};
  std::ifstream(path, std::ios::binary).read(start.data(), start.size());
  const std::string_view mark(start.data(), start.size());
  return mark == "PK\3\4" || mark == "PK\5\6";
}

class ZipReader {
 public:
  explicit ZipReader(const std::filesystem::path& path)
      : name_(path.string()), zip_(unzOpen64(name_.c_str()), unzClose) {
    if (!zip_) refuse_damage();
  }

  /// Of the files, without those that macOS and editors hide in an archive.
  std::vector<std::string> names() {
    std::vector<std::string> names;
    std::size_t seen = 0;
    for (int status = unzGoToFirstFile(zip_.get()); status == UNZ_OK;
         status = unzGoToNextFile(zip_.get())) {
      if (++seen > kMostZipMembers) throw BadInput(name_ + ": it holds over 20,000 files");
      std::array<char, 1024> name{};
      if (unzGetCurrentFileInfo64(zip_.get(), nullptr, name.data(), name.size() - 1, nullptr, 0,
                                  nullptr, 0) != UNZ_OK)
        refuse_damage();
      const std::string text = Utf8Decoder().decode_whole(name.data());
      const std::string last = std::filesystem::path(text).filename().string();
      if (last.empty() || last.starts_with('.')) continue;
      unzGetFilePos64(zip_.get(), &places_[names.emplace_back(text)]);
    }
    return names;
  }

  /// `name` is one of `names`.
  ZipMember read(const std::string& name) {
    unz_file_info64 info{};
    if (unzGoToFilePos64(zip_.get(), &places_.at(name)) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip_.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
      refuse_damage();
    const bool is_encrypted = (info.flag & 1) != 0;
    if (is_encrypted || unzOpenCurrentFile(zip_.get()) != UNZ_OK)
      throw BadInput(name_ + ": it has a password, or an unusual compression; unpack it first");
    if (info.uncompressed_size > bytes_left_)
      throw BadInput(name_ + ": it unpacks to over 256 MiB; unpack it first");
    bytes_left_ -= info.uncompressed_size;

    ZipMember member{name, {}};
    std::array<char, 1 << 14> chunk{};
    int count = 0;
    for (; (count = unzReadCurrentFile(zip_.get(), chunk.data(), chunk.size())) > 0; give_way())
      member.text.append(chunk.data(), count);
    if (unzCloseCurrentFile(zip_.get()) != UNZ_OK || count < 0 ||
        member.text.size() != info.uncompressed_size)
      refuse_damage();
    return member;
  }

 private:
  [[noreturn]] void refuse_damage() const {
    throw BadInput(name_ + ": the zip file is damaged or cut short");
  }

  std::string name_;
  std::unique_ptr<void, int (*)(unzFile)> zip_;
  std::map<std::string, unz64_file_pos> places_;
  std::size_t bytes_left_ = kMostUnzippedBytes;
};

/// Those that may be patterns, with the likeliest to be meant first.
std::vector<std::string> patterns_among(std::vector<std::string> names,
                                        const std::filesystem::path& archive) {
  const auto is_plain = [](const std::string& name) {
    return has_any_ending(name, {".rle", ".mc", ".cells", ".lif", ".life", ".mcl", ".sandbox"});
  };
  const bool has_plain = std::ranges::any_of(names, is_plain);
  std::erase_if(names, [&](const std::string& name) {
    return has_plain ? !is_plain(name) : std::filesystem::path(name).has_extension();
  });
  std::stable_partition(names.begin(), names.end(), [&](const std::filesystem::path& name) {
    return lowercase(name.stem().string()) == lowercase(archive.stem().string());
  });
  return names;
}

}  // namespace

bool names_rule_file(std::string_view name) {
  return has_any_ending(name, {".rule", ".table", ".tree"});
}

std::optional<ZippedPattern> read_zipped_pattern(const std::filesystem::path& path) {
  std::filesystem::path archive = path;
  std::error_code absent;
  while (!(archive.has_filename() && exists(archive, absent)) && archive.has_relative_path())
    archive = archive.parent_path();
  if (!is_regular_file(archive, absent) || !starts_as_zip(archive)) return std::nullopt;

  ZipReader zip(archive);
  const std::vector names = zip.names();
  ZippedPattern zipped;
  std::string wanted = path.lexically_relative(archive).generic_string();
  if (wanted == ".") {
    zipped.others = patterns_among(names, archive);
    if (zipped.others.empty())
      throw BadInput(path.string() + ": the zip file holds no pattern; " +
                     (std::ranges::any_of(names, names_rule_file)
                          ? "unpack its rule files to use them"
                          : "scripts are not run"));
    wanted = zipped.others.front();
    zipped.others.erase(zipped.others.begin());
  } else if (std::ranges::count(names, wanted) == 0) {
    throw BadInput(fmt::format("{}: the zip file has no {}", archive.string(), in_quotes(wanted)));
  }
  zipped.pattern = zip.read(wanted);
  for (const std::string& name : names) {
    if (names_rule_file(name)) zipped.rules.push_back(zip.read(name));
  }
  return zipped;
}

}  // namespace golad
