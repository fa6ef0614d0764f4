#include "tests/viewer/desktop.h"

#include <arpa/inet.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <thread>
#include <utility>

#include "core/io/text.h"

namespace golad {
namespace {

/// The size of the window, so that it lies at (0,0).
constexpr Size kScreen{1280, 800};

}  // namespace

void Desktop::SetUp() {
  if (!is_installed("Xvfb")) GTEST_SKIP() << "needs Xvfb";
  if (!is_installed("xdotool")) GTEST_SKIP() << "needs xdotool";
  open();
}

void VirtualDesktop::open() {
  server_ = std::make_unique<Process>(
      Arguments{"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-nocursor", "-screen",
                "0", to_string(kScreen) + "x24", "-fbdir", folder.path()});
  ASSERT_TRUE(eventually([&] { return server_->out().ends_with('\n'); })) << server_->err();
  display_ = ':' + std::string(trimmed(server_->out()));
}

Arguments VirtualDesktop::on_desktop(const Arguments& command) const {
  // The driver leaks, and is unloaded before LeakSanitizer could match it to a suppression.
  return Arguments{"env",
                   "-u",
                   "WAYLAND_DISPLAY",
                   "ASAN_OPTIONS=detect_leaks=0",
                   "DISPLAY=" + display_,
                   "GOLAD_LAYOUT_FILE=" + folder / "layout",
                   "GOLAD_SILENT=1",
                   "LANGUAGE=en",
                   "XDG_CONFIG_HOME=" + folder.path(),
                   "XDG_CACHE_HOME=" + folder.path(),
                   "XDG_STATE_HOME=" + folder.path()} +
         environment + command;
}

void VirtualDesktop::start(const Arguments& arguments) {
  std::filesystem::remove(folder / "layout");
  program_ = std::make_unique<Process>(on_desktop(golad_with(arguments)));
  ASSERT_TRUE(shows_title(arguments.empty() ? "" : ".* - ")) << program_->err();
  xdotool({"search", "--onlyvisible", "--name", "GOLAD$", "windowmove", "0", "0", "windowfocus",
           "--sync"});
  ASSERT_TRUE(eventually([&] { return layout().is_settled; })) << program_->err();
}

Outcome VirtualDesktop::end(int signal) {
  program_->signal(signal);
  return program_->wait();
}

bool VirtualDesktop::shows_title(const std::string& start) const {
  const Arguments find{"xdotool", "search", "--onlyvisible", "--name", '^' + start + ".*GOLAD$"};
  return eventually([&] { return run_program(on_desktop(find)).status == 0; });
}

void VirtualDesktop::run(const Arguments& command) const {
  const Outcome outcome = run_program(on_desktop(command));
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

void VirtualDesktop::xdotool(const Arguments& arguments) const {
  run(Arguments{"xdotool"} + arguments);
}

void VirtualDesktop::pause_between_presses() {
  std::this_thread::sleep_for(std::chrono::milliseconds(600));
}

void VirtualDesktop::click_at(Point point, int button) const {
  if (squared_distance(std::exchange(last_click_, point), point) < 1000 && button == 1)
    pause_between_presses();
  xdotool({"mousemove", std::to_string(point.x), std::to_string(point.y), "click",
           std::to_string(button)});
}

void VirtualDesktop::click(std::string_view name) const {
  const Rect place = place_of(name);
  click_at(place.corner() + place.size().center());
}

Rect VirtualDesktop::place_of(std::string_view name) const {
  ScreenLayout now;
  const auto is_there = [&] {
    now = layout();
    return now.is_settled && now.find(name);
  };
  if (eventually(is_there)) return *now.find(name);
  throw std::runtime_error("no " + in_quotes(name) + " in this:\n" + read_file(folder / "layout"));
}

void VirtualDesktop::within_one_frame(const std::function<void()>& act) const {
  program_->signal(SIGSTOP);
  act();
  program_->signal(SIGCONT);
}

Picture VirtualDesktop::screen() const {
  // An X window dump: a header, a color map of 12-byte entries, then blue, green, red and a spare.
  const std::string dump = read_file(folder / "Xvfb_screen0");
  std::array<std::uint32_t, 20> header{};
  std::memcpy(header.data(), dump.data(), sizeof header);
  Picture picture{kScreen, std::vector<Color>(kScreen.width * kScreen.height)};
  std::memcpy(picture.pixels.data(),
              &dump.at(ntohl(header[0]) + std::size_t{12} * ntohl(header[19])),
              picture.pixels.size() * sizeof(Color));
  for (Color& pixel : picture.pixels) pixel = {pixel.blue, pixel.green, pixel.red};
  return picture;
}

Rect VirtualDesktop::bounds_of(Color color, Rect within, const std::vector<Rect>& covers) const {
  const Picture picture = screen();
  Rect bounds;
  for (std::int64_t y = within.y; y < within.bottom(); ++y) {
    for (std::int64_t x = within.x; x < within.right(); ++x) {
      const auto hides_it = [&](Rect cover) { return cover.contains(Point{x, y}); };
      if (picture.at({x, y}) == color && std::ranges::none_of(covers, hides_it))
        bounds = hull(bounds, {x, y, 1, 1});
    }
  }
  return bounds;
}

}  // namespace golad
