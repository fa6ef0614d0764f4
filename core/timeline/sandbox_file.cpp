#include "core/timeline/sandbox_file.h"

#include <fmt/core.h>

#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/formats/save.h"
#include "core/formats/writers.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/timeline/edit_text.h"

namespace golad {
namespace {

/// Version 1 took B0 literally, and had its generations on the "end" line. Version 2 had no
/// states, tables or surfaces.
constexpr int kVersion = 3;

class SandboxReader {
 public:
  explicit SandboxReader(TextReader& text) : text_(text) {}

  SavedSandbox read(const WorkContext& context, std::optional<OpenedPattern> start) {
    text_.rewind();
    version_ = version_in(take_line());
    SavedSandbox saved{text_.name(), start ? std::move(*start)
                                           : placed([&] { return read_quoted(text_, context); })};
    if (version_ == 1) saved.start.take_b0_literally();
    const Generation first = saved.start.generation();
    saved.last = first;
    for (;;) {
      const std::string line = take_line();
      const std::vector words = split(line);
      if (words[0] == last_keyword()) {
        if (words.size() != 3) text_.fail("expected two generations after " + in_quotes(words[0]));
        saved.last = generation_of(words[1], saved.last);
        saved.now = generation_of(words[2], first, saved.last);
        break;
      }
      if ((words[0] != "edit" && words[0] != "join") || words.size() < 3)
        text_.fail("expected an edit or the end, not " + in_quotes(line));
      saved.last = generation_of(words[1], saved.last);
      saved.edits.push_back(
          {saved.last, read_steps(line.substr(words[2].data() - line.data())), words[0] == "join"});
    }
    read_end(saved);
    return saved;
  }

 private:
  template <class Job>
  std::invoke_result_t<Job> placed(Job job) {
    return at_place(text_.place(), job);
  }

  std::string take_line() {
    if (!text_.has_more()) text_.fail("the sandbox is cut short");
    return text_.take_line();
  }

  [[nodiscard]] std::string_view last_keyword() const { return version_ == 1 ? "end" : "reached"; }

  void read_end(const SavedSandbox& saved) {
    if (version_ > 1 && take_line() != "end")
      text_.fail("the sandbox is cut short: it has no \"end\" line");
    const bool may_lack_a_digit =
        saved.now > Generation{} && saved.now.number() <= saved.last.number() / 10;
    if (version_ == 1 && may_lack_a_digit && text_.peek() == TextReader::kEnd)
      text_.fail("the sandbox seems cut short in its last number; end the line if it is whole");
    if (text_.has_more()) text_.fail_on_character("the sandbox has ended");
  }

  [[nodiscard]] int version_in(std::string_view line) const {
    const auto version = line.starts_with(kSandboxTag)
                             ? parse_number<int>(trimmed(line.substr(kSandboxTag.size())))
                             : std::nullopt;
    if (version > kVersion) text_.fail("this sandbox needs a later version of GOLAD");
    if (version < 1) text_.fail("not a saved sandbox");
    return *version;
  }

  Generation generation_of(std::string_view word, Generation least,
                           Generation most = Timeline::kLastGeneration) {
    return Generation(
        placed([&] { return parse_count(word, least.number(), std::max(least, most).number()); }));
  }

  Edit read_steps(std::string_view name) {
    std::vector<Edit> steps;
    const auto goes_on = [&] {
      text_.skip_comments();
      return !text_.ahead().starts_with("edit ") && !text_.ahead().starts_with("join ") &&
             !text_.ahead().starts_with(last_keyword());
    };
    while (goes_on()) {
      const std::string line = take_line();
      steps.push_back(placed([&] { return read_edit(line, text_); }));
      if (version_ == 1 && (line.starts_with("rule") || line.starts_with("colors")))
        steps.push_back(edits::take_b0_literally());
    }
    // The name goes into a menu, where "##" would hide the rest.
    std::string shown = printable(name);
    std::erase(shown, '#');
    return edits::all_in_one(std::move(shown), std::move(steps));
  }

  TextReader& text_;
  int version_ = kVersion;
};

/// Shows how far the timeline has been stepped towards `end`, whatever share is reported.
WorkContext by_generations(const WorkContext& context, const Timeline& timeline, Generation end) {
  return context.scaled([&timeline, end](double /*of the way to the next edit*/) {
    return ratio(timeline.last() - timeline.first(), end - timeline.first() + 1);
  });
}

/// A pattern file of the generation that it was in.
TextReader present_of(SavedSandbox saved, const WorkContext& context) {
  Timeline timeline(Universe(std::move(saved.start), {.plane = {.dense = cpu_loader()}}));
  std::erase_if(saved.edits, [&](const DatedEdit& each) { return each.generation > saved.now; });
  saved.last = saved.now;
  saved.replay(timeline, context);
  return {saved.name,
          text_written_by([&](const Sink& sink) { write_usually(timeline.board(), sink); })};
}

}  // namespace

bool names_sandbox(const std::filesystem::path& path) {
  return has_ending(path.string(), kSandboxExtension) ||
         has_ending(path.string(), std::string(kSandboxExtension) + ".gz");
}

bool holds_sandbox(TextReader& text) { return text.opening().starts_with(kSandboxTag); }

void write_sandbox_heading(const Sink& sink) {
  sink(fmt::format("{} {}\n", kSandboxTag, kVersion));
}

void write_sandbox_edit(const DatedEdit& edit, const Sink& sink) {
  sink(fmt::format("{} {} {}\n", edit.joins ? "join" : "edit", edit.generation.number(),
                   edit.edit.name));
  edit.edit.write(sink);
}

void write_sandbox_end(const Timeline& timeline, const Sink& sink) {
  sink(fmt::format("reached {} {}\nend\n", timeline.last().number(),
                   timeline.generation().number()));
}

void write_sandbox(const Timeline& timeline, const Sink& sink, const WorkContext& context) {
  write_sandbox_heading(sink);
  write_quoted(timeline.start(), sink, context);
  for (const DatedEdit& each : timeline.edits()) write_sandbox_edit(each, sink);
  write_sandbox_end(timeline, sink);
}

SavedSandbox read_sandbox(TextReader text, const WorkContext& context,
                          std::optional<OpenedPattern> start) {
  return SandboxReader(text).read(context, std::move(start));
}

void SavedSandbox::replay_edits(Timeline& timeline, const WorkContext& context) const {
  if (edits.empty()) return;
  const WorkContext whole = by_generations(context, timeline, edits.back().generation);
  for (const DatedEdit& each : edits) {
    whole.report(0);
    timeline.go_to(each.generation, whole);
    at_place(name + ", in generation " + with_commas(each.generation),
             [&] { timeline.edit(each.edit, each.joins); });
  }
}

void SavedSandbox::replay(Timeline& timeline, const WorkContext& context) const {
  const WorkContext whole = by_generations(context, timeline, last);
  replay_edits(timeline, whole);
  timeline.go_to(last, whole);
  timeline.go_to(now, whole);
}

OpenedPattern open_pattern_or_sandbox(TextReader text, const BoardOptions& options,
                                      const WorkContext& context) {
  if (holds_sandbox(text)) text = present_of(read_sandbox(std::move(text), context), context);
  return open_pattern(std::move(text), options, context);
}

}  // namespace golad
