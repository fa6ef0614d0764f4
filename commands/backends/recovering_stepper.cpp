#include "commands/backends/recovering_stepper.h"

#include <algorithm>
#include <utility>

#include "core/base/error.h"
#include "core/stepping/forwarding_stepper.h"

namespace golad {
namespace {

/// Stepping takes this many times as long as copying the board would, before it is copied again.
constexpr double kSteppingPerCopy = 100;
constexpr double kCopiedBytesASecond = 2e9;
constexpr double kLeastSecondsBetweenCopies = 1;
/// Of the edits that are kept beside a small board.
constexpr double kLeastEditBytes = 1 << 20;

class RecoveringStepper final : public ForwardingStepper {
 public:
  explicit RecoveringStepper(Recovery recovery)
      : recovery_(std::move(recovery)), inner_(recovery_.open()) {}

  [[nodiscard]] Size size() const override { return copy_.size(); }

  void load(Board&& board, Automaton automaton) override {
    guarded([&] { inner_->load(Board(board), automaton); }, false);
    automaton_ = automaton;
    start_from(std::exchange(board, {}));
  }

  Board unload() override {
    Board board = answer_of(&Stepper::unload);
    start_from({});
    return board;
  }

  void set_automaton(Automaton automaton) override {
    change([automaton](Stepper& stepper) { stepper.set_automaton(automaton); }, 0);
    automaton_ = automaton;
  }

  void advance(std::uint64_t generations) override {
    const double begun = recovery_.clock();
    guarded([&] { inner_->advance(generations); });
    generations_ += generations;
    seconds_ += recovery_.clock() - begun;
    if (seconds_ > std::max(kLeastSecondsBetweenCopies,
                            kSteppingPerCopy * bytes_of(copy_) / kCopiedBytesASecond))
      renew_copy();
  }

  void write(Point corner, const Board& patch) override {
    change([corner, patch](Stepper& stepper) { stepper.write(corner, patch); }, bytes_of(patch));
    if (edit_bytes_ > std::max(kLeastEditBytes, bytes_of(copy_) / 4)) renew_copy();
  }

  Board read(Rect region) override { return answer_of(&Stepper::read, region); }

  Population population() override { return answer_of(&Stepper::population); }

  std::shared_ptr<const Painting> paint(Rect region, std::int64_t block,
                                        const Palette& palette) override {
    return answer_of(&Stepper::paint, region, block, palette);
  }

 private:
  [[nodiscard]] Stepper& inner() const override { return *inner_; }

  struct Change {
    /// Stepped since the change before.
    std::uint64_t generations = 0;
    std::function<void(Stepper&)> apply;
  };

  static double bytes_of(const Board& board) {
    return 8 * Size{board.pitch(), board.height()}.cells();
  }

  void start_from(Board board) {
    copy_ = std::move(board);
    copys_automaton_ = automaton_;
    changes_.clear();
    generations_ = 0;
    seconds_ = edit_bytes_ = 0;
  }

  void renew_copy() { start_from(read(copy_.bounds())); }

  void change(const std::function<void(Stepper&)>& apply, double bytes) {
    guarded([&] { apply(*inner_); });
    changes_.push_back({std::exchange(generations_, 0), apply});
    edit_bytes_ += bytes + sizeof(Change);
  }

  /// Has a new stepper come to where the old one was.
  void replace_with(std::unique_ptr<Stepper> fresh) {
    if (!copy_.bounds().empty()) {
      fresh->load(Board(copy_), copys_automaton_);
      for (const Change& each : changes_) {
        fresh->advance(each.generations);
        each.apply(*fresh);
      }
      fresh->advance(generations_);
    }
    inner_ = std::move(fresh);
  }

  /// Why `job` has failed, or nothing. A page's fiber must not wait for the GPU in a handler.
  static std::optional<std::string> failure_of(const std::function<void()>& job) {
    std::optional text = message_of<Failure>(job);
    if (text) text->resize(text->find_last_not_of('.') + 1);
    return text;
  }

  void guarded(const std::function<void()>& job, bool may_fall_back = true) {
    const std::optional failure = failure_of(job);
    if (!failure) return;
    const std::optional again = failure_of([&] {
      replace_with(recovery_.open());
      job();
    });
    if (!again) return recovery_.warn(*failure + "; it was started again, and nothing is lost");
    if (!may_fall_back) throw Failure(*failure);
    replace_with(recovery_.fallback());
    recovery_.warn(*failure + "; the CPU goes on, and nothing is lost");
    job();
  }

  template <class Result, class... Parameters>
  Result answer_of(Result (Stepper::*ask)(Parameters...),
                   std::type_identity_t<Parameters>... arguments) {
    Result result;
    guarded([&] { result = (*inner_.*ask)(arguments...); });
    return result;
  }

  Recovery recovery_;
  std::unique_ptr<Stepper> inner_;
  Automaton automaton_;
  Board copy_;
  Automaton copys_automaton_;
  std::vector<Change> changes_;
  /// Since the last change.
  std::uint64_t generations_ = 0;
  // Since the copy.
  double seconds_ = 0;
  double edit_bytes_ = 0;
};

}  // namespace

std::unique_ptr<Stepper> make_recovering_stepper(Recovery recovery) {
  return std::make_unique<RecoveringStepper>(std::move(recovery));
}

}  // namespace golad
