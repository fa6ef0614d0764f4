// The library, as the viewer uses it: nothing that was played or drawn is lost.

#include <set>

#include "net/protocol/text_link.h"
#include "tests/support/games.h"
#include "tests/viewer/with_app.h"
#include "viewer/app/state/addresses.h"
#include "viewer/app/state/files.h"
#include "viewer/game/state/tutorial.h"

namespace golad::viewer {
namespace {

namespace fs = std::filesystem;

class Keeping : public WithApp {
 protected:
  Keeping() {
    site = "http://golad.test/";
    restart();
  }

  GameModel& model() { return app->game_model(); }
  const GameSnapshot& game() { return model().game(); }
  const SandboxSnapshot& board() { return app->sandbox().board(); }
  std::vector<LibraryEntry> entries() { return LibraryFolder(folder / "library").entries(); }

  void start_blocks(std::int64_t clock_seconds = 0) {
    Settings settings = settings_on("AA..BB/AA..BB");
    settings.repetition_draws = false;
    settings.clock_seconds = clock_seconds;
    app->start_game(settings);
    settle();
  }

  void take_turn(const std::vector<Point>& clicks = {}) {
    for (const Point cell : clicks) model().click(cell);
    model().session().end_turn();
    settle();
  }

  void open_blinker() {
    app->open_text("mine.cells", "!Name: Mine\n!Author: Me\n.....\n.....\nOOO..\n");
    settle();
  }

  static void draw_at(App& viewer, Point cell) {
    viewer.sandbox().editor().apply(edits::stroke(cell, cell, 1, Cell::Blue));
  }

  /// As a page does it.
  void reload() {
    const std::string address = address_of(*app, app->screen());
    restart();
    go_to_address(*app, address);
    settle();
    EXPECT_EQ(address_of(*app, app->screen()), address) << app->inbox().message();
  }

  /// A second viewer opens what the first has on its screen. The first is not updated meanwhile.
  void open_in_other() {
    start_viewer(other);
    go_to_address(*other, address_of(*app, app->screen()));
    settle_other();
  }

  void settle_other() {
    ASSERT_TRUE(eventually([&] {
      other->update();
      return other->settled();
    }));
  }

  std::string link_to_game() {
    share_game(*app, Sharing::Link);
    settle();
    return app->inbox().to_clipboard.value();
  }

