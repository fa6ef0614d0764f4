#pragma once

#include <functional>
#include <map>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "core/solver/score.h"

namespace golad::solver {

inline std::ostream& operator<<(std::ostream& out, Score score) { return out << to_string(score); }

/// What the rules say of a position: its score if it is final, or else where its moves lead.
struct Prospect {
  std::optional<Score> ending;
  std::vector<std::string> next;
};

/// The score of all that `roots` lead to, straight from the definition and with nothing of the
/// solver's: no keys, no symmetry and no threads.
inline std::map<std::string, Score> plain_minimax(
    std::vector<std::string> roots, const std::function<Prospect(const std::string&)>& rules) {
  struct Entry {
    std::optional<Score> score;
    std::vector<const Entry*> next;
  };
  std::map<std::string, Entry> entries;
  for (const std::string& root : roots) entries[root];
  while (!roots.empty()) {
    const std::string position = std::move(roots.back());
    roots.pop_back();
    const Prospect prospect = rules(position);
    Entry& entry = entries[position];
    entry = {prospect.ending, {}};
    for (const std::string& next : prospect.next) {
      const auto found = entries.try_emplace(next);
      if (found.second) roots.push_back(next);
      entry.next.push_back(&found.first->second);
    }
  }

  for (int plies = 0, last_change = 1; plies <= last_change + 1; ++plies) {
    const auto ends_sooner = [&](const Entry* entry, GameValue value) {
      return entry->score && entry->score->value() == value && entry->score->plies() < plies;
    };
    for (auto& [position, entry] : entries) {
      if (entry.score) continue;
      bool wins = false;
      bool loses = true;
      for (const Entry* next : entry.next) {
        wins = wins || ends_sooner(next, GameValue::Loss);
        loses = loses && ends_sooner(next, GameValue::Win);
      }
      if (!wins && !loses) continue;
      entry.score = wins ? Score::win_in(plies) : Score::loss_in(plies);
      last_change = std::max(last_change, plies);
    }
  }
  std::map<std::string, Score> scores;
  for (const auto& [position, entry] : entries) scores[position] = entry.score.value_or(Score());
  return scores;
}

}  // namespace golad::solver
