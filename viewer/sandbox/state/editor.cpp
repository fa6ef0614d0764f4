#include "viewer/sandbox/state/editor.h"

#include <random>
#include <utility>

#include "core/base/error.h"
#include "core/formats/open.h"
#include "core/formats/own_rule.h"
#include "core/io/text.h"
#include "core/rules/background.h"

namespace golad::viewer {
namespace {

constexpr std::size_t kMostClipboardBytes = std::size_t{64} << 20;

Rect cell_rect(Point cell) { return Rect::at(cell, {1, 1}); }

/// A rule with states has no colors, and any other may gain them.
bool is_ink_of(const Rule& rule, Cell ink) {
  return rule.kinds(rule.has_one_color() ? 1 : kMaxColors).can_hold(ink);
}

Rect live_bounds_within(const Universe& board, Rect region) {
  return board.cells().part(intersection(region, board.live_bounds()))->live_bounds();
}

std::string clipboard_text(const Universe& board, Rect region) {
  std::string text;
  const Sink sink = [&](std::string_view piece) {
    text += piece;
    if (text.size() <= kMostClipboardBytes) return;
    throw BadInput("the selection is too large for the clipboard, which takes " +
                   format_bytes(kMostClipboardBytes) + "; save the board instead");
  };
  write_rle_piece(board, region, sink);
  // A table that came with a pattern may be in no folder, and goes with the cells.
  const Rule rule = board.automaton().rule;
  if (rule.table != nullptr &&
      find_rule(rule.table->name, usual_rule_folders()).value_or(RuleText{}).rule != rule)
    write_own_rule(rule, "", sink);
  return text;
}

}  // namespace

void Editor::change_held(auto change, auto... values) {
  const auto job = [this, change, values..., held = std::weak_ptr(held_->pattern),
                    palette = preferences_.palette()](Timeline& timeline,
                                                      const WorkContext& context) {
    // Steps may have piled up for a pattern that has been let go.
    const std::shared_ptr pattern = held.lock();
    if (!pattern) return;
    const auto refusal = message_of<BadInput>(
        [&] { std::invoke(change, *pattern, values..., timeline.board(), context); });
    if (refusal) return inbox_.announce(*refusal);
    inbox_.post([this, pattern, look = pattern->look(timeline.board(), palette)] {
      if (held_ && held_->pattern == pattern) static_cast<HeldPattern::Look&>(*held_) = look;
    });
  };
  thread_.perform("Changing the held pattern", job);
}

void Editor::leave_board() {
  while (let_go()) continue;
  pressed_.reset();
  thread_.act([this](Timeline& /*timeline*/) { turning_ = {}; });
}

void Editor::set_board(const Shape& shape) {
  if (std::exchange(board_, shape.bounds()) != shape.bounds() && selection_) select(*selection_);
  const Rule before = std::exchange(rule_, shape.automaton.rule);
  if (before == rule_) return;
  if (!is_ink_of(rule_, ink_) || before.table != rule_.table) ink_ = Cell::Red;
  if (held_) change_held(&HeldPattern::restart);
}

void Editor::apply(Edit edit) {
  thread_.edit([edit = std::move(edit)](Timeline& timeline) { timeline.edit(edit); });
}

void Editor::undo() { travel(&Timeline::undo); }

void Editor::redo() { travel(&Timeline::redo); }

void Editor::travel(void (Timeline::*undo_or_redo)()) {
  if (dragged_) return static_cast<void>(let_go());
  // Its cells may turn or move without it.
  if (has_moved_selection_ || (turned_ && turned_->home.width != turned_->home.height)) select({});
  thread_.set_playback(Playback::Paused);
  thread_.edit(undo_or_redo);
}

void Editor::put_down(Point cell, bool keeps_holding) {
  thread_.edit([cell, mode = paste_mode, pattern = held_->pattern](Timeline& timeline) {
    const Rect place =
        place_about(cell + pattern->drift(), pattern->cells().size(), timeline.board().bounds());
    timeline.edit(edits::paste(place.corner(), pattern->cells(), mode));
  });
  if (!keeps_holding) held_.reset();
}

void Editor::press(Point cell, bool keeps_holding) {
  reached_ = cell;
  slides_held_ = held_.has_value();
  keeps_holding_ = keeps_holding;
  if (held_) return;
  pressed_ = cell;
  if (tool == Tool::Draw || draws_figures()) note_if_ink_stays_red();
  has_grabbed_ = grabs(cell);
  if (tool == Tool::Select && !has_grabbed_) select({});
  if (tool == Tool::Draw || tool == Tool::Erase) draw_to(cell, false);
}

void Editor::drag(Point cell) {
  if (slides_held_) reached_ = cell;
  if (!pressed_ || cell == reached_) return;
  if (has_grabbed_) drag_selection(cell);
  if (tool == Tool::Select && !has_grabbed_) select(hull(cell_rect(*pressed_), cell_rect(cell)));
  if (tool == Tool::Draw || tool == Tool::Erase) draw_to(cell, true);
  reached_ = cell;
}

void Editor::drag_selection(Point cell) {
  if (!selection_) return;
  const Rect from = *selection_;
  if (!dragged_) {
    dragged_.emplace();
    // The cells that move must be those that show.
    thread_.set_playback(Playback::Paused);
    thread_.act([this, from, palette = preferences_.palette()](Timeline& timeline) {
      if (!timeline.board().bounds().contains(from)) return;
      inbox_.post([this, from, preview = preview_of(timeline.board(), from, palette)] {
        if (dragged_ && selection_ == from) dragged_->preview = preview;
      });
    });
  }
  dragged_->place = place_about(from.center() + (cell - *pressed_), from.size(), board_);
}

void Editor::drop_selection() {
  // A click in the selection ends it, as one outside does.
  if (!dragged_) return select({});
  const Rect from = *selection_;
  const Rect to = dragged_->place;
  select(to);
  if (to == from) return;
  has_moved_selection_ = true;
  thread_.edit([=, this](Timeline& timeline) { turning_.apply(timeline, from, std::nullopt, to); });
}

std::optional<std::pair<Point, Point>> Editor::figure() const {
  return pressed_ && !has_grabbed_ && draws_figures()
             ? std::optional(std::pair(*pressed_, reached_))
             : std::nullopt;
}

void Editor::release() {
  if (std::exchange(slides_held_, false) && held_) put_down(reached_, keeps_holding_);
  if (const std::optional ends = figure()) {
    const auto [from, to] = *ends;
    const int width = preferences_.brush_width;
    apply(tool == Tool::Line ? edits::stroke(from, to, width, ink_)
                             : edits::rectangle(hull(cell_rect(from), cell_rect(to)), width, ink_));
  }
  if (std::exchange(has_grabbed_, false) && pressed_) drop_selection();
  pressed_.reset();
  stroke_ink_.reset();
}

void Editor::draw_to(Point cell, bool joins) {
  const int width = preferences_.brush_width;
  const Rect reach = hull(cell_rect(reached_), cell_rect(cell)).grown(width / 2);
  if (intersection(reach, board_).empty()) return;
  joins = joins && stroke_ink_;
  if (!joins) stroke_ink_ = std::make_shared<Cell>(tool == Tool::Draw ? ink_ : Cell::Dead);
  thread_.edit([=, from = reached_, ink = stroke_ink_](Timeline& timeline) {
    // As in Golly, a pencil that starts on its own color erases.
    const Universe& board = timeline.board();
    const Rule rule = board.automaton().rule;
    const bool gains_colors = !rule.has_one_color() && !hides_background(rule, board.colors());
    if (!gains_colors && !board.kinds().can_hold(*ink)) *ink = Cell::Red;
    if (!joins && width == 1 && board.bounds().contains(from) &&
        board.read(cell_rect(from)).at({}) == *ink) {
      *ink = Cell::Dead;
    }
    timeline.edit(edits::stroke(from, cell, width, *ink), joins);
  });
}

void Editor::set_ink(Cell ink) {
  ink_ = is_ink_of(rule_, ink) ? ink : Cell::Red;
  if (!held_) return;
  held_->is_inked = true;
  change_held(&HeldPattern::set_ink, ink_);
}

void Editor::cycle_ink(int by) {
  const auto state = static_cast<int>(1 + floor_mod(state_of(ink_) - 1 + by, rule_.states - 1));
  set_ink(cell_in_state(state, rule_.states));
}

void Editor::pick_ink(Point cell) {
  thread_.act([this, cell, hold = inbox_.hold_input()](Timeline& timeline) {
    if (!timeline.board().bounds().contains(cell)) return;
    inbox_.post([this, hold, ink = timeline.board().read(cell_rect(cell)).at({})] {
      if (ink != Cell::Dead) set_ink(ink);
    });
  });
}

void Editor::select(Rect region) {
  region = intersection(region, board_);
  selection_ = region.empty() ? std::nullopt : std::optional(region);
  turned_.reset();
  dragged_.reset();
  has_moved_selection_ = false;
}

void Editor::select_live(bool shrinks) {
  thread_.act([this, shrinks, selected = selection_.value_or(Rect{}),
               hold = inbox_.hold_input()](Timeline& timeline) {
    const Universe& board = timeline.board();
    const Rect live = shrinks ? live_bounds_within(board, selected) : board.live_bounds();
    inbox_.post([this, live, hold] {
      live.empty() ? inbox_.announce("There are no live cells to select.") : select(live);
    });
  });
}

void Editor::copy(bool cuts) {
  const auto job = [this, cuts, selected = *selection_](Timeline& timeline) {
    const Rect region = intersection(selected, timeline.board().bounds());
    inbox_.post(
        [this, text = clipboard_text(timeline.board(), region)] { inbox_.to_clipboard = text; });
    if (!cuts) return inbox_.announce("Copied " + to_string(region.size()) + " cells.");
    Edit cut = edits::clear(region);
    cut.name = "cut";
    timeline.edit(std::move(cut));
  };
  cuts ? thread_.edit(job) : thread_.act(job);
}

void Editor::clear() { apply(edits::clear(*selection_)); }

void Editor::fill(Rect region) {
  apply(edits::fill(region, {preferences_.fill_percent / 100.0, std::random_device()()}));
}

void Editor::recolor() {
  note_if_ink_stays_red();
  apply(edits::recolor(*selection_, ink_));
}

void Editor::set_colors(int colors) {
  thread_.edit([this, colors](Timeline& timeline) {
    const bool hid_b0 =
        hides_background(timeline.board().automaton().rule, timeline.board().colors());
    timeline.edit(edits::set_colors(colors));
    if (hid_b0 && colors > 1) inbox_.announce(capitalized(kB0InColors) + '.');
  });
}

void Editor::note_if_ink_stays_red() {
  const auto board = thread_.snapshot();
  if (colors_needed(ink_) > 1 && hides_background(board->automaton.rule, board->colors))
    inbox_.announce("Under B0 this board has only red. The Board tab gives it more colors.");
}

void Editor::transform(Transform transform) {
  if (rule_.neighborhood == Neighborhood::Hexagonal)
    inbox_.announce("On hexagons, only a half turn, or a flip and a turn together, keep a shape.");
  if (held_) return change_held(&HeldPattern::transform, transform);
  if (dragged_) return;
  inbox_.attempt([&] {
    Turned turned = turned_.value_or(Turned{*selection_, {}});
    turned.orientation = turned.orientation.then(transform);
    const Rect to = place_after(turned.home, turned.orientation, board_);
    turned_ = turned;
    thread_.edit([=, this, from = *std::exchange(selection_, to)](Timeline& timeline) {
      turning_.apply(timeline, from, transform, to);
    });
  });
}

void Editor::hold(TextReader pattern) {
  const auto text = std::make_shared<TextReader>(std::move(pattern));
  thread_.perform("Reading the pattern", [this, text, hold = inbox_.hold_input(),
                                          palette = preferences_.palette()](
                                             Timeline& timeline, const WorkContext& context) {
    const std::string name = text->name();
    BoardOptions options;
    options.margin = 1;
    const StateLegend* legend = timeline.board().kinds().legend;
    options.drops_marks = legend == nullptr || !legend->odd_states_are_live;
    const OpenedPattern opened = open_pattern(std::move(*text), options, context);
    const Rect live = opened.live_bounds();
    if (live.empty()) throw BadInput(name + ": there are no live cells to paste");
    at_place(name, [&] { return place_about({}, live.size(), timeline.board().bounds()); });

    const auto cells = std::make_shared<HeldPattern>(with_fewest_colors(opened.read(live)),
                                                     opened.automaton().rule, timeline.board());
    const Held held{cells->look(timeline.board(), palette), about(opened), cells};
    inbox_.post([this, held, hold] { held_ = held; });
  });
}

void Editor::step_held(int generations) { change_held(&HeldPattern::step, generations); }

std::optional<Rect> Editor::place_of_held(Point cell) const {
  if (!held_ || !Rect::of(board_.size()).contains(Rect::of(held_->size))) return std::nullopt;
  return place_about(cell + held_->drift, held_->size, board_);
}

bool Editor::let_go() {
  if (std::exchange(dragged_, std::nullopt)) {
    pressed_.reset();
    return true;
  }
  return (figure() && std::exchange(pressed_, std::nullopt)) ||
         std::exchange(held_, std::nullopt) || std::exchange(selection_, std::nullopt);
}

}  // namespace golad::viewer
