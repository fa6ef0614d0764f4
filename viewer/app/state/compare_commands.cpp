#include "viewer/app/state/command_table.h"

namespace golad::viewer {
namespace {

void ask_to_save_comparison(App& app, std::string title, const std::string& extension) {
  app.ask(FileDialog{std::move(title), "cpu-against-gpu" + extension, "",
                     [&app](const std::filesystem::path& path) { app.comparison().save(path); }});
}

CommandState once_there_are_results(App& app) {
  return {.is_enabled = !app.comparison().is_running() && !app.comparison().results().empty()};
}

void ask_for_results(App& app) {
  app.ask(FileDialog{"Add somebody's results", "",
                     "A .json file from this screen, or from golad bench",
                     [&app](const std::filesystem::path& path) {
                       app.inbox().attempt([&] { app.comparison().add(TextReader(path)); });
                     }});
}

void start_or_cancel_comparison(App& app) {
  CompareModel& model = app.comparison();
  model.is_running() ? model.cancel() : model.start(app.preferences().palette());
}

CommandState run_comparison_state(App& app) {
  if (app.comparison().is_running()) return {.label = "Cancel"};
  const bool is_first = app.comparison().progress().stage == CompareStage::Ready;
  return {.is_primary = true, .label = is_first ? "Start" : "Run again"};
}

}  // namespace

Menu compare_menu() {
  using enum CommandId;
  return {
      "Compare",
      {},
      {{{RunComparison, "Start or cancel", "Enter", start_or_cancel_comparison,
         run_comparison_state, ""},
        {LeaveComparison, "Back", "Escape", [](App& app) { app.show(Screen::Start); }, always, ""},
        {AddResults, "Add somebody's results…", "", ask_for_results},
        {RemoveResults, "Remove the added results", "",
         [](App& app) { app.comparison().remove_added(); },
         [](App& app) { return CommandState{.is_enabled = app.comparison().has_added()}; }},
        {SaveComparisonPage, "The report, as HTML…", "",
         [](App& app) { ask_to_save_comparison(app, "Save the report", ".html"); },
         once_there_are_results},
        {SaveComparisonPicture, "The chart, as PNG…", "",
         [](App& app) { ask_to_save_comparison(app, "Save the chart", ".png"); },
         once_there_are_results},
        {SaveComparisonFigures, "The figures, as JSON…", "",
         [](App& app) { ask_to_save_comparison(app, "Save the figures", ".json"); },
         once_there_are_results}}}};
}

}  // namespace golad::viewer
