#pragma once

#include <unordered_map>

#include "core/analysis/objects/apgcode.h"

namespace golad::analysis {

/// A kind of object.
struct Species {
  /// As an `Apgcoder` gives it.
  std::string code;
  /// Of some one of them, like `form`.
  Periodicity motion;
  Spots form;
};

/// A box that moves steadily. Its sides are the first and the last cell, in generation 0.
struct MovingBox {
  std::array<double, 2> least;
  std::array<double, 2> most;
  std::array<double, 2> velocity{};
};

/// A periodic pattern of one object, or of several that come close.
struct Constellation {
  struct Part {
    std::shared_ptr<const Species> species;
    Periodicity motion;
    SpotIndices members;
  };

  Cycle cycle;
  /// It holds every phase, and all that is less than the rule's range from one.
  MovingBox sweep;
  std::vector<Part> parts;
};

/// Finds out what small patterns do alone on the plane, and remembers it.
class Catalog {
 public:
  explicit Catalog(const FormRule& rule);

  /// Null unless `form` repeats within `longest` generations. The answer does not depend on what
  /// was asked before.
  [[nodiscard]] std::shared_ptr<const Constellation> look_up(const Spots& form,
                                                             std::uint64_t longest,
                                                             const WorkContext& context = {});
  [[nodiscard]] const Rule& rule() const { return rule_.rule; }

 private:
  struct FormStudy {
    std::shared_ptr<const Constellation> found;
    std::uint64_t tried = 0;
  };

  [[nodiscard]] std::shared_ptr<const Constellation> study(const Spots& form, std::uint64_t longest,
                                                           const WorkContext& context);
  [[nodiscard]] std::shared_ptr<const Species> species_of(const Cycle& cycle);

  FormRule rule_;
  std::unique_ptr<SpotStepper> run_;
  Apgcoder coder_;
  std::unordered_map<Spots, FormStudy, HashOfPlaces> known_;
  /// Of each form that is one object.
  std::unordered_map<Spots, std::shared_ptr<const Species>, HashOfPlaces> species_;
  std::size_t spots_known_ = 0;
};

}  // namespace golad::analysis
