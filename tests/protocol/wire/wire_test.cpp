#include "protocol/wire/wire.hpp"

#include <gtest/gtest.h>

#include "protocol/wire/http_bodies.hpp"

namespace rk::test {
namespace {

std::string problem_with(const std::string& command) {
  const auto decoded = wire::decode<message::ClientMessage>(
      R"({"type":"command","id":"c1","command":)" + command + "}");
  return decoded ? "none" : decoded.error().message;
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int time = 0; time < times; ++time) all += text;
  return all;
}

TEST(Wire, AnIntegerIsNeverConverted) {
  for (const std::string amount : {"0", "-3", "7.9", "7.0", "true", "\"7\"", "null", "4294967301",
                                   "1e2", "1e999", "[7]", "18446744073709551617"}) {
    EXPECT_EQ(problem_with(R"({"type":"ApplyDamage","combatantId":"k","amount":)" + amount + "}"),
              "amount must be a whole number from 1 to 999999")
        << amount;
  }
}

TEST(Wire, ARejectionNamesTheField) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"type":"Teleport"})", "type \"Teleport\" is unknown"},
      {R"({})", "command.type is required"},
      {R"([])", "command must be an object"},
      {R"({"type":"Undo","steps":2})", "steps is not a known field"},
      {R"({"type":"SetAc","combatantId":"k"})", "value is required"},
      {R"({"type":"SetAc","combatantId":"k","value":-1})",
       "value must be a whole number from 0 to 999"},
      {R"({"type":"SetAc","combatantId":"k","value":null})", "none"},
      {R"({"type":"SetHidden","combatantId":"k"})", "hidden is required"},
      {R"({"type":"SetHidden","combatantId":7,"hidden":true})", "combatantId must be text"},
      {R"({"type":"AddCombatant","name":"A","side":"Foe"})",
       "side must be one of: party, foe, ally"},
      {R"({"type":"AddCombatant","name":"   "})", "name must be text of 1 to 64 characters"},
      {R"({"type":"AddCombatant","name":"A\nB"})",
       "name must be one line, without control characters"}};
  for (const auto& [command, problem] : cases) EXPECT_EQ(problem_with(command), problem);
}

TEST(Wire, ANamesLengthIsCountedInCharacters) {
  const auto named = [](int length) {
    return R"({"type":"AddCombatant","name":")" + repeated("\u9f8d", length) + "\"}";
  };
  EXPECT_EQ(problem_with(named(64)), "none");
  EXPECT_EQ(problem_with(named(65)), "name must be text of 1 to 64 characters");
}

TEST(Wire, MalformedDeepAndOversizedInputEachSayWhy) {
  EXPECT_TRUE(problem_with("{oops}").starts_with("this isn't valid JSON"));
  EXPECT_TRUE(problem_with("\"\xff\"").starts_with("this isn't valid JSON"));
  EXPECT_EQ(problem_with(repeated("[", 20'000)), "the JSON is nested deeper than 32 levels");
  EXPECT_EQ(problem_with(repeated(" ", 70'000)), "a message may be at most 65536 bytes");
}

TEST(Wire, TheIdOfAnUnreadableMessageIsStillFound) {
  const auto id_in = [](std::string_view json) {
    return wire::salvage_id(json).value_or(CommandId{"none"}).text;
  };
  EXPECT_EQ(id_in(R"({"command":{"id":"inner","x":"\"}"},"id":"c\"1", oops)"), "c\"1");
  EXPECT_EQ(
      id_in(R"({"command":)" + repeated("[", 9'000) + repeated("]", 9'000) + R"(,"id":"c2"})"),
      "c2");
  EXPECT_EQ(id_in(R"({"type":"id","x":1})"), "none");
  EXPECT_EQ(id_in(R"({"id":7,"type":"command"})"), "none");
  EXPECT_EQ(id_in(R"({"id":"cut\)"), "none");
}

TEST(Wire, TextIsEscapedAndAlwaysValidUtf8) {
  EXPECT_EQ(wire::encode(Rejection{Code::conflict, "a\"b\\c\n\u00e9\xe9"}),
            "{\"code\":\"conflict\",\"message\":\"a\\\"b\\\\c\\n\u00e9\ufffd\"}");
}

TEST(Wire, ARejectionCarriesThePathOfItsField) {
  const auto field_in = [](const std::string& command) {
    return wire::decode<message::Request>(R"({"id":"c1","command":)" + command + "}").error().field;
  };
  EXPECT_EQ(field_in(R"({"type":"ApplyDamage","combatantId":"k","amount":0})"), "amount");
  EXPECT_EQ(field_in(R"({"type":"DealDamage","damage":[{"amount":1},{}]})"), "damage[1].amount");
  EXPECT_EQ(field_in(R"({"type":"Undo","steps":2})"), "steps");
  EXPECT_EQ(field_in("{oops}"), std::nullopt);
}

TEST(Wire, ANameLosesWhatCannotBeSeen) {
  const auto read = [](const std::string& name) {
    const auto body = wire::decode<body::TableName>(R"({"name":")" + name + "\"}");
    return body ? std::string(body->name) : body.error().message;
  };
  EXPECT_EQ(read(R"(\u00a0\u202eMi\u200bra\u200f\u0085 )"), "Mira");
  EXPECT_EQ(read(R"(\ud83e\uddd9\u200d\u2640\ufe0f)"), "\U0001f9d9\u200d\u2640\ufe0f");
  for (const auto* blank : {R"(\u200b)", R"(\u3164\u2800)", R"(\u2066 \u200d\u3000)"})
    EXPECT_EQ(read(blank), "name must have a character that can be seen");
}

}  // namespace
}  // namespace rk::test
