#include "core/formats/checkpoint.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "core/base/error.h"
#include "core/board/bands.h"
#include "core/board/checksum.h"
#include "core/formats/open.h"
#include "core/formats/writers.h"
#include "core/io/packing.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"

namespace golad {
namespace {

constexpr std::string_view kCheckpointTag = "GOLAD checkpoint ";
constexpr int kVersion = 4;
constexpr std::int64_t kMostBandCells = std::int64_t{1} << 28;

/// The words of the rows, with none of the padding that a board has between them.
std::vector<std::uint64_t> words_of(const Board& rows) {
  std::vector<std::uint64_t> words;
  for (std::int64_t y = 0; y < rows.height(); ++y) {
    words.insert(words.end(), rows.row(y, 0), rows.row(y, rows.planes()));
  }
  return words;
}

/// Two tables may have one name, so the start's checksum takes in what the table says.
RunStart with_table(RunStart start, const Rule& rule) {
  if (rule.table != nullptr)
    start.checksum += XXH3_64bits(rule.table->source.data(), rule.table->source.size());
  return start;
}

class CheckpointReader {
 public:
  explicit CheckpointReader(const std::filesystem::path& path)
      : name_(path.string()), file_(path, std::ios::binary) {
    if (!file_) fail(std::strerror(errno));
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw BadInput(fmt::format("{}: {}", name_, cause));
  }

  [[noreturn]] void refuse_damage() const {
    fail("the checkpoint is damaged; remove it to start again");
  }

  void require(bool is_sound) const {
    if (!is_sound) refuse_damage();
  }

  std::string line() {
    std::array<char, TextReader::kLookahead> text{};
    file_.getline(text.data(), text.size());
    return text.data();
  }

  /// The numbers on a line that starts with `keyword`.
  template <std::size_t kCount>
  std::array<std::uint64_t, kCount> numbers(std::string_view keyword) {
    const std::string text = line();
    const std::vector words = split(text);
    require(words.size() == kCount + 1 && words[0] == keyword);
    std::array<std::uint64_t, kCount> numbers{};
    for (std::size_t index = 0; index < kCount; ++index) {
      const std::optional number = parse_number<std::uint64_t>(words[index + 1]);
      require(number.has_value());
      numbers[index] = *number;
    }
    return numbers;
  }

  CheckpointHeading heading() {
    CheckpointHeading heading;
    const std::string first = line();
    const int version = first.starts_with(kCheckpointTag)
                            ? parse_number<int>(first.substr(kCheckpointTag.size())).value_or(0)
                            : 0;
    if (version < 1 || version > kVersion)
      fail("this is not a checkpoint that this version can read");
    const std::string run = line();
    const std::vector words = split(run);
    require(words.size() == 5 && words[0] == "run" && words[2] == "from");
    heading.rule_text = words[1];
    // A table's name is not looked up, since the run has its table.
    heading.rule = at_place(name_, [&] {
      return with_suffix_of(words[1], spelled_rule(words[1]).value_or(RuleText{}));
    });
    if (version < 4)
      heading.rule.rule = with_literal_b0(heading.rule.rule, heading.rule.colors.value_or(1));
    const std::optional from = parse_number<std::uint64_t>(words[3]);
    const std::optional checksum = parse_number<std::uint64_t>(words[4], 16);
    require(from && checksum);
    heading.start.checksum = *checksum;
    heading.start.generation = Generation(*from);
    heading.generation = Generation(numbers<1>("generation")[0]);
    if (file_.peek() == 'e') heading.touched_edge = Generation(numbers<1>("edge")[0]);
    return heading;
  }

  Board band(Size most, Kinds kinds) {
    const auto [rows, bytes] = numbers<2>("rows");
    require(rows > 0 && rows <= static_cast<std::uint64_t>(
                                    std::min(most.height, ceil_div(kMostBandCells, most.width))));
    Board band({most.width, static_cast<std::int64_t>(rows)}, kinds);
    const std::int64_t row_words = band.words_per_row() * band.planes();
    std::vector<std::uint64_t> words(rows * row_words);
    const std::size_t size = words.size() * sizeof words[0];
    require(bytes <= largest_packed_size(size));
    std::string packed(bytes, '\0');
    require(file_.read(packed.data(), static_cast<std::streamsize>(bytes)) &&
            unpack(packed, std::as_writable_bytes(std::span(words))) == size);
    for (std::int64_t y = 0; y < band.height(); ++y) {
      for (int plane = 0; plane < band.planes(); ++plane) {
        copy_bits(band.row(y, plane), 0, &words[y * row_words + plane * band.words_per_row()], 0,
                  band.width());
      }
    }
    return band;
  }

