#include "viewer/sandbox/state/editor.h"

#include <random>
#include <utility>

#include "core/base/error.h"
#include "core/formats/open.h"
#include "core/io/text.h"
#include "core/rules/background.h"

namespace golad::viewer {
namespace {

constexpr std::int64_t kPreviewSide = 2048;
constexpr std::size_t kMostClipboardBytes = std::size_t{64} << 20;

Rect cell_rect(Point cell) { return Rect::at(cell, {1, 1}); }

std::shared_ptr<const Frame> preview_of(const Board& cells, const Palette& palette) {
  const Viewport view{cells.bounds(), block_to_fit(cells.size(), kPreviewSide)};
  Picture picture = draw_board(cells, view.block, palette);
  for (Color& pixel : picture.pixels) {
    if (pixel == palette[index_of(Cell::Dead)]) pixel.alpha = 0;
  }
  return std::make_shared<Frame>(Frame{view, nullptr, std::move(picture)});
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
  return text;
}

}  // namespace

void Editor::set_board(Rect bounds) {
  if (std::exchange(board_, bounds) != bounds && selection_) select(*selection_);
}

void Editor::act(SandboxThread::Job job) {
  // An edit while playing backwards would be left behind at once.
  if (thread_.playback() == Playback::Backward) thread_.set_playback(Playback::Paused);
  thread_.act(std::move(job));
}

void Editor::apply(Edit edit) {
  act([edit = std::move(edit)](Timeline& timeline) { timeline.edit(edit); });
}

void Editor::undo() { travel(&Timeline::undo); }

void Editor::redo() { travel(&Timeline::redo); }

void Editor::travel(void (Timeline::*undo_or_redo)()) {
  // Its cells may turn without it.
  if (turned_ && turned_->home.width != turned_->home.height) select({});
  thread_.set_playback(Playback::Paused);
  act(undo_or_redo);
}

void Editor::put_down(Point cell, bool keeps_holding) {
  act([cell, mode = paste_mode, cells = held_->cells](Timeline& timeline) {
    const Rect place = place_about(cell, cells->size(), timeline.board().bounds());
    timeline.edit(edits::paste(place.corner(), *cells, mode));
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
  if (tool == Tool::Select) select({});
  if (tool == Tool::Draw || tool == Tool::Erase) draw_to(cell, false);
}

void Editor::drag(Point cell) {
  if (slides_held_) reached_ = cell;
  if (!pressed_ || cell == reached_) return;
  if (tool == Tool::Select) select(hull(cell_rect(*pressed_), cell_rect(cell)));
  if (tool == Tool::Draw || tool == Tool::Erase) draw_to(cell, true);
  reached_ = cell;
}

std::optional<std::pair<Point, Point>> Editor::figure() const {
  return pressed_ && draws_figures() ? std::optional(std::pair(*pressed_, reached_)) : std::nullopt;
}

void Editor::release() {
  if (std::exchange(slides_held_, false) && held_) put_down(reached_, keeps_holding_);
  if (const std::optional ends = figure()) {
    const auto [from, to] = *ends;
    const int width = preferences_.brush_width;
    apply(tool == Tool::Line ? edits::stroke(from, to, width, ink_)
                             : edits::rectangle(hull(cell_rect(from), cell_rect(to)), width, ink_));
  }
  pressed_.reset();
  stroke_ink_.reset();
}

void Editor::draw_to(Point cell, bool joins) {
  const int width = preferences_.brush_width;
  const Rect reach = hull(cell_rect(reached_), cell_rect(cell)).grown(width / 2);
  if (intersection(reach, board_).empty()) return;
  joins = joins && stroke_ink_;
  if (!joins) stroke_ink_ = std::make_shared<Cell>(tool == Tool::Draw ? ink_ : Cell::Dead);
  act([=, from = reached_, ink = stroke_ink_](Timeline& timeline) {
    // As in Golly, a pencil that starts on its own color erases.
    const Universe& board = timeline.board();
    const bool hides_b0 = hides_background(board.automaton().rule, board.colors());
    if ((board.kinds().states > 2 || hides_b0) && *ink != Cell::Dead) *ink = Cell::Red;
    if (!joins && width == 1 && board.bounds().contains(from) &&
        board.read(cell_rect(from)).at({}) == *ink) {
      *ink = Cell::Dead;
    }
    timeline.edit(edits::stroke(from, cell, width, *ink), joins);
  });
}

void Editor::set_ink(Cell ink) {
  ink_ = ink;
  if (!held_) return;
  held_->is_inked = true;
  change_held([ink](Board& cells) {
    if (cells.kinds().states > 2) return;
    cells = with_colors(with_colors(cells, 1), colors_needed(ink));
    golad::recolor(cells, ink);
  });
}

void Editor::select(Rect region) {
  region = intersection(region, board_);
  selection_ = region.empty() ? std::nullopt : std::optional(region);
  turned_.reset();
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
  cuts ? act(job) : thread_.act(job);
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
  act([this, colors](Timeline& timeline) {
    const bool hid_b0 =
        hides_background(timeline.board().automaton().rule, timeline.board().colors());
    timeline.edit(edits::set_colors(colors));
    if (hid_b0 && colors > 1) inbox_.announce(capitalized(kB0InColors) + '.');
  });
}

void Editor::note_if_ink_stays_red() {
  const auto board = thread_.snapshot();
  if (ink_ != Cell::Red && hides_background(board->automaton.rule, board->colors))
    inbox_.announce("Under B0 this board has only red. The Board tab gives it more colors.");
}

void Editor::transform(Transform transform) {
  if (held_) return change_held([=](Board& cells) { cells = transformed(cells, transform); });
  inbox_.attempt([&] {
    Turned turned = turned_.value_or(Turned{*selection_, {}});
    turned.orientation = turned.orientation.then(transform);
    const Rect to = place_after(turned.home, turned.orientation, board_);
    turned_ = turned;
    act([=, this, from = *std::exchange(selection_, to)](Timeline& timeline) {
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
    const OpenedPattern opened = open_pattern(std::move(*text), options, context);
    const Rect live = opened.live_bounds();
    if (live.empty()) throw BadInput(name + ": there are no live cells to paste");
    at_place(name, [&] { return place_about({}, live.size(), timeline.board().bounds()); });

    const auto cells = std::make_shared<Board>(with_fewest_colors(opened.read(live)));
    Held held{cells->size(), preview_of(*cells, palette), std::nullopt, about(opened), cells};
    const Rule theirs = opened.automaton().rule;
    const Rule ours = timeline.board().automaton().rule;
    if (theirs.plain() != ours.plain()) held.foreign_rule = theirs;
    inbox_.post([this, held, hold] { held_ = held; });
  });
}

void Editor::change_held(std::function<void(Board&)> change) {
  thread_.act([this, change = std::move(change), cells = held_->cells,
               palette = preferences_.palette()](Timeline& /*timeline*/) {
    change(*cells);
    inbox_.post([this, cells, size = cells->size(), preview = preview_of(*cells, palette)] {
      if (!held_ || held_->cells != cells) return;
      held_->size = size;
      held_->preview = preview;
    });
  });
}

std::optional<Rect> Editor::place_of_held(Point cell) const {
  if (!held_ || !Rect::of(board_.size()).contains(Rect::of(held_->size))) return std::nullopt;
  return place_about(cell, held_->size, board_);
}

bool Editor::let_go() {
  return (figure() && std::exchange(pressed_, std::nullopt)) ||
         std::exchange(held_, std::nullopt) || std::exchange(selection_, std::nullopt);
}

}  // namespace golad::viewer
