#include "viewer/compare/state/compare_model.h"

#include <fmt/core.h>

#include "commands/bench/report.h"
#include "commands/bench/results_json.h"
#include "core/base/letter_case.h"
#include "core/formats/writers.h"
#include "core/platform/atomic_file.h"

namespace golad::viewer {

CompareModel::CompareModel(CompareServices services, Inbox& inbox)
    : services_(std::move(services)), inbox_(inbox), thread_(inbox) {}

void CompareModel::start(const Palette& palette) {
  machine_ = this_machine();
  CompareProgress fresh;
  fresh.stage = CompareStage::Verifying;
  show(std::move(fresh));
  run_stop_.renew();
  const std::stop_token stop = run_stop_.token();
  thread_.post(stop, [this, palette, stop](const WorkContext& context) {
    try {
      run_comparison(services_.plan, palette, context, [&](const CompareProgress& progress) {
        inbox_.post(stop, [this, progress] { show(progress); });
      });
    } catch (...) {
      if (stop.stop_requested()) return;
      inbox_.post(stop, [this] { cancel(); });
      throw;
    }
  });
}

void CompareModel::cancel() {
  if (!is_running()) return;
  run_stop_.renew();
  progress_.stage = CompareStage::Cancelled;
  gather_results();
}

bool CompareModel::is_running() const {
  return progress_.stage > CompareStage::Ready && progress_.stage < CompareStage::Done;
}

std::string CompareModel::status() const {
  const std::string size = size_in_prose(progress_.size);
  if (progress_.stage == CompareStage::Verifying) {
    return progress_.check.empty() ? "Checking that the GPU gets every cell right…"
                                   : "Getting ready for the race…";
  }
  if (progress_.stage == CompareStage::Racing) {
    return progress_.sides.size() == 1 ? fmt::format("The CPU steps a soup of {} cells.", size)
                                       : fmt::format("Both step the same soup of {} cells.", size);
  }
  if (progress_.stage == CompareStage::Measuring) return fmt::format("Measuring {}…", size);
  if (progress_.stage == CompareStage::Cancelled) return "Stopped before the end.";
  return results_.empty() ? "Which steps the Game of Life faster on this machine?" : "";
}

void CompareModel::show(CompareProgress progress) {
  // The figures of the run before stay until this one has some.
  if (progress.comparison.measurements.empty()) progress.comparison = progress_.comparison;
  progress_ = std::move(progress);
  if (progress_.stage != CompareStage::Racing) gather_results();
}

void CompareModel::gather_results() {
  results_ = added_;
  const bool has_own = !progress_.comparison.measurements.empty();
  if (has_own) results_.insert(results_.begin(), {"", machine_, progress_.comparison});
  slide_ = {std::nullopt, speed_lines_of(results_)};
  if (!is_running() && (has_own || results_.size() == 1))
    slide_.verdict = verdict_of(results_.front().comparison);
  if (!is_running() && results_.size() > kMostNamedPeople)
    slide_.verdict = Verdict{class_headline(results_), {}, {}};
  headlines_.clear();
  if (results_.size() == 1 && slide_.verdict && !has_own) {
    slide_.verdict->headline.insert(0, results_.front().name + ": ");
    return;
  }
  for (const BenchResults& results : added_)
    headlines_.emplace_back(results.name, verdict_of(results.comparison).headline);
}

void CompareModel::add(TextReader text) {
  add_results(added_, commands::read_bench_results(std::move(text)));
  gather_results();
}

void CompareModel::remove_added() {
  added_.clear();
  gather_results();
}

void CompareModel::save(const std::filesystem::path& path) {
  thread_.post([this, path, results = results_, slide = slide_] {
    if (has_ending(path.string(), ".png")) {
      write_file(path, [&](const Sink& sink) { encode_png(services_.draw_slide(slide), sink); });
    } else {
      save_report(path, results);
    }
    inbox_.announce("Saved " + path.string());
  });
}

}  // namespace golad::viewer
