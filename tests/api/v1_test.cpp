// What only C++ can get wrong. tests/python has the rest, through the package.

#include <golad/batch.h>
#include <golad/board.h>
#include <golad/game.h>
#include <golad/measure.h>
#include <gtest/gtest.h>

#include <array>

#include "core/board/checksum.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace {

namespace api = golad::v1;

TEST(ApiBoard, StepsAsTheReferenceDoesAndIsReadAndWrittenInBulk) {
  golad::Board expected = stepped(golad::make_soup({70, 9}, 4, {}), {}, 5);
  api::Board board = api::Board::random({{"size", "70x9"}, {"colors", "4"}});
  board.step(5);
  std::vector<std::uint8_t> cells(std::size_t{67} * 8);
  board.read({3, 1, 67, 8}, cells.data());
  for (int at = 0; at < std::ssize(cells); ++at)
    EXPECT_EQ(cells[at], index_of(expected.at({3 + at % 67, 1 + at / 67})));

  const std::array<std::uint8_t, 2> patch{5, 0};
  const api::Board before = board;
  board.write({63, 2, 2, 1}, patch.data());
  EXPECT_EQ(before.checksum(), checksum(expected));
  expected.set({63, 2}, golad::Cell::Gray);
  expected.set({64, 2}, golad::Cell::Dead);
  EXPECT_EQ(board.checksum(), checksum(expected));
  EXPECT_EQ(board.population()["total"], api::Value(count_population(expected).total().number()));
}

TEST(ApiBoard, KeepsAPatternsCredit) {
  api::Board board = api::Board::parse("#N Blinker\n#O John Conway\nx = 3, y = 1\n3o!");
  board.step();
  EXPECT_TRUE(golad::mentions(board.text(), "\n#N Blinker\n#O John Conway\n"));
}

TEST(ApiFilms, LeaveTheBoardAsItWasAndNoFileIfTheyAreCancelled) {
  const golad::TempFolder folder;
  const api::Board board = api::Board::built_in("glider");
  const api::Facts facts =
      board.film(folder / "glider.gif", {{"generations", "8"}, {"rate", "10"}});
  EXPECT_EQ(facts["seconds"], api::Value(0.9));
  EXPECT_EQ(facts["bytes"],
            api::Value(std::uint64_t{golad::read_file(folder / "glider.gif").size()}));
  EXPECT_EQ(board.generation(), 0);

  api::Game game;
  game.play("pass");
  EXPECT_THROW(game.film(folder / "game.gif", {}, [](double done) { return done < 0.5; }),
               api::Cancelled);
  EXPECT_THROW(game.film(folder / "game.gif", {{"generations", "8"}}), api::InvalidInput);
  EXPECT_EQ(folder.file_count(), 1);
}

TEST(ApiErrors, HaveTypesAndLeaveAllAsItWas) {
  const std::array<std::uint8_t, 2> cells{2, 6};
  api::Board board(cells.data(), 1, 1);
  const std::uint64_t before = board.checksum();
  EXPECT_THROW(board.write({0, 0, 1, 1}, &cells[1]), api::InvalidInput);
  EXPECT_THROW(board.write({INT64_MAX, 0, INT64_MAX, 1}, cells.data()), api::InvalidInput);
  EXPECT_THROW(board.set_rule("B2/S/C3"), api::InvalidInput);
  EXPECT_THROW(board.save("/nowhere/board.rle"), api::Failed);
  EXPECT_EQ(board.checksum(), before);
  EXPECT_THROW(api::Game().play("kill 10,10"), api::IllegalTurn);
  EXPECT_THROW(api::Batch(1, {{"size", "33"}}), api::InvalidInput);
  EXPECT_THROW(static_cast<void>(api::bench({{"sise", "64"}})), api::InvalidInput);
}

TEST(ApiProgress, CancelsAndABoardGoesOnFromWhereItWas) {
  const api::Options soup{{"size", "64"}, {"rule", "Seeds"}, {"edges", "wrap"}};
  api::Board board = api::Board::random(soup);
  int reports = 0;
  EXPECT_THROW(board.step(1'000'000'000'000, [&](double) { return ++reports < 4; }),
               api::Cancelled);
  EXPECT_GT(board.generation(), 0);
  api::Board straight = api::Board::random(soup);
  straight.step(board.generation());
  EXPECT_EQ(board.checksum(), straight.checksum());

  const auto never = [](double) { return false; };
  EXPECT_THROW(static_cast<void>(api::Game().think({{"seconds", "1e6"}}, never)), api::Cancelled);
  EXPECT_THROW(static_cast<void>(api::study({{"games", "1e7"}}, never)), api::Cancelled);
  EXPECT_THROW(api::Game({{"start", "even"}, {"threads", "1"}}, never), api::Cancelled);
  api::Game game;
  game.play("pass");
  EXPECT_THROW(static_cast<void>(game.copy(never)), api::Cancelled);
  EXPECT_EQ(game.copy().record(), game.record());
}

}  // namespace
