#include "core/base/random.h"
#include "core/board/soup.h"
#include "core/formats/writers.h"
#include "core/stepping/stepper_trial.h"
#include "core/universe/hashlife/tree_builder.h"
#include "tests/support/boards.h"

namespace golad {
namespace {

constexpr std::int64_t kFar = std::int64_t{1} << 58;

/// A board, and the same cells somewhere on the plane.
struct Sample {
  explicit Sample(std::uint64_t seed)
      : random(seed),
        board(make_soup_with_gray({random.between(1, 150), random.between(1, 150)},
                                  static_cast<int>(random.between(1, 4)), seed)),
        place(Rect::at(any_point(), board.size())),
        tree(Tree(board.colors()).like(board, place.corner())) {}

  Point any_point() {
    const std::int64_t reach = random.between(0, 1) == 0 ? 100 : kFar;
    return {random.between(-reach, reach), random.between(-reach, reach)};
  }

  /// Of the board.
  Rect any_part() {
    const Point corner{random.between(0, board.width() - 1), random.between(0, board.height() - 1)};
    return intersection(Rect::at(corner, {random.between(1, 99), random.between(1, 99)}),
                        board.bounds());
  }

  Random random;
  Board board;
  Rect place;
  Tree tree;
};

void expect_only(const Tree& tree, const Board& cells, Point corner) {
  EXPECT_EQ(tree.read(cells.bounds().moved(corner)), cells);
  EXPECT_EQ(tree.population(), count_population(cells));
  const Rect live = cells.live_bounds();
  EXPECT_EQ(tree.live_bounds(), live.empty() ? Rect{} : live.moved(corner));
}

TEST(Tree, IsBuiltOfLongAndShortRunsAsABoardIs) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    Sample sample(seed);
    Board board({100'000, 3}, kMaxColors);
    TreeBuilder builder(board.kinds());
    for (int run = 0; run < 12; ++run) {
      const Point first{sample.random.between(0, 49'999), sample.random.between(0, 2)};
      const std::int64_t length = sample.random.between(1, 50'000);
      const Cell cell = kLiveCells[run % kLiveCells.size()];
      board.fill_row(first, length, cell);
      builder.add_run(sample.place.corner() + first, length, cell);
    }
    expect_only(builder.finish(), board, sample.place.corner());
  }
  TreeBuilder builder(Board({1, 1}, 1).kinds());
  builder.add_run({-5, 7}, kFar, Cell::Red);
  EXPECT_EQ(builder.finish().live_bounds(), (Rect{-5, 7, kFar, 1}));
}

TEST(Tree, IsEditedAsABoardIs) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Sample sample(seed);
    const auto& [random, board, place, tree] = sample;
    expect_only(tree, board, place.corner());
    const Point elsewhere = sample.any_point();
    expect_only(tree.moved(elsewhere - place.corner()), board, elsewhere);

    const Rect part = sample.any_part();
    const Rect region = part.moved(place.corner());
    expect_only(tree.within(region), board.copy(part), region.corner());
    Board holed = board;
    holed.paste(part.corner(), Board(part.size(), 1));
    expect_only(tree.without(region), holed, place.corner());
    const Orientation orientation{seed % 2 == 0, static_cast<int>(seed / 2 % 4)};
    expect_only(tree.turned(region, orientation, elsewhere),
                transformed(board.copy(part), orientation), elsewhere);

    const Board above = make_soup(board.size(), board.colors(), {0.3, seed});
    Board both = board;
    overlay(both, above);
    expect_only(tree.under(Tree(board.colors()).like(above, place.corner())), both, place.corner());
    const int colors = static_cast<int>(seed % 4) + 1;
    expect_only(tree.copy_with_kinds(colors), with_colors(board, colors), place.corner());
    recolor(both = board, player_color(board.colors() - 1));
    expect_only(tree.recolored(player_color(board.colors() - 1)), both, place.corner());
  }
}

TEST(Tree, IsDrawnAsABoardIs) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Sample sample(seed);
    const std::int64_t block = std::int64_t{1} << seed % 8;
    EXPECT_EQ(sample.tree.draw(sample.place, block, kStandardPalette).pixels,
              draw_board(sample.board, block, kStandardPalette).pixels)
        << seed;
  }
}

TEST(Tree, HasAChecksumOfItsCellsAndTheirPlacesAlone) {
  const Tree glider = Tree(1).like(board_of(".A./..A/AAA", 1), {-1, 40});
  EXPECT_EQ(glider.checksum(), 0x5f3a412cb176d8f5);
  EXPECT_EQ(glider.copy_with_kinds(4).checksum(), glider.checksum());
  EXPECT_EQ(glider.moved({kFar, 7}).moved({-kFar, -7}).checksum(), glider.checksum());
  for (const Tree& other :
       {glider.moved({1, 0}), glider.moved({0, kFar}), glider.without({0, 40, 1, 1}),
        glider.copy_with_kinds(2).recolored(Cell::Blue)}) {
    EXPECT_NE(other.checksum(), glider.checksum());
  }
}

OpenedPattern opened_on_plane(const std::string& text) {
  BoardOptions options;
  options.edges = Edges::None;
  return open_text(text, options);
}

TEST(Tree, ReopensFromRleAndMacrocellInItsPlace) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Sample sample(seed);
    const Tree apart = sample.tree.under(sample.tree.like(sample.board, sample.any_point()));
    for (const auto write : {write_rle, write_macrocell}) {
      std::string text;
      write(
          Pattern(apart, kLife, Generation(seed), {"Two", "Somebody", {"far apart"}}),
          [&](std::string_view more) { text += more; }, WorkContext());
      const OpenedPattern again = opened_on_plane(text);
      EXPECT_EQ(again.checksum(), apart.checksum()) << seed;
      EXPECT_EQ(again.colors() > 1, apart.colors() > 1);
      EXPECT_EQ(again.generation().number(), seed);
      EXPECT_EQ(again.notes().author, "Somebody");
    }
  }
}

