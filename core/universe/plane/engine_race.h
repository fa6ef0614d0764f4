#pragma once

#include <cstdint>

namespace golad {

/// Decides whether HashLife or a dense backend steps the plane. Nothing but trying tells how
/// HashLife will do, so it has a credit of seconds: it earns what the dense backend would have
/// taken for its generations, and a small share of that backend's time. It steps while it has some
/// left.
class EngineRace {
 public:
  [[nodiscard]] bool favors_hashlife() const { return hashes_; }
  /// Whether `settle` is due. Until then the race need not know the pattern's size.
  [[nodiscard]] bool is_in_debt() const { return hashes_ && credit_ < 0; }

  /// A long way to go is worth a longer try.
  void begin_journey(std::uint64_t generations) {
    unpaid_ += kShareForTries * static_cast<double>(generations);
  }
  void note_hashlife(std::uint64_t generations, double seconds);
  void note_dense(std::uint64_t generations, double seconds, double cells);
  /// `cells` are those of the board that the dense backend would need, or infinity if it can have
  /// none. HashLife is in the midst of a step of so many generations.
  void settle(double cells, std::uint64_t step);

 private:
  static constexpr double kShareForTries = 0.08;
  static constexpr double kFirstCredit = 0.02;

  bool hashes_ = true;
  double credit_ = kFirstCredit;
  /// The credit at which HashLife gets another try.
  double next_try_ = kFirstCredit;
  /// Generations that have yet to be turned into credit.
  double unpaid_ = 0;
  /// Paid in advance for the present step.
  double advanced_ = 0;
  double dense_seconds_per_cell_ = 1e-11;
};

}  // namespace golad
