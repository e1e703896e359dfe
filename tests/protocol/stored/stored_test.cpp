#include "protocol/stored/stored.hpp"

#include <gtest/gtest.h>

namespace rk::test {
namespace {

TEST(Stored, ACommitFromANewerVersionIsRefusedByName) {
  EXPECT_EQ(
      stored::decode_commit("99 {}").error().message,
      fmt::format("it is in format 99, and this version reads format {}", stored::commit_format));
  EXPECT_EQ(stored::decode_commit("").error().message, "it has no format number");
}

TEST(Stored, ARollOfFormat1GainsItsKind) {
  const auto kind_of = [](const std::string& label) {
    const auto commit = stored::decode_commit(R"(1 {"at":0,"actor":{"role":"dm"},"commandId":"c",)"
                                              R"("events":[{"type":"DiceRolled","label":")" +
                                              label + "\"}]}");
    return std::get<DiceRolled>(commit->events.at(0)).kind;
  };
  EXPECT_EQ(kind_of("Claw to hit"), RollKind::attack);
  EXPECT_EQ(kind_of("a death save"), RollKind::death_save);
  EXPECT_EQ(kind_of("DEX save"), RollKind::save);
  EXPECT_EQ(kind_of(""), std::nullopt);
}

TEST(Stored, DamagedCommitsOfFormat1AreRefusedAndNotUpgraded) {
  for (const std::string events :
       {"7", "[7]", "[{}]", R"([{"type":"DiceRolled"}])", R"({"type":1})"}) {
    EXPECT_FALSE(stored::decode_commit(
        R"(1 {"at":0,"actor":{"role":"dm"},"commandId":"c","events":)" + events + "}"))
        << events;
  }
}

TEST(Stored, ACommitThatCouldNotBeReadBackIsNeverWritten) {
  const auto commit_of = [](Event event) {
    return Commit{.command_id = {"c"}, .events = {std::move(event)}};
  };
  EXPECT_NO_THROW(stored::encode(commit_of(SpellSlotsSet{{"k"}, 9})));
  EXPECT_THROW(stored::encode(commit_of(SpellSlotsSet{{"k"}, 10})), std::logic_error);
  EXPECT_THROW(stored::encode(commit_of(SpellSlotsSet{{""}, 9})), std::logic_error);
  EXPECT_THROW(
      stored::encode(commit_of(DiceRolled{.damage = DamageParts(limits::damage_parts + 1)})),
      std::logic_error);
  EXPECT_THROW(stored::encode(commit_of(CharacterSaved{{"k"}, Character{}})), std::logic_error);
}

}  // namespace
}  // namespace rk::test
