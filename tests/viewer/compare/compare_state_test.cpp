#include "tests/support/pretend_gpu.h"
#include "tests/viewer/with_app.h"
#include "viewer/app/state/addresses.h"

namespace golad::viewer {
namespace {

class Comparing : public WithApp {
 protected:
  /// Opens the screen in a viewer whose backends come from `make`.
  void open_with(ComparedBackends::Make make, double race_seconds = 0.01) {
    comparison.plan = {{Backend::Cpu, 1}, make, 64, race_seconds, 256, 0.001, 1000};
    restart();
    app->run(CommandId::EnterComparison);
  }

  void run_to_the_end() {
    app->press_key("Enter");
    wait_until([&] { return !model().is_running(); });
    ASSERT_EQ(app->inbox().message(), "");
    ASSERT_EQ(model().progress().stage, CompareStage::Done);
  }

  CompareModel& model() { return app->comparison(); }

  static std::unique_ptr<Stepper> without_gpu(const BackendOptions& options) {
    if (options.backend == Backend::Cpu || options.backend == Backend::Reference)
      return make_stepper(options);
    throw Failure("it is unplugged");
  }

  template <std::uint64_t kFirstWrong = UINT64_MAX>
  static std::unique_ptr<Stepper> with_gpu(const BackendOptions& options) {
    return options.backend == Backend::Gl ? std::make_unique<PretendGpu>(kFirstWrong)
                                          : without_gpu(options);
  }
};

TEST_F(Comparing, VerifiesRacesMeasuresAndGivesAVerdict) {
  open_with(with_gpu<>);
  run_to_the_end();
  const CompareProgress& progress = model().progress();
  EXPECT_TRUE(mentions(progress.check, "a pretended GPU agrees with the reference"));
  ASSERT_EQ(progress.sides.size(), 2);
  for (const RaceSide& side : progress.sides) EXPECT_GT(side.generations, 0);
  const CompareSlide& slide = model().slide();
  ASSERT_EQ(slide.chart.lines.size(), 2);
  EXPECT_EQ(slide.chart.lines[1].legend(), "OpenGL · a pretended GPU");
  EXPECT_EQ(slide.chart.lines[1].marks.size(), 3);
  EXPECT_TRUE(mentions(slide.verdict.value().headline, "is faster than"));
}

TEST_F(Comparing, SaysWhyThereIsNoGpuAndMeasuresTheCpu) {
  for (const auto make : {without_gpu, with_gpu<20>}) {
    open_with(make);
    run_to_the_end();
    const bool is_wrong = make != without_gpu;
    EXPECT_TRUE(mentions(model().progress().check, is_wrong
                                                       ? "OpenGL: it differs from the reference"
                                                       : "OpenGL: it is unplugged"));
    EXPECT_EQ(model().progress().has_fault, is_wrong);
    EXPECT_EQ(model().slide().chart.lines.size(), 1);
    EXPECT_TRUE(mentions(model().slide().verdict.value().headline, "No GPU took part"));
  }
}

TEST_F(Comparing, MeasuresOnlyTwoSizesWhenOutOfTime) {
  open_with(without_gpu);
  comparison.plan.most_seconds = 0;
  restart();
  go_to_address(*app, "#compare");
  EXPECT_EQ(address_of(*app, app->screen()), "#compare");
  run_to_the_end();
  EXPECT_EQ(model().slide().chart.lines.at(0).marks.size(), 2);
}

TEST_F(Comparing, CanBeCancelledLeftAndRunAgain) {
  open_with(with_gpu<>, 1e6);
  for (const char* key : {"Enter", "Escape"}) {
    app->press_key("Enter");
    ASSERT_TRUE(eventually([&] {
      app->update();
      return model().progress().stage == CompareStage::Racing;
    }));
    app->press_key(key);
    settle();
    EXPECT_EQ(model().progress().stage, CompareStage::Cancelled);
  }
  EXPECT_EQ(app->screen(), Screen::Start);
}

TEST_F(Comparing, AddsOthersResultsAndSavesAll) {
  open_with(without_gpu);
  run_to_the_end();
  app->show(Screen::Start);
  app->open_file(GOLAD_SAMPLES "/bench-1.json");
  EXPECT_EQ(app->screen(), Screen::Compare);
  ASSERT_EQ(model().slide().chart.lines.size(), 3);
  EXPECT_EQ(model().slide().chart.lines[0].title, "This machine: CPU, 1 thread");

  model().save(folder / "class.json");
  wait_until([&] { return app->inbox().message().starts_with("Saved"); });
  app->run(CommandId::RemoveResults);
  app->open_file(folder / "class.json");
  ASSERT_EQ(model().results().size(), 3);
  EXPECT_EQ(model().results()[1].name, "class");
  EXPECT_EQ(model().results()[2].name, "bench-1");

  app->open_file(folder.write("bad.json", R"([{"width":0}])"));
  EXPECT_TRUE(mentions(app->inbox().message(), "bad.json: entry 1: \"width\" must be"));
  EXPECT_EQ(model().results().size(), 3);
}

TEST_F(Comparing, AClassHasAShortLegendAndOneHeadline) {
  open_with(without_gpu);
  for (int pupil = 0; pupil < 9; ++pupil) app->open_file(GOLAD_SAMPLES "/bench-1.json");
  EXPECT_EQ(model().slide().chart.lines.size(), 18);
  EXPECT_EQ(model().slide().chart.in_legend().size(), 2);
  EXPECT_TRUE(mentions(model().slide().verdict.value_or(Verdict{}).headline, "0 of 9 people"));
}

TEST_F(Comparing, ARunThatIsCancelledEarlyKeepsTheFiguresOfTheLast) {
  open_with(without_gpu);
  run_to_the_end();
  model().start(kStandardPalette);
  model().cancel();
  EXPECT_EQ(model().results().size(), 1);
}

}  // namespace

}  // namespace golad::viewer
