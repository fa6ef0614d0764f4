#pragma once

#include <functional>
#include <stdexcept>
#include <stop_token>

namespace golad {

/// Long work was stopped before its end: by Ctrl-C, a Cancel button or a deadline.
struct Interrupted : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline constexpr const char* kNothingChanged = "interrupted; no file was changed";

/// What long work is given, to say how far it has come and to learn whether to go on. Asking also
/// gives way in a page. The default context shows nothing, and never stops.
class WorkContext {
 public:
  /// Takes the share of the work that is done, on the thread that began the work.
  using Show = std::function<void(double done)>;

  WorkContext() = default;
  explicit WorkContext(Show show) : show_(std::move(show)) {}

  /// The same context, which also stops while `condition` holds. Any thread may ask that.
  [[nodiscard]] WorkContext stopped_when(std::function<bool()> condition) const;
  [[nodiscard]] WorkContext stopped_by(const std::stop_token& stop) const;
  /// The same context, which also stops so many seconds from now.
  [[nodiscard]] WorkContext within(double seconds) const;
  /// For the part of the work that takes it from one share to another.
  [[nodiscard]] WorkContext part(double from, double to) const;
  /// For work whose share is not in proportion to its own: `share` maps one to the other.
  [[nodiscard]] WorkContext scaled(std::function<double(double)> share) const;

  /// For work that ends in good order by itself. Any thread may call it.
  [[nodiscard]] bool is_stopped() const;
  /// Throws `Interrupted` if the work is to stop. Any thread may call it.
  void check() const;
  void show(double done) const {
    if (show_) show_(done);
  }
  /// `show`, and then `check`.
  void report(double done) const;

 private:
  Show show_;
  std::function<bool()> wants_stop_;
};

}  // namespace golad