TEST(Tree, WithNoCellsReopensFromEveryFormat) {
  for (const auto write : {write_rle, write_macrocell, write_plaintext}) {
    std::string text;
    write(
        Pattern(Tree(1), kLife, Generation(7)), [&](std::string_view more) { text += more; },
        WorkContext());
    EXPECT_EQ(opened_on_plane(text).population().total(), 0);
    EXPECT_EQ(opened_on_plane(text).generation().number(), 7);
  }
}

TEST(Tree, ABoardReopensFromMacrocell) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Sample sample(seed);
    std::string text;
    write_macrocell(Pattern(sample.board, {kLife, Edges::Wrap}),
                    [&](std::string_view more) { text += more; });
    EXPECT_EQ(open_text(text).board(), sample.board) << seed;
    EXPECT_EQ(open_text(text).automaton().edges, Edges::Wrap);
  }
}

TEST(Tree, OfMoreCellsThanCouldBeVisitedIsCountedCutAndRecolored) {
  std::string text = "[M2]\n*$\n";
  for (int level = 4; level <= 60; ++level) {
    const std::string part = ' ' + std::to_string(level - 3);
    text.append(std::to_string(level)).append(part).append(part).append(part).append(part) += '\n';
  }
  const Tree all = opened_on_plane(text).cells().to_tree().copy_with_kinds(2);
  // 2^114, and half of that.
  EXPECT_EQ(to_string(all.population().total()), "20769187434139310514121985316880384");
  const Tree halves =
      all.under(all.within({-3, kPlane.y, kPlane.right(), kPlane.height}).recolored(Cell::Blue));
  EXPECT_EQ(to_string(halves.population()[Cell::Blue]), "10384593717069655257060992658440192");
  EXPECT_TRUE(mentions(complaint([&] {
                         write_rle(Pattern(all, kLife), [](std::string_view) {});
                         return 0;
                       }),
                       "save them as .mc"));
  EXPECT_TRUE(mentions(complaint([&] {
                         return all.moved({kPlane.right(), 0});
                       }),
                       "leave the plane"));
}

}  // namespace
}  // namespace golad
