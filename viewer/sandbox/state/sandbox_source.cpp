#include "viewer/sandbox/state/sandbox_source.h"

#include <utility>

#include "core/timeline/sandbox_file.h"

namespace golad::viewer {

SandboxSource source_of(std::string title, TextReader text) {
  const auto file = std::make_shared<TextReader>(std::move(text));
  if (!holds_sandbox(*file)) {
    return {
        std::move(title),
        [file](const WorkContext& context) { return open_pattern(std::move(*file), {}, context); },
        {}};
  }
  // The trees in it belong to the sandbox's thread, so it must not outlast the replay.
  const auto saved = std::make_shared<std::optional<SavedSandbox>>();
  const auto make = [=](const WorkContext& context) {
    return std::move(saved->emplace(read_sandbox(std::move(*file), context)).start);
  };
  const auto replay = [=](Timeline& timeline, const WorkContext& context) {
    std::exchange(*saved, std::nullopt)->replay(timeline, context);
    return timeline.generation();
  };
  return {std::move(title), make, {}, replay};
}

}  // namespace golad::viewer
