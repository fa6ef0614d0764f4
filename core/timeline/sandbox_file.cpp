#include "core/timeline/sandbox_file.h"

#include "core/base/error.h"
#include "core/formats/save.h"
#include "core/formats/writers.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/timeline/edit_text.h"
#include "core/universe/either_universe.h"

namespace golad {
namespace {

constexpr int kVersion = 1;

class SandboxReader {
 public:
  explicit SandboxReader(TextReader& text) : text_(text) {}

  SavedSandbox read(const Progress& progress) {
    text_.rewind();
    check_version(take_line());
    SavedSandbox saved{text_.name(), placed([&] { return read_quoted(text_, progress); })};
    const Generation first(saved.start.generation);
    saved.last = first;
    for (;;) {
      const std::string line = take_line();
      const std::vector words = split(line);
      if (words[0] == "end") {
        if (words.size() != 3) text_.fail("expected two generations after \"end\"");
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
    text_.skip_comments();
    if (text_.peek() != TextReader::kEnd) text_.fail_on_character("the sandbox has ended");
    return saved;
  }

 private:
  template <class Job>
  std::invoke_result_t<Job> placed(Job job) {
    return at_place(text_.place(), job);
  }

  std::string take_line() {
    text_.skip_comments();
    if (text_.peek() == TextReader::kEnd) text_.fail("the sandbox is cut short");
    return text_.take_line();
  }

  void check_version(std::string_view line) const {
    const auto version = line.starts_with(kSandboxTag)
                             ? parse_number<int>(trimmed(line.substr(kSandboxTag.size())))
                             : std::nullopt;
    if (version > kVersion) text_.fail("this sandbox needs a later version of GOLAD");
    if (version != kVersion) text_.fail("not a saved sandbox");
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
             !text_.ahead().starts_with("end");
    };
    while (goes_on()) {
      const std::string line = take_line();
      steps.push_back(placed([&] { return read_edit(line, text_); }));
    }
    // The name goes into a menu, where "##" would hide the rest.
    std::string shown = printable(name);
    std::erase(shown, '#');
    return edits::all_in_one(std::move(shown), std::move(steps));
  }

  TextReader& text_;
};

}  // namespace

bool names_sandbox(const std::filesystem::path& path) {
  return has_ending(path.native(), kSandboxExtension) ||
         has_ending(path.native(), std::string(kSandboxExtension) + ".gz");
}

bool holds_sandbox(TextReader& text) {
  text.rewind();
  text.skip_comments();
  return text.ahead().starts_with(kSandboxTag);
}

void write_sandbox(const Timeline& timeline, const Sink& sink, const Progress& progress) {
  sink(fmt::format("{} {}\n", kSandboxTag, kVersion));
  write_quoted(*timeline.start(), sink, progress);
  for (const DatedEdit& each : timeline.edits()) {
    sink(fmt::format("{} {} {}\n", each.joins ? "join" : "edit", each.generation.number(),
                     each.edit.name));
    each.edit.write(sink);
  }
  sink(fmt::format("end {} {}\n", timeline.last().number(), timeline.generation().number()));
}

SavedSandbox read_sandbox(TextReader text, const Progress& progress) {
  return SandboxReader(text).read(progress);
}

void SavedSandbox::replay(Timeline& timeline, const Progress& progress) const {
  const auto report = [&](double /*of the way to the next edit*/) {
    progress(static_cast<double>(timeline.last() - timeline.first()) /
             static_cast<double>(last - timeline.first() + 1));
  };
  for (const DatedEdit& each : edits) {
    report(0);
    timeline.go_to(each.generation, report);
    at_place(name + ", in generation " + with_commas(each.generation),
             [&] { timeline.edit(each.edit, each.joins); });
  }
  timeline.go_to(last, report);
  timeline.go_to(now, report);
}

TextReader present_of(SavedSandbox saved, const Progress& progress) {
  const Engines engines{cpu_loader(), {.dense = cpu_loader()}};
  Timeline timeline(make_either_universe(make_universe(std::move(saved.start), engines), engines));
  std::erase_if(saved.edits, [&](const DatedEdit& each) { return each.generation > saved.now; });
  saved.last = saved.now;
  saved.replay(timeline, progress);
  std::string text;
  write_usually(timeline.board(), [&](std::string_view part) { text += part; });
  return {saved.name, std::move(text)};
}

}  // namespace golad
