#include "tests/viewer/desktop.h"

namespace golad {
namespace {

using TwoWindows = Desktop;

TEST_F(TwoWindows, FinishAGameThatOneHostsAndTheOtherJoinsByItsLink) {
  if (!is_installed("xclip")) GTEST_SKIP() << "needs xclip";
  VirtualDesktop& host = *this;
  VirtualDesktop guest;
  guest.open();
  // The moving backdrop would take the time that a sanitized server needs to deal the start.
  std::filesystem::create_directory(folder / "golad");
  static_cast<void>(folder.write("golad/settings", "GOLAD settings 3\nanimate off\n"));
  host.start({});
  host.click("Play a friend");
  host.click("This machine");
  host.click("8 × 8");
  host.click("Your name");
  host.xdotool({"type", "Ann %s"});
  host.click("Host");
  host.click("Link: Blue");
  std::string link;
  ASSERT_TRUE(eventually([&] {
    link = run_program(host.on_desktop({"xclip", "-o", "-selection", "clipboard"})).out;
    return !link.empty();
  }));
  host.click("Close");

  guest.start({});
  guest.click("Join a game");
  guest.click("Link");
  guest.xdotool({"type", "--delay", "1", link});
  guest.click("Join");
  EXPECT_TRUE(guest.shows_title("Red to move"));
  for (VirtualDesktop* mover : {&host, &guest}) {
    ASSERT_TRUE(mover->shows_title("Your turn"));
    mover->click("Pass and bank");
  }
  guest.click("Chat");
  static_cast<void>(guest.place_of("Say something"));
  guest.xdotool({"type", "good game"});
  guest.xdotool({"key", "Return"});
  host.click("Chat (1)");
  guest.click("Resign");
  static_cast<void>(guest.place_of("Cancel"));
  guest.xdotool({"key", "Return"});
  EXPECT_TRUE(host.shows_title("Red wins"));
  EXPECT_TRUE(guest.shows_title("Red wins"));
  const std::string saved = folder / "saved.golad";
  ASSERT_EQ(run_program(golad_with({"play", link, "--json", "-o", saved})).status, 0);
  EXPECT_TRUE(mentions(read_file(saved), "turn pass\nturn pass\nturn resign blue\n"));
  host.click("Rematch");
  guest.click("Accept");
  EXPECT_TRUE(guest.shows_title("Your turn"));
}

}  // namespace
}  // namespace golad
