#include "core/rules/tables/decision_tree.h"

#include <array>
#include <utility>

namespace golad {

namespace {

template <std::size_t kLevels>
class TreeTable final : public RuleTable {
 public:
  explicit TreeTable(DecisionTree tree) : tree_(std::move(tree)) {
    neighborhood = neighborhood_of(kLevels);
    legend.colors.resize(tree_.states);
  }

  void step(const std::uint8_t* cells, std::ptrdiff_t pitch, Size size,
            std::uint8_t* next) const override {
    step_levels(cells, pitch, size, next, std::make_index_sequence<kLevels>());
  }

 private:
  template <std::size_t... kLevel>
  void step_levels(const std::uint8_t* cells, std::ptrdiff_t pitch, Size size, std::uint8_t* next,
                   std::index_sequence<kLevel...> /*levels*/) const {
    // The loop works on copies, since a store of a byte might change any member.
    const std::array offsets{offset_of(tree_.inputs[kLevel], pitch)...};
    const std::uint32_t* branches = tree_.branches.data();
    const std::uint32_t root = tree_.root;
    step_cells(cells, pitch, size, next, [=](NineCells nine) {
      std::uint32_t at = root;
      ((at = branches[at + nine.center[offsets[kLevel]]]), ...);
      return at == kSameState ? *nine.center : at;
    });
  }

  DecisionTree tree_;
};

}  // namespace

std::unique_ptr<RuleTable> table_of(DecisionTree tree) {
  tree.branches.shrink_to_fit();
  switch (tree.inputs.size()) {
    case 3:
      return std::make_unique<TreeTable<3>>(std::move(tree));
    case 5:
      return std::make_unique<TreeTable<5>>(std::move(tree));
    case 7:
      return std::make_unique<TreeTable<7>>(std::move(tree));
    default:
      return std::make_unique<TreeTable<9>>(std::move(tree));
  }
}

}  // namespace golad
