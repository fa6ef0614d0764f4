#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace golad::viewer {

/// A catalog of translations/, as msgfmt has compiled it into the program.
class Language {
 public:
  /// A context, which is mostly empty, and the English text.
  using Key = std::pair<std::string_view, std::string_view>;
  struct Entry {
    /// Empty unless the text counts something.
    std::string_view english_plural;
    /// The translation in each of the language's plural forms.
    std::vector<std::string_view> forms;
  };

  /// Both must outlast this. Without a catalog, it is English.
  explicit Language(std::string_view code, std::string_view catalog = {});

  /// "ko", or "pt_BR".
  [[nodiscard]] std::string_view code() const { return code_; }
  /// Its name for itself, and whether a model has translated it.
  [[nodiscard]] std::string title() const;
  [[nodiscard]] std::string_view english_name() const { return header("Language-Team"); }

  [[nodiscard]] const std::map<Key, Entry>& entries() const { return entries_; }
  [[nodiscard]] const Entry* find(Key key) const;
  [[nodiscard]] std::string_view form_for(const Entry& entry, std::uint64_t count) const;

 private:
  /// The value of a line in the catalog's head, or "English".
  [[nodiscard]] std::string_view header(std::string_view name) const;

  std::string_view code_;
  std::string_view head_;
  std::map<Key, Entry> entries_;
};

/// English, and then one for each catalog.
[[nodiscard]] std::span<const Language> languages();
/// For the first of these tags that has one, or else English. A tag is as in "ko-KR" or
/// "ko_KR.UTF-8".
[[nodiscard]] const Language& language_for(const std::vector<std::string>& tags);

}  // namespace golad::viewer