  /// All that is left of the file.
  Tree tree(int colors, const Rule& rule) {
    BoardOptions options;
    options.edges = Edges::None;
    options.colors = colors;
    if (rule.table != nullptr) options.rule = RuleText{rule, {}, {}};
    std::string rest(std::istreambuf_iterator<char>(file_), {});
    try {
      return open_pattern({name_, std::move(rest)}, options).cells().to_tree();
    } catch (const BadInput&) {
      refuse_damage();
    }
  }

 private:
  std::string name_;
  std::ifstream file_;
};

}  // namespace

void save_checkpoint(const std::filesystem::path& path, RunStart start, const PatternView& pattern,
                     std::optional<Generation> touched_edge) {
  write_file(path, [&](const Sink& sink) {
    const std::uint64_t generation = pattern.generation().number();
    sink(fmt::format("{}{}\nrun {} from {} {:016x}\ngeneration {}\n", kCheckpointTag, kVersion,
                     rule_with_grid(pattern.shape()), start.generation.number(),
                     with_table(start, pattern.automaton().rule).checksum, generation));
    if (pattern.is_plane()) {
      sink(fmt::format("sum {}\n", generation + pattern.checksum()));
      return write_macrocell(Pattern(pattern.cells().to_tree(), pattern.automaton().rule), sink);
    }
    if (touched_edge) sink(fmt::format("edge {}\n", touched_edge->number()));
    std::uint64_t sum = generation + touched_edge.value_or(Generation{}).number();
    for_each_band(pattern, pattern.bounds(), 1, [&](const Board& rows, std::int64_t top) {
      const std::vector words = words_of(rows);
      const std::string packed = pack(std::as_bytes(std::span(words)));
      sink(fmt::format("rows {} {}\n", rows.height(), packed.size()));
      sink(packed);
      sum += checksum_of_rows(rows, top);
    });
    sink(fmt::format("end {}\n", sum));
  });
}

CheckpointHeading heading_of_checkpoint(const std::filesystem::path& path) {
  return CheckpointReader(path).heading();
}

std::optional<Generation> restore_checkpoint(const std::filesystem::path& path, RunStart start,
                                             Universe& universe) {
  CheckpointReader reader(path);
  const CheckpointHeading saved = reader.heading();
  const Generation generation = saved.generation;
  const std::optional touched_edge = saved.touched_edge;
  const Rule rule = universe.automaton().rule;
  const bool is_same_rule =
      rule.table != nullptr || !spelled_rule(saved.rule_text)
          ? saved.rule_text == rule_with_grid(universe.shape())
          : saved.rule.rule == rule && saved.rule.colors.value_or(1) == universe.colors();
  if (!is_same_rule || saved.rule.grid != universe.shape().grid() ||
      saved.start != with_table(start, rule)) {
    reader.fail(
        "the checkpoint is of a run from another board or rule; remove it, or name another file");
  }
  reader.require(generation >= start.generation);
  if (universe.is_plane()) {
    const std::uint64_t sum = reader.numbers<1>("sum")[0];
    Tree cells = reader.tree(universe.colors(), rule);
    reader.require(cells.kinds() == universe.kinds() &&
                   generation.number() + cells.checksum() == sum);
    universe.replace(Pattern::on_plane(std::move(cells), universe.automaton()));
    universe.set_generation(generation);
    return std::nullopt;
  }
  std::uint64_t sum = generation.number() + touched_edge.value_or(Generation{}).number();
  for (std::int64_t top = 0; top < universe.size().height;) {
    const Board rows =
        reader.band({universe.size().width, universe.size().height - top}, universe.kinds());
    universe.write({0, top}, rows);
    sum += checksum_of_rows(rows, top);
    top += rows.height();
  }
  reader.require(reader.numbers<1>("end")[0] == sum);
  universe.set_generation(generation);
  return touched_edge;
}

}  // namespace golad
