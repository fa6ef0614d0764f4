#include "core/solver/retrograde/table_file.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <cctype>
#include <fstream>

#include "core/io/packing.h"
#include "core/io/text.h"

namespace golad::solver {
namespace {

constexpr std::string_view kSignature = "GOLAD table ";
/// Raise it when the layout changes, or the keys of any game.
constexpr int kVersion = 1;
constexpr std::size_t kBlockEntries = 2048;
constexpr std::size_t kBlocksAtOnce = 16;
constexpr std::size_t kLongestNumber = 10;
constexpr std::size_t kChecksumLength = 16;
constexpr std::size_t kLongestName = 48;

constexpr std::array kCounts{&PositionCounts::finals, &PositionCounts::wins,
                             &PositionCounts::losses, &PositionCounts::draws,
                             &PositionCounts::longest_win};

std::string first_line() { return fmt::format("{}{}\n", kSignature, kVersion); }
std::string hex(std::uint64_t hash) { return fmt::format("{:016x}", hash); }
std::string checksum_of(std::string_view bytes) {
  return hex(XXH3_64bits(bytes.data(), bytes.size()));
}

/// Seven bits to a byte, the low ones first. A set top bit says that more follow.
void append_number(std::string& bytes, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
  bytes += static_cast<char>(number);
}

std::uint64_t take_number(std::string_view& bytes) {
  std::uint64_t number = 0;
  for (int shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<std::uint8_t>(bytes[0]);
    bytes.remove_prefix(1);
    number |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return number;
  }
  throw UnfitTable("a number in it is cut short");
}

std::uint64_t code_of(Score score) {
  return score.is_draw() ? 0 : 2 * score.plies() + (score.value() == GameValue::Win ? 1 : 2);
}

Score score_of_code(std::uint64_t code) {
  if (code > code_of(Score::loss_in(Score::kMostPlies))) throw UnfitTable("a score is impossible");
  const auto plies = static_cast<int>((code - 1) / 2);
  return code == 0 ? Score() : code % 2 == 1 ? Score::win_in(plies) : Score::loss_in(plies);
}

struct PackedBlock {
  Key first_key = 0;
  std::string bytes;
};

PackedBlock block_from(const OpenTable& table, std::size_t first) {
  const Keys keys = table.keys().keys_in(first, std::min(first + kBlockEntries, table.size()));
  std::string plain;
  for (std::size_t at = 1; at < keys.size(); ++at) append_number(plain, keys[at] - keys[at - 1]);
  for (std::size_t at = 0; at < keys.size(); ++at)
    append_number(plain, code_of(table.at(first + at)));
  return {keys[0], pack(std::as_bytes(std::span(plain)))};
}

}  // namespace

std::string table_file_name(std::string_view subject) {
  std::string name;
  for (const char letter :
       lowercase(subject.substr(0, subject.find(';')).substr(0, kLongestName))) {
    const bool plain = std::isalnum(static_cast<unsigned char>(letter)) != 0;
    if (plain || !name.ends_with('-')) name += plain ? letter : '-';
  }
  return fmt::format("{}{}{}.table", name, name.ends_with('-') ? "" : "-", checksum_of(subject));
}

void write_table(const OpenTable& table, std::string_view subject, const Resources& resources,
                 const Sink& sink) {
  std::vector<PackedBlock> blocks(chunk_count(table.size(), kBlockEntries));
  for_each_chunk(blocks.size(), kBlocksAtOnce, resources, [&](Chunk chunk) {
    for (std::size_t block = chunk.first; block < chunk.last; ++block) {
      blocks[block] = block_from(table, block * kBlockEntries);
    }
  });

  std::string head = fmt::format("{}{}\n", first_line(), subject);
  const PositionCounts counts = table.counts();
  for (const auto count : kCounts) append_number(head, counts.*count);
  for (const PackedBlock& block : blocks) {
    append_number(head, block.first_key);
    append_number(head, block.bytes.size());
  }

  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> hash(XXH3_createState(),
                                                                      XXH3_freeState);
  if (XXH3_64bits_reset(hash.get()) != XXH_OK) throw std::bad_alloc();
  const auto send = [&](std::string_view bytes) {
    XXH3_64bits_update(hash.get(), bytes.data(), bytes.size());
    sink(bytes);
  };
  send(head);
  for (const PackedBlock& block : blocks) send(block.bytes);
  sink(hex(XXH3_64bits_digest(hash.get())));
}

PackedTable::PackedTable(const std::filesystem::path& path, std::string_view subject,
                         const Resources& resources) {
  std::error_code error;
  const std::size_t size = std::filesystem::file_size(path, error);
  if (error) throw UnfitTable("it cannot be read: " + error.message());
  std::ifstream file(path, std::ios::binary);
  if (!file) throw UnfitTable("it cannot be opened");

  // Before the whole file, which might be anything and of any size.
  std::string begins(first_line().size(), '\0');
  file.read(begins.data(), std::ssize(begins));
  if (!begins.starts_with(kSignature)) throw UnfitTable("it is damaged, or no table at all");
  if (begins != first_line()) throw UnfitTable("it is of another version of the format");

  MemoryBudget(resources).take(size);
  memory_ = allocate_words(size / sizeof(std::uint64_t) + 1);
  char* const bytes = reinterpret_cast<char*>(memory_.get());
  file.seekg(0).read(bytes, static_cast<std::streamsize>(size));
  const std::string_view whole(bytes, file.gcount());
  const std::string_view body =
      whole.substr(0, std::max(whole.size(), kChecksumLength) - kChecksumLength);
  if (whole.substr(body.size()) != checksum_of(body)) {
    throw UnfitTable("it is damaged: its checksum is wrong");
  }
  const std::string head = fmt::format("{}{}\n", begins, subject);
  if (!body.starts_with(head)) throw UnfitTable("it is of another game");
  read_index(body.substr(head.size()));
}

void PackedTable::read_index(std::string_view rest) {
  for (const auto count : kCounts) counts_.*count = take_number(rest);
  std::vector<std::size_t> sizes;
  for (std::uint64_t first = 0; first < counts_.open(); first += kBlockEntries) {
    first_keys_.push_back(take_number(rest));
    sizes.push_back(take_number(rest));
  }
  for (const std::size_t size : sizes) {
    if (size > rest.size()) throw UnfitTable("a block of it is cut short");
    blocks_.push_back(rest.substr(0, size));
    rest.remove_prefix(size);
  }
}

PackedTable::Entries PackedTable::entries_of(std::size_t block) const {
  std::array<char, 2 * kBlockEntries * kLongestNumber> room;
  const std::optional size = unpack(blocks_[block], std::as_writable_bytes(std::span(room)));
  if (!size) throw UnfitTable("a block of it cannot be unpacked");
  std::string_view plain(room.data(), *size);
  const std::size_t count =
      std::min<std::uint64_t>(kBlockEntries, counts_.open() - block * kBlockEntries);
  Entries entries{Keys(count, first_keys_[block]), std::vector<Score>(count)};
  for (std::size_t at = 1; at < count; ++at) {
    entries.keys[at] = entries.keys[at - 1] + take_number(plain);
  }
  for (Score& score : entries.scores) score = score_of_code(take_number(plain));
  return entries;
}

std::optional<Score> PackedTable::find(Key key) const {
  const auto after = std::ranges::upper_bound(first_keys_, key);
  if (after == first_keys_.begin()) return std::nullopt;
  const Entries entries = entries_of(after - first_keys_.begin() - 1);
  const auto found = std::ranges::lower_bound(entries.keys, key);
  if (found == entries.keys.end() || *found != key) return std::nullopt;
  return entries.scores[found - entries.keys.begin()];
}

std::unique_ptr<OpenTable> PackedTable::unpacked(const Graph& graph,
                                                 const Resources& resources) const {
  MemoryBudget budget(resources);
  std::unique_ptr keys = make_key_set(graph, resources.threads, budget);
  const Key key_count = graph.key_count().value_or(std::numeric_limits<Key>::max());
  for_each_chunk(blocks_.size(), 1, resources.part(0, 0.5), [&](Chunk chunk) {
    const Keys some = entries_of(chunk.first).keys;
    if (std::ranges::max(some) >= key_count) throw UnfitTable("a key in it is impossible");
    keys->add(some, {}, chunk.thread);
  });
  keys->seal_without_expanding(budget);
  if (keys->open_count() != counts_.open()) throw UnfitTable("it has some key twice");

  auto table = std::make_unique<OpenTable>(std::move(keys), counts_.finals, budget);
  for_each_chunk(blocks_.size(), 1, resources.part(0.5, 1), [&](Chunk chunk) {
    std::size_t slot = chunk.first * kBlockEntries;
    for (const Score score : entries_of(chunk.first).scores) table->bits()[slot++] = score.bits();
  });
  return table;
}

}  // namespace golad::solver
