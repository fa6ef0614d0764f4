#include "viewer/sandbox/state/sandbox_tabs.h"

#include <algorithm>

#include "core/base/error.h"

namespace golad::viewer {
namespace {

double memory_of(const Timeline& timeline) {
  const Universe& board = timeline.board();
  // A stepper has a second copy of the cells that are fixed.
  const double second_copy = board.shape().fixed_cells() * board.kinds().planes() / 8;
  return static_cast<double>(board.cells().bytes() + timeline.bytes()) + second_copy;
}

}  // namespace

void SandboxTabs::restore(const std::vector<TabLabel>& labels) {
  if (shown_) return;
  tabs_.clear();
  for (const TabLabel& label : labels) {
    if (tabs_.size() < kMost && std::ranges::count(tabs_, label.id, &Tab::id) == 0)
      tabs_.push_back({label.id, label.title});
  }
}

void SandboxTabs::check_room(const std::string& id, Placing placing) const {
  if (placing == Placing::NewTab && tabs_.size() >= kMost &&
      std::ranges::count(tabs_, id, &Tab::id) == 0)
    throw BadInput("The sandbox has at most " + std::to_string(kMost) +
                   " tabs. Close one first; its board stays in the library.");
}

bool SandboxTabs::has_board(const std::string& id) const {
  const auto tab = std::ranges::find(tabs_, id, &Tab::id);
  return tab != tabs_.end() && tab->board;
}

std::unique_ptr<HiddenBoard> SandboxTabs::show(
    const std::string& id, Placing placing,
    const std::function<std::unique_ptr<HiddenBoard>()>& hide) {
  const bool is_new = std::ranges::count(tabs_, id, &Tab::id) == 0;
  if (shown_ && shown_ != id) {
    Tab& left = *std::ranges::find(tabs_, *shown_, &Tab::id);
    if (is_new && placing == Placing::ThisTab) {
      shown_ = left.id = id;
      return nullptr;
    }
    left.board = hide();
    left.title = left.board->snapshot.title;
    left.bytes = memory_of(left.board->timeline);
    left.hiding = ++hidings_;
  }
  if (is_new) tabs_.push_back({id});
  shown_ = id;
  return std::move(std::ranges::find(tabs_, id, &Tab::id)->board);
}

void SandboxTabs::close(const std::string& id) {
  if (shown_ != id) std::erase_if(tabs_, [&](const Tab& tab) { return tab.id == id; });
}

void SandboxTabs::limit_memory(std::size_t bytes) {
  std::vector<Tab*> loaded;
  double excess = -static_cast<double>(bytes);
  for (Tab& tab : tabs_) {
    if (!tab.board) continue;
    loaded.push_back(&tab);
    excess += tab.bytes;
  }
  std::ranges::sort(loaded, {}, &Tab::hiding);
  for (Tab* tab : loaded) {
    if (excess <= 0 || !tab->board->keeper || !tab->board->keeper->is_in_library()) continue;
    excess -= tab->bytes;
    tab->board.reset();
  }
}

std::vector<TabLabel> SandboxTabs::labels(const TabLabel& shown) const {
  std::vector<TabLabel> labels(tabs_.size());
  std::ranges::transform(tabs_, labels.begin(), [&](const Tab& tab) {
    return tab.id == shown_ ? shown
           : tab.board      ? tab.board->snapshot.label()
                            : TabLabel{tab.id, tab.title};
  });
  return labels;
}

}  // namespace golad::viewer
