#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/io/text.h"
#include "net/protocol/link.h"
#include "net/protocol/messages.h"
#include "net/protocol/text_link.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad::net {
namespace {

constexpr const char* kGame = "0123456789abcdef01234567";
constexpr const char* kSecret = "00112233445566778899aabbccddeeff";

std::string path() { return std::string("/game/") + kGame + '#' + kSecret; }

std::string complaint_of(const std::function<void()>& job) {
  try {
    job();
  } catch (const BadInput& error) {
    return error.what();
  }
  return "";
}

TEST(Links, ReadBackAsTheyAreWritten) {
  for (const Address& server :
       {Address{false, "127.0.0.1", 8080}, Address{true, "example.org", 443, "/a/B"},
        Address{false, "::1", 443}, Address{true, "127.0.0.1.example.org", 80}}) {
    for (const Link& link : {Link{server, kGame, kSecret}, Link{server, kGame}})
      EXPECT_EQ(parse_link(to_string(link)), link);
    EXPECT_EQ(parse_address(to_string(server) + '/'), server);
  }
  EXPECT_EQ(to_string(Link{{true, "example.org", 443}, kGame, kSecret}),
            "https://example.org" + path());
}

TEST(Links, SurviveWhatMailAndChatDoToThem) {
  const std::string link = "https://example.org" + path();
  for (const std::string& text :
       {" " + link + "\r\n", "<" + link + ">.", "“" + link + "”", "(" + link + "),",
        "HTTPS://Example.ORG:443" + path(), "wss://example.org" + path(),
        std::string("https://example.org/game/") + kGame + "/?utm=x#" + kSecret}) {
    EXPECT_TRUE(is_url(text)) << text;
    EXPECT_EQ(to_string(parse_link(text)), link) << text;
  }
  for (const char* end : {".", ")", "/", "…", "%E2%80%A6", "!", "].", "?utm=x", "*"}) {
    const std::string watch = link.substr(0, link.find('#'));
    EXPECT_EQ(to_string(parse_link(link + end)), link) << end;
    EXPECT_EQ(to_string(parse_link(watch + "%23" + kSecret + end)), link) << end;
    EXPECT_EQ(to_string(parse_link(watch + end)), watch) << end;
    EXPECT_EQ(to_string(parse_link(watch + '#' + end)), watch) << end;
  }
  EXPECT_FALSE(is_url("game.golad"));
  EXPECT_TRUE(is_game_link("example.org:8080" + path()));
  EXPECT_FALSE(is_game_link("saves/game/1.golad"));
}

TEST(Links, LoseTheirSecretsInAMessageAndNothingElseDoes) {
  const std::string game = std::string("a.org/game/") + kGame;
  EXPECT_EQ(without_secrets("no " + game + '#' + kSecret + ": or " + game + "%230011..."),
            "no " + game + "#…: or " + game + "%23…...");
  EXPECT_EQ(without_secrets(in_quotes(kSecret) + " was not expected"), "\"…\" was not expected");
  EXPECT_EQ(without_secrets("\"#C face\" is not #123abc"), "\"#C face\" is not #123abc");
}

TEST(Links, ThatAreDamagedAreRefusedWithoutBeingQuoted) {
  const std::string link = "http://example.org" + path();
  for (const std::string& text :
       {link.substr(0, link.size() - 1), link + '0', "http://example.org:0" + path(),
        "http://example.org:65536" + path(), "ftp://example.org" + path(), "http://a b" + path(),
        "http://user@example.org" + path(), "http://example.org/a\r\nb" + path(),
        "http://" + path()}) {
    const std::string complaint = complaint_of([&] { static_cast<void>(parse_link(text)); });
    EXPECT_NE(complaint, "") << text;
    EXPECT_FALSE(mentions(complaint, "00112233"));
  }
  EXPECT_TRUE(
      mentions(complaint_of([&] { static_cast<void>(parse_address(link)); }), "a link to a game"));
}

std::string all_of(TextReader text) {
  std::string all;
  for (; text.peek() != TextReader::kEnd; text.skip()) all += static_cast<char>(text.peek());
  return all;
}

TEST(Links, HoldAnyTextWhateverAChatPutsAroundThem) {
  std::string text = "#C see http://a.org/game/1#open=2 (100%).";
  for (int byte = ' '; byte < 128; ++byte) text += static_cast<char>(byte);
  text += "é小😀\n3o!).";
  const std::string link = link_holding("https://a.org/x/", [&](const Sink& sink) { sink(text); });
  EXPECT_FALSE(names_game(link));
  EXPECT_EQ(all_of(text_in_link(" (" + link + ").\n")), text);
  EXPECT_EQ(all_of(text_in_link("http://a.org/#open=bo$2bo%243o!+")), "bo$2bo$3o!+");
  EXPECT_EQ(link_holding("", [](const Sink& sink) { sink("x = 3\nB3/S23$é!"); }),
            "#open=x%20=%203%0AB3/S23$%C3%A9%21");
  EXPECT_TRUE(mentions(all_of(text_in_link("http://a.org/#pattern=glider")), "Glider"));
}

TEST(Links, ThatHoldADamagedTextOrTooMuchAreRefused) {
  for (const char* fragment :
       {"open=3o%2", "open=%", "open=%zz!", "open=%-1!", "pattern=none", "x"})
    EXPECT_THROW(static_cast<void>(text_in_link(std::string("http://a.org/#") + fragment)),
                 BadInput);
  const auto endless = [](const Sink& sink) {
    for (;;) sink("bo");
  };
  EXPECT_THROW(static_cast<void>(link_holding("http://a.org/", endless)), BadInput);
}

TEST(Messages, OfTheFirstProtocolKeepEveryKey) {
  const std::string sample = read_file(GOLAD_SAMPLES "/protocol-1.txt") +
                             read_file(GOLAD_SAMPLES "/protocol-1-additions.txt");
  const std::vector lines = split(sample, "\n");
  ASSERT_EQ(lines.size(), 29U);
  for (const std::string_view line : lines) {
    const std::string_view text = line.substr(2);
    const auto now = nlohmann::json::parse(line[0] == '>' ? write_request(read_request(text))
                                                          : write_reply(read_reply(text)))
                         .flatten();
    const auto then = nlohmann::json::parse(text).flatten();
    for (const auto& item : then.items()) EXPECT_EQ(now.at(item.key()), item.value()) << line;
  }
}

TEST(Messages, MayHaveKeysAndRepliesThatAreNotKnownYet) {
  EXPECT_EQ(std::get<Say>(read_request(R"({"type":"say","text":"a\u0000b","mood":[{}]})")).text,
            std::string("a\0b", 3));
  EXPECT_TRUE(std::holds_alternative<Unknown>(read_reply(R"({"type":"weather"})")));
}

TEST(Messages, ThatAreMalformedNameTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "JSON object"},
      {"[]", "JSON object"},
      {"{\"type\":\"say\",\"text\":\"\xff\"}", "JSON object"},
      {R"({"type":7})", "\"type\""},
      {R"({"type":"dance"})", "no request"},
      {R"({"type":"turn","turn":"pass"})", "\"revision\""},
      {R"({"type":"turn","turn":"pass","revision":-1})", "\"revision\""},
      {R"({"type":"turn","turn":"pass","revision":1.5})", "\"revision\""},
      {R"({"type":"hello","protocol":4294967297})", "\"protocol\""},
      {R"({"type":"offer","what":"tea"})", "\"what\""},
      {std::string(1'000'000, '['), "too many parts"}};
  for (const auto& one : cases)
    EXPECT_TRUE(
        mentions(complaint_of([&] { static_cast<void>(read_request(one.first)); }), one.second));
  EXPECT_THROW(static_cast<void>(read_reply(R"({"type":"said","seat":4,"name":"","text":""})")),
               BadInput);
}

}  // namespace
}  // namespace golad::net
