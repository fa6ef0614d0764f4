#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/ai/search/style.h"

namespace golad::ai {

/// The longest side of a field that the protocol may name.
inline constexpr std::int64_t kLongestBotSide = 4096;

/// What a user has trained, in place of the built-in evaluation.
struct OwnEvaluation {
  /// With no `network`, these decide alone.
  std::optional<Weights> weights;
  /// It is used at any rank, in the games that suit one.
  std::shared_ptr<const Network> network;
};

/// A player's side of the Riddles.io protocol. docs/ai.md lists the lines.
class RiddlesBot {
 public:
  /// Unless `request` has a limit on nodes, the time for each move comes from the protocol's clock.
  explicit RiddlesBot(ThinkRequest request, OwnEvaluation own = {});

  struct Answer {
    /// The move, if the line asks for one. It is a pass if the request cannot be understood.
    std::optional<std::string> move;
    /// What is wrong with the line, which then changes nothing.
    std::optional<std::string> complaint;
  };

  [[nodiscard]] Answer hear(std::string_view line);

 private:
  void set(std::string_view key, std::string_view value);
  void read_field(std::string_view cells);
  [[nodiscard]] std::string move(std::string_view milliseconds);

  ThinkRequest request_;
  OwnEvaluation own_;
  Situation situation_;
  double bonus_seconds_ = 0.1;
};

}  // namespace golad::ai
