#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/layout_file.h"

#include <map>
#include <utility>

namespace golad::viewer {
namespace {

using Topics = std::map<std::string, std::string, std::less<>>;

Topics present_topics;

}  // namespace

void narrate(std::string_view topic, std::string_view text) {
  note_text(text);
  present_topics[std::string(topic)] = text;
}

std::vector<std::string> take_new_narration() {
  static Topics told;
  std::vector<std::string> news;
  for (const auto& [topic, text] : present_topics) {
    if (!text.empty() && told[topic] != text) news.push_back(text);
  }
  told = std::exchange(present_topics, {});
  return news;
}

}  // namespace golad::viewer
