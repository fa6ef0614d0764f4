#include <atomic>

#include "core/game/position.h"
#include "tests/support/games.h"
#include "tests/support/system.h"
#include "viewer/game/state/game_model.h"

namespace golad::viewer {
namespace {

/// The CPU's backend, until memory runs out.
class StarvedStepper final : public Stepper {
 public:
  StarvedStepper(std::unique_ptr<Stepper> real, const std::atomic<bool>& is_starved)
      : real_(std::move(real)), is_starved_(is_starved) {}

  [[nodiscard]] std::string device() const override { return real_->device(); }
  void load(Board&& board, Automaton automaton) override {
    real_->load(std::move(board), automaton);
  }
  Board unload() override { return real_->unload(); }
  [[nodiscard]] Size size() const override { return real_->size(); }
  void set_automaton(Automaton automaton) override { real_->set_automaton(automaton); }
  void advance(std::uint64_t generations) override { fed().advance(generations); }
  Board read(Rect region) override { return fed().read(region); }
  void write(Point corner, const Board& patch) override { real_->write(corner, patch); }
  Population population() override { return real_->population(); }

 private:
  Stepper& fed() {
    if (is_starved_) throw std::bad_alloc();
    return *real_;
  }

  std::unique_ptr<Stepper> real_;
  const std::atomic<bool>& is_starved_;
};

class OutOfMemory : public testing::Test {
 protected:
  OutOfMemory() {
    model.start(settings_on("AA..BB/AA..BB"));
    wait_until([&] { return model.game().game_number > 0; });
    is_starved = true;
  }

  void wait_until(const std::function<bool()>& condition) {
    ASSERT_TRUE(eventually([&] {
      const bool was_settled = model.settled();
      model.update(true);
      return !inbox.deliver() && was_settled && model.settled() && condition();
    })) << model.prompt();
  }

  void wait_for_failure(const std::function<bool()>& has_given_up) {
    wait_until(has_given_up);
    EXPECT_EQ(inbox.message(), "out of memory");
    is_starved = false;
  }

  TempFolder folder;
  std::atomic<bool> is_starved = false;
  Inbox inbox{[] {}};
  Library library{folder.path(), inbox};
  Preferences preferences{.animate = false, .evaluation_bar = false};
  GameModel model{[this](Board&& board, Automaton automaton) {
                    return std::make_unique<StarvedStepper>(
                        cpu_loader()(std::move(board), automaton), is_starved);
                  },
                  inbox, library, preferences};
};

TEST_F(OutOfMemory, AHintGivesUpAndCanBeAskedForAgain) {
  model.hint();
  wait_for_failure([&] { return model.can_hint(); });
  model.hint();
  wait_until([&] { return model.ai_threads().hint.has_value(); });
}

TEST_F(OutOfMemory, TheAiWaitsToBeToldToPlayOn) {
  is_starved = false;
  model.thread().set_ai(0, Level::Greedy);
  ASSERT_TRUE(eventually([&] {
    model.update(false);
    return model.session().is_ai_to_move();
  }));
  is_starved = true;
  wait_for_failure([&] { return model.session().is_ai_held(); });
  model.session().end_turn();
  wait_until([&] { return model.game().played == 1; });
}

}  // namespace
}  // namespace golad::viewer
