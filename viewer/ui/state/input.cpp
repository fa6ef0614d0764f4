#include "viewer/ui/state/input.h"

#include <algorithm>
#include <cmath>

#include "viewer/ui/state/key_names.h"

namespace golad::viewer {

void InputQueue::add_character(char32_t character) {
  if (events_.empty() || !std::holds_alternative<Key>(events_.back()))
    events_.emplace_back(std::in_place_type<Key>);
  Key& key = std::get<Key>(events_.back());
  if (key.name.empty()) key.name = name_of_character(character);
  key.text += character;
}

template <class Kind>
std::optional<Kind> InputQueue::take_next() {
  if (events_.empty() || !std::holds_alternative<Kind>(events_.front())) return std::nullopt;
  std::optional event = std::get<Kind>(events_.front());
  events_.pop_front();
  return event;
}

void InputQueue::take_key(Key key, Input& input) {
  // Repeats that have piled up would go on after the key is let go.
  for (; !events_.empty(); events_.pop_front()) {
    const Key* next = std::get_if<Key>(&events_.front());
    if (next == nullptr || !next->repeats || next->name != key.name) break;
  }
  if (key.name != "Enter") slip_reach_.reset();
  if (is_slip(std::nullopt, key.seconds)) return;
  input.key = std::move(key.name);
  input.text = std::move(key.text);
  input.modifiers = key.modifiers;
}

bool InputQueue::is_slip(std::optional<Vec> place, double seconds) {
  constexpr double kSlipSeconds = 0.4;
  const Vec way = place.value_or(Vec{}) - pressed_at_.value_or(Vec{});
  if (slip_reach_ && place.has_value() == pressed_at_.has_value() &&
      std::hypot(way.x, way.y) <= *slip_reach_ && seconds - pressed_seconds_ < kSlipSeconds)
    return true;
  slip_reach_.reset();
  pressed_at_ = place;
  pressed_seconds_ = seconds;
  return false;
}

void InputQueue::take_button(Button button, Input& input) {
  if (button.is_down && is_slip(pointer_, button.seconds)) return;
  // A slow press is timed from its end.
  if (buttons_[button.index]) pressed_seconds_ = button.seconds;
  buttons_[button.index] = button.is_down;
  input.modifiers = button.modifiers;
}

Input InputQueue::take() {
  Input input;
  if (frames_to_wait_ > 0) {
    --frames_to_wait_;
  } else if (const auto key = take_next<Key>()) {
    take_key(*key, input);
    hold_back();
  } else if (const auto button = take_next<Button>()) {
    take_button(*button, input);
    hold_back();
  } else if (const auto crossing = take_next<Crossing>()) {
    is_inside_ = crossing->enters;
  } else {
    while (const auto move = take_next<Move>()) input.trail.push_back(pointer_ = move->to);
    while (const auto wheel = take_next<Wheel>()) input.wheel = input.wheel + wheel->by;
    while (const auto pinch = take_next<Pinch>()) {
      input.pan = input.pan + pinch->pan;
      input.spread *= pinch->spread;
    }
  }
  if (is_inside_ || std::ranges::count(buttons_, true) > 0) input.pointer = pointer_;
  input.buttons = buttons_;
  return input;
}

}  // namespace golad::viewer
