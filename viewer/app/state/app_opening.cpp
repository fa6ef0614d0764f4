// How the app opens files, links and the clipboard, whatever they turn out to hold.

#include "commands/bench/results_json.h"
#include "core/io/text.h"
#include "core/rules/tables/rule_search.h"
#include "core/timeline/sandbox_file.h"
#include "net/protocol/text_link.h"
#include "viewer/app/state/app.h"
#include "viewer/app/state/training.h"
#include "viewer/ui/state/translation.h"

namespace golad::viewer {

void App::open(const std::function<TextReader()>& read, const std::function<void()>& then,
               Placing placing) {
  inbox_.dismiss();
  inbox_.attempt([&] {
    const auto text = std::make_shared<TextReader>(read());
    if (holds_rule_file(*text)) {
      std::vector<TextReader> files;
      files.push_back(std::move(*text));
      return rule_importer_.keep(std::move(files),
                                 [this](const auto& rules) { offer_rules(rules); });
    }
    if (commands::holds_bench_results(*text)) {
      comparison_.add(std::move(*text));
      return show(Screen::Compare);
    }
    if (rating::holds_progress(*text)) return import_progress(*this, std::move(*text));
    if (holds_game(*text)) {
      const int games = game_model_.game().game_number;
      game_model_.thread().open_or_continue([=, this](const WorkContext& /*context*/) {
        SavedGame game = read_saved_game(std::move(*text));
        inbox_.post(then);
        return game;
      });
      // One that goes on with the open game is not new, and would not come to the screen.
      return game_model_.thread().consult([=, this](const Game& /*game*/) {
        inbox_.post([=, this] {
          if (!inbox_.error() && game_model_.game().game_number == games) show(Screen::Game);
        });
      });
    }
    open_board(std::move(*text), then, placing, [=, this] { open(read, then, placing); });
  });
}

void App::open_board(TextReader text, const std::function<void()>& then, Placing placing,
                     const std::function<void()>& retry) {
  std::string title = std::filesystem::path(text.name()).filename().string();
  SandboxSource source = source_of(std::move(title), std::move(text));
  source.make = [this, retry, make = std::move(source.make)](const WorkContext& context) {
    try {
      return make(context);
    } catch (const BadInput& error) {
      inbox_.post([this, retry, message = std::string(error.what())] {
        rule_importer_.note_failure(message, retry);
      });
      throw;
    }
  };
  give_up_board([=, this] { sandbox_.open(source, then, placing); }, placing);
}

void App::offer_rules(const std::vector<Rule>& rules) {
  if (rule_importer_.retry_with(rules)) return;
  if (rules.size() > 1)
    return inbox_.announce(counted(rules.size(), "rule") +
                           " are kept, and patterns will find them.");
  const Rule rule = rules.front();
  ConfirmDialog offer{
      printable(to_string(rule)),
      "This rule has " + counted(rule.states, "state") +
          (known_rule(rule.table->name) ? ". GOLAD has a rule of that name, which patterns get "
                                          "unless this one's file lies beside them."
                                        : ". It is kept now, in place of any other of its name, so "
                                          "patterns and the Rule tab will find it."),
      {{"New board", [this, rule] { sandbox_.open_empty_under(rule); }}}};
  offer.text = tr_message(offer.text);
  offer.is_translated = true;
  if (screen_ == Screen::Sandbox)
    offer.answers.push_back({"Use it here", [this, rule] { sandbox_.set_rule({rule, {}, {}}); }});
  ask(std::move(offer));
}

void App::open_file(const std::filesystem::path& path, Placing placing) {
  open([path] { return TextReader(path); }, [this, path] { profile_.remember(path); }, placing);
}

void App::open_dropped(std::vector<std::string> paths) {
  if (paths.empty()) return;
  inbox_.dismiss();
  inbox_.attempt([&] {
    std::vector<TextReader> rule_files;
    for (const std::string& path : paths) {
      if (names_rule_file(path)) rule_files.emplace_back(path);
    }
    std::erase_if(paths, names_rule_file);
    const auto open_others = [this, paths](const std::vector<Rule>& rules) {
      if (paths.empty()) return offer_rules(rules);
      for (const std::string& path : paths)
        open_file(path, &path == paths.data() ? Placing::ThisTab : Placing::NewTab);
    };
    rule_files.empty() ? open_others({}) : rule_importer_.keep(std::move(rule_files), open_others);
  });
}

void App::open_text(std::string name, std::string text) {
  const auto kept = std::make_shared<const TextReader>(std::move(name), std::move(text));
  open([kept] { return kept->copy(); }, [] {});
}

void App::open_clipboard(std::string text) {
  if (!text.empty()) return open_text("clipboard", std::move(text));
  inbox_.report(BadInput("The clipboard holds no text. Copy a pattern or a game first."));
}

void App::follow_link(const std::string& link) {
  if (follow_puzzle_link(*this, link)) return;
  if (net::names_game(link)) return lobby_.enter(link);
  open([link] { return net::text_in_link(link); }, [] {});
}

void App::paste(std::string text) {
  if (net::holds_text(text) || net::is_game_link(text)) return follow_link(text);
  inbox_.attempt([&] {
    if (follow_puzzle_link(*this, text)) return;
    TextReader pattern("clipboard", text);
    if (screen_ == Screen::Sandbox && !text.empty() && !holds_game(pattern) &&
        !holds_sandbox(pattern) && !holds_rule_file(pattern)) {
      return sandbox_.editor().hold(std::move(pattern));
    }
    if (screen_ == Screen::Game && game_model_.game().is_large() && !text.empty() &&
        !holds_game(pattern))
      return game_model_.take_stamp(std::move(pattern));
    open_clipboard(std::move(text));
  });
}

}  // namespace golad::viewer
