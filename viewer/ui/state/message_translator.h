#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "viewer/ui/state/language.h"

namespace golad::viewer {

/// Translates English text that is finished already, such as an error from the core, a server's
/// refusal or a stored library card, by the entries of a catalog that have holes:
///
///     msgid "<text> has no live cells to stamp"      msgstr "{0}: ..."
///
/// docs/languages.md says what each kind of hole takes.
class MessageTranslator {
 public:
  explicit MessageTranslator(const Language& language);

  [[nodiscard]] const Language& language() const { return language_; }

  /// Sentence by sentence. One that no entry fits stays as it is.
  [[nodiscard]] std::string translate(std::string_view text);
  /// As a whole, and only by the entries in this context. `typed_names` within it stay as they are.
  [[nodiscard]] std::string translate_name(std::string_view context, std::string_view name,
                                           std::vector<std::string> typed_names = {});
  /// People's names, which `translate` leaves as they are even if the catalog has such a player.
  void set_typed_names(std::vector<std::string> names);

 private:
  struct Pattern {
    std::string_view context;
    const Language::Entry* entry = nullptr;
    /// The holes' kinds, and the texts before, between and after them.
    std::vector<std::string_view> holes{};
    std::vector<std::string_view> pieces{};
    std::size_t letters = 0;
  };
  using Answer = std::optional<std::string>;

  void add_pattern(std::string_view context, std::string_view english,
                   const Language::Entry& entry);
  [[nodiscard]] std::string sentences(std::string_view text);
  [[nodiscard]] Answer phrase(std::string_view text);
  [[nodiscard]] Answer by_entry(Language::Key key) const;
  [[nodiscard]] Answer by_pattern(Language::Key key);
  /// `text` starts at the first hole that is not `filled`.
  [[nodiscard]] bool fill(const Pattern& pattern, std::string_view text,
                          std::vector<std::string>& filled);
  [[nodiscard]] Answer fill_hole(const Pattern& pattern, std::size_t hole, std::string_view text);
  [[nodiscard]] Answer large_number_in(std::string_view text) const;

  const Language& language_;
  /// Those with most letters come first.
  std::vector<Pattern> patterns_;
  std::map<std::string_view, const Language::Entry*> plurals_;
  std::vector<std::string> typed_names_;
  /// Panels ask for the same texts in every frame.
  std::map<std::string, std::string, std::less<>> known_;
  /// A server's text could otherwise be tried in more ways than there is time for.
  int tries_left_ = 0;
  /// Whether a long pattern may keep the English of a hole, such as the system's word for an error.
  bool is_lenient_ = false;
};

}  // namespace golad::viewer