  std::optional<App> other;
};

TEST_F(Keeping, AGameComesBackAtEveryStageOfItsLife) {
  start_blocks();
  const std::vector<std::function<void()>> stages{
      [] {},
      [&] {
        model().click({4, 0});
      },
      [&] { take_turn(); },
      [&] {
        take_turn({{0, 0}});
      },
      [&] { model().session().undo(); },
      [&] { model().thread().act(&TurnEditor::redo); },
      [&] { model().thread().set_ai(1, Level::Expert); },
      [&] { model().session().resign(); },
      [&] { model().thread().set_ai(1, std::nullopt); },
      [&] { model().go_to(1); },
      [&] {
        take_turn({{1, 1}});
      },
      [&] { take_turn(); },
      [&] { model().session().undo(); },
      [&] { app->run(CommandId::LeaveVariation); }};
  for (int number = 0; const auto& stage : stages) {
    SCOPED_TRACE(number++);
    stage();
    settle();
    const GameSnapshot before = game();
    reload();
    EXPECT_EQ(game().standing, before.standing);
    EXPECT_EQ(std::tie(game().turns, game().played, game().staged, game().variation_start,
                       game().has_ended),
              std::tie(before.turns, before.played, before.staged, before.variation_start,
                       before.has_ended));
    EXPECT_EQ(game().settings.ai, before.settings.ai);
  }
  ASSERT_EQ(entries().size(), 1);
  EXPECT_EQ(entries()[0].card.status, "6 × 2, blue wins after 3 turns");
  EXPECT_EQ(entries()[0].card.sketch, "AA..BB/AA..BB");
  EXPECT_EQ(game().turns.size(), 3);
}

TEST_F(Keeping, AReloadGivesNoTimeBack) {
  start_blocks(1000);
  wait_until([&] { return model().session().milliseconds_left(0) < 999'700; });
  reload();
  EXPECT_LT(model().session().milliseconds_left(0), 999'700);
}

TEST_F(Keeping, ALessonAndTheFormOfACustomGameComeBackButAreNotListed) {
  open_lesson(model(), 4);
  settle();
  take_turn();
  wait_until([&] { return game().played == 2; });
  reload();
  EXPECT_EQ(model().session_as<LessonSession>()->number(), 4);
  EXPECT_EQ(game().played, 2);

  app->set_up_game();
  app->draft.settings.size = {14, 9};
  settle();
  reload();
  EXPECT_EQ(app->draft.settings.size, (Size{14, 9}));
  EXPECT_EQ(app->entry_to_resume(), nullptr);
}

TEST_F(Keeping, ALinkOpensWhatItsSenderSees) {
  start_blocks();
  take_turn({{4, 0}});
  take_turn();
  model().session().resign();
  model().go_to(1);
  take_turn({{0, 0}});
  const std::string link = link_to_game();
  const GameSnapshot seen = game();
  EXPECT_EQ(replay(read_record(net::text_in_link(link))).standing(), seen.standing);

  app->follow_link(link);
  wait_until([&] { return game().game_number > seen.game_number; });
  EXPECT_EQ(std::tie(game().standing, game().variation_start),
            std::tie(seen.standing, seen.variation_start));
  app->run(CommandId::LeaveVariation);
  settle();
  EXPECT_EQ(game().turns.size(), 3);
}

TEST_F(Keeping, AGameByExchangedLinksHasOneEntry) {
  start_blocks();
  for (int round = 1; round <= 3; ++round) {
    take_turn();
    Game theirs = replay(read_record(net::text_in_link(link_to_game())));
    play(theirs, "kill 0,0");
    restart();
    app->follow_link(
        net::link_holding(site, [&](const Sink& sink) { write_record(record_of(theirs), sink); }));
    settle();
    EXPECT_EQ(game().played, 2 * round);
    EXPECT_EQ(entries().size(), 1);
  }
}

TEST_F(Keeping, ALinkIsOfferedOnlyWhereItWorks) {
  open_blinker();
  EXPECT_TRUE(app->state_of(CommandId::CopyBoardLink).is_offered);
  app->sandbox().editor().fill({0, 0, 1000, 1000});
  settle();
  EXPECT_FALSE(app->state_of(CommandId::CopyBoardLink).is_offered);
  site.clear();
  restart();
  start_blocks();
  EXPECT_FALSE(app->state_of(CommandId::CopyGameLink).is_offered);
}

TEST_F(Keeping, TheHtmlOfABoardKeepsItsNotesAsText) {
  app->open_text("mine.rle", "#C </golad-view><script>\nx = 3, y = 1\n3o!\n");
  settle();
  share_board(*app, Sharing::Html);
  settle();
  const std::string html = app->inbox().to_clipboard.value_or("");
  EXPECT_TRUE(mentions(html, "/embed.js\"></script>\n<golad-view autoplay follow>\n#CXRLE"));
  EXPECT_TRUE(html.ends_with("\n3o!\n</golad-view>\n")) << html;
  EXPECT_EQ(std::ranges::count(html, '<'), 4) << html;
}

TEST_F(Keeping, ABoardComesBackWithItsWholeTimeline) {
  open_blinker();
  app->sandbox().thread().step(4);
  draw_at(*app, {9, 9});
  app->sandbox().thread().step(30);
  settle();
  app->sandbox().thread().go_to(Generation(1));
  settle();
  for (int run = 0; run < 2; ++run) {
    reload();
    EXPECT_EQ(board().title, "mine.cells");
    EXPECT_EQ(app->sandbox().about().notes, (Notes{"Mine", "Me", {}}));
    EXPECT_EQ(std::pair(board().generation, board().last),
              std::pair(Generation(1), Generation(34)));
  }
  app->sandbox().thread().go_to(Generation(4));
  settle();
  EXPECT_EQ(board().population[Cell::Blue], 1);
  app->sandbox().editor().undo();
  settle();
  reload();
  EXPECT_EQ(board().population[Cell::Blue], 0);
  EXPECT_EQ(entries().size(), 1);
}

TEST_F(Keeping, AnEditInThePastLeavesTheLaterEditsInAnEarlierVersion) {
  open_blinker();
  for (const std::int64_t x : {10, 20, 30}) {
    app->sandbox().thread().step(100);
    draw_at(*app, {x, 9});
  }
  app->sandbox().thread().go_to(Generation(0));
  draw_at(*app, {9, 9});
  draw_at(*app, {8, 8});
  settle();
  EXPECT_TRUE(mentions(app->inbox().message(), "keeps the board as it was"));
  EXPECT_EQ(entries().size(), 2);

  // Undo brings them back, so one entry is enough again.
  for (const auto& [travel, count] : {std::pair(&Editor::undo, 1), {&Editor::redo, 2}}) {
    for (int edit = 0; edit < 2; ++edit) (app->sandbox().editor().*travel)();
    settle();
    EXPECT_EQ(entries().size(), count);
  }
  restart();
  EXPECT_EQ(app->entry_to_resume()->card.status, "Generation 0, 2 edits");
  EXPECT_TRUE(entries().at(1).card.is_earlier_version);
  app->resume(entries()[1]);
  settle();
  EXPECT_EQ(board().edited_generations,
            (std::vector{Generation(100), Generation(200), Generation(300)}));
}

TEST_F(Keeping, ReplacingMoreThanTheLastRoundLeavesAnEarlierVersion) {
  start_blocks();
  for (int turn = 0; turn < 6; ++turn) take_turn();
  model().go_to(4);
  take_turn({{4, 0}});
  EXPECT_EQ(entries().size(), 1);

  model().go_to(1);
  settle();
  EXPECT_TRUE(model().narration().starts_with("Earlier turn."));
  EXPECT_TRUE(mentions(model().prompt(), "replaces the later 4"));
  take_turn({{0, 0}});
  EXPECT_TRUE(mentions(app->inbox().message(), "keeps the game as it was"));
  restart();
  ASSERT_EQ(entries().size(), 2);
  for (const LibraryEntry& entry : entries()) {
    app->resume(entry);
    settle();
    EXPECT_EQ(game().played, entry.card.is_earlier_version ? 5 : 2);
  }
}

TEST_F(Keeping, ABirthThatIsNotYetPaidForComesBack) {
  start_blocks();
  for (const Point cell : {Point{2, 0}, {0, 0}}) {
    model().click(cell);
    settle();
    const OpenBirth before = game().birth.value();
    reload();
    EXPECT_EQ(game().birth, before);
  }
}

TEST_F(Keeping, ABoardComesBackWithItsViewItsToolAndItsGraph) {
  open_blinker();
  app->sandbox().thread().step(100);
  settle();
  app->sandbox().camera().look_at({-40, 70, 1, 1}, 5.5);
  app->sandbox().editor().tool = Tool::Line;
  const Rect sight = app->sandbox().camera().cells_in_sight();
  reload();
  EXPECT_EQ(app->sandbox().camera().cells_in_sight(), sight);
  EXPECT_EQ(app->sandbox().editor().tool, Tool::Line);
  EXPECT_GT(board().populations.size(), 10);
}

TEST_F(Keeping, AnEvenSoupHasAnEvenPicture) {
  const Board soup = make_soup({256, 256}, 2, {});
  for (const std::int64_t block : {1, 4, 8}) {
    const std::string sketch =
        sketch_of(draw_board(soup, block, kStandardPalette), kStandardPalette);
    for (const char color : {'A', 'B'}) EXPECT_GT(std::ranges::count(sketch, color), 400) << block;
  }
}

TEST_F(Keeping, ALinkThatIsCutShortSaysSo) {
  start_blocks();
  take_turn({{4, 0}});
  take_turn();
  model().go_to(1);
  const std::string link = link_to_game();
  const std::size_t checksum = link.rfind("%20");
  for (std::size_t size = link.find("GOLAD") + 8; size < link.size() - 3; ++size) {
    // A game is whole without its checksum.
    if (size >= checksum && size <= checksum + 3) continue;
    app->follow_link(link.substr(0, size));
    EXPECT_TRUE(mentions(app->inbox().message(), "cut short")) << link.substr(0, size);
  }
}

TEST_F(Keeping, AnEditOutlivesOpeningAnotherBoardOrQuittingAtOnce) {
  open_blinker();
  draw_at(*app, {9, 9});
  app->run(CommandId::NewBoard);
  settle();
  draw_at(*app, {1, 1});
  draw_at(*app, {2, 2});
  restart();
  std::set<std::string> statuses;
  for (const LibraryEntry& entry : entries()) statuses.insert(entry.card.status);
  EXPECT_EQ(statuses, (std::set<std::string>{"Generation 0, 1 edit", "Generation 0, 2 edits"}));
}

TEST_F(Keeping, ASoupIsKeptAsItsSeed) {
  app->sandbox().open_soup(4);
  ASSERT_TRUE(eventually([&] {
    app->update();
    return app->sandbox().thread().playback() == Playback::Forward;
  }));
  app->sandbox().thread().go_to(Generation(3));
  settle();
  const Population before = board().population;
  reload();
  EXPECT_EQ(board().population, before);
  EXPECT_LT(file_size(entries().at(0).file) +
                file_size(app->library().start_file(entries()[0].card.start)),
            4000);
}

TEST_F(Keeping, ASecondViewerTakesOverAndTheFirstCanTakeItBack) {
  start_blocks();
  take_turn();
  open_in_other();
  other->game_model().session().end_turn();
  settle_other();
  wait_until([&] { return app->is_displaced(); });
  EXPECT_TRUE(app->is_asking());
  EXPECT_FALSE(app->is_deleted_elsewhere());
  app->take_over();
  wait_until([&] { return !app->is_displaced(); });
  EXPECT_EQ(game().played, 2);
  settle_other();
  EXPECT_TRUE(other->is_displaced());
  EXPECT_EQ(entries().size(), 1);
}

TEST_F(Keeping, AViewerThatHasNotNoticedOverwritesNothingAndLosesNothing) {
  open_blinker();
  open_in_other();
  for (const Point cell : {Point{7, 7}, {8, 8}}) draw_at(*other, cell);
  settle_other();
  app->sandbox().thread().step(1);
  settle();
  EXPECT_EQ(entries().size(), 1);
  draw_at(*app, {9, 9});
  settle();

  const std::vector both = entries();
  ASSERT_EQ(both.size(), 2);
  for (const LibraryEntry& entry : both) {
    EXPECT_EQ(entry.card.status, entry.is_copy ? "Generation 1, 1 edit" : "Generation 0, 2 edits");
    restart();
    app->resume(entry);
    settle();
    EXPECT_EQ(board().population[Cell::Blue], entry.is_copy ? 1 : 2);
  }
}

TEST_F(Keeping, WorkThatArrivesJustAfterATakeoverIsFollowed) {
  start_blocks();
  take_turn();
  reload();
  open_in_other();
  take_turn({{0, 0}});
  ASSERT_TRUE(eventually([&] {
    other->update();
    return other->settled() && other->game_model().game().played == 2;
  }));
  EXPECT_FALSE(other->is_displaced());
  EXPECT_EQ(std::distance(fs::directory_iterator(folder / "library"), {}), 1);
}

TEST_F(Keeping, AViewerDoesNotTakeBackItsOwnWorkFromOneThatHasJustTakenOver) {
  start_blocks();
  take_turn();
  reload();
  take_turn();
  settle();
  // In a page, the other tab's file arrives before this one's is seen to go.
  const fs::path own = entries()[0].file;
  EntryName taken = *EntryName::of(own);
  ++taken.claims;
  fs::copy_file(own, own.parent_path() / taken.file_name());
  app->library().forget_entries();
  app->update();
  settle();
  EXPECT_EQ(entries()[0].file.filename(), taken.file_name());
}

TEST_F(Keeping, WhatAnotherViewerDeletesCanBeKeptByTheOneThatHasItOpen) {
  open_blinker();
  draw_at(*app, {9, 9});
  settle();
  start_viewer(other);
  other->library().remove(entries().at(0).id);
  settle_other();
  EXPECT_TRUE(entries().empty() && fs::is_empty(folder / "library/starts"));
  wait_until([&] { return app->is_deleted_elsewhere(); });
  app->take_over();
  settle();
  reload();
  EXPECT_EQ(board().population.total(), 4);
}

TEST_F(Keeping, OnlyUntouchedEntriesAreEverDropped) {
  start_blocks();
  take_turn();
  for (int board = 0; board < 25; ++board) open_blinker();
  const std::vector all = entries();
  EXPECT_EQ(all.size(), 21);
  EXPECT_EQ(all.back().card.stage, LibraryCard::Stage::Begun);
}

TEST_F(Keeping, ADamagedEntryOrAStrangeAddressSaysSoAndLosesNothing) {
  open_blinker();
  static_cast<void>(folder.write("library/bad.0.1.entry", "# GOLAD library 2\n"));
  for (const char* address :
       {"#game=bad", "#board=bad", "#game=absent", "#seat=../x", "#lesson=99", "#what"}) {
    app->inbox().attempt([&] { go_to_address(*app, address); });
    settle();
    EXPECT_NE(app->inbox().error(), nullptr) << address;
    app->inbox().dismiss();
  }
  EXPECT_EQ(entries().size(), 2);
  EXPECT_EQ(board().population.total(), 3);
}

TEST_F(Keeping, WhatTheLastReleaseKeptIsTakenOver) {
  for (const char* name : {"games", "links", "unsaved/abc"}) fs::create_directories(folder / name);
  static_cast<void>(folder.write("autosave.golad", "GOLAD game 1\nsize 12x12\nturn pass\nend\n"));
  static_cast<void>(folder.write(
      "games/01.golad",
      "# 14 × 14, person v person, round 1\nGOLAD game 1\nsize 14x14\nturn pass\nend\n"));
  fs::copy(GOLAD_SAMPLES "/ticket-1.link", folder / "links/0123456789abcdef01234567-red.link");
  fs::copy(GOLAD_SAMPLES "/board-v1.rle", folder / "unsaved/abc/sample.rle");
  restart();
  restart();

  std::set<std::int64_t> widths;
  ASSERT_EQ(entries().size(), 4);
  for (const LibraryEntry& entry : entries()) {
    if (entry.card.kind == LibraryCard::Kind::Online) {
      EXPECT_EQ(read_ticket(TextReader(app->library().ticket_file(entry.id))).venue,
                Venue::ThisNetwork);
      continue;
    }
    EXPECT_NE(entry.card.sketch, "") << entry.card.title;
    app->resume(entry);
    settle();
    reload();
    if (app->screen() == Screen::Game)
      widths.insert(game().settings.size.width * static_cast<int>(game().played));
    if (app->screen() == Screen::Sandbox) {
      EXPECT_EQ(board().population,
                open_pattern(TextReader(GOLAD_SAMPLES "/board-v1.rle")).population());
    }
  }
  EXPECT_EQ(widths, (std::set<std::int64_t>{12, 14}));
  EXPECT_EQ(app->inbox().error(), nullptr) << app->inbox().message();
}

TEST_F(Keeping, TheLastReleasesEditsKeepTheirLiteralB0) {
  fs::create_directories(folder / "unsaved/abc");
  static_cast<void>(folder.write(
      "unsaved/abc/b0.rle", "#CXRLE Pos=-4,-4 Gen=1\nx = 8, y = 8, rule = B03/S23:P8,8\n3o!\n"));
  restart();
  ASSERT_EQ(entries().size(), 1);
  app->resume(entries()[0]);
  settle();
  EXPECT_TRUE(board().automaton.rule.takes_b0_literally);
  EXPECT_EQ(board().population.total(), 3);
}

TEST_F(Keeping, EntriesOfTheFirstVersionOpenWhole) {
  fs::create_directories(folder / "library/starts");
  fs::copy(GOLAD_SAMPLES "/library-1-game.entry", folder / "library/aa.2.b1.entry");
  fs::copy(GOLAD_SAMPLES "/library-1-board.entry", folder / "library/cc.0.d1.entry");
  fs::copy(GOLAD_SAMPLES "/library-1-board.start", folder / "library/starts/00000000000000e1");
  app->resume_game("aa");
  settle();
  EXPECT_EQ(std::tuple(game().played, game().undone, game().variation_start, game().staged.size()),
            std::tuple(2, 1, 1, 1));
  EXPECT_EQ(game().notes, (GameNotes{1500, true, "Ann v Bob"}));

  app->resume_board("cc");
  settle();
  Timeline expected(Universe({make_soup({48, 32}, 2, {0.25, 7}), {}}));
  expected.go_to(Generation(12));
  expected.edit(edits::stroke({5, 0}, {7, 0}, 1, Cell::Blue));
  expected.go_to(Generation(40));
  EXPECT_EQ(board().population, expected.board().population());
  EXPECT_EQ(board().last, Generation(300));
  EXPECT_TRUE(board().has_reached_edge());
}

}  // namespace

}  // namespace golad::viewer
