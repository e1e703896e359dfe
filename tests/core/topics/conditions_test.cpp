
#include "core/types/enum_names.hpp"
#include "support/at_the_table.hpp"

namespace rk::test {
namespace {

using ConditionRules = AtTheTable;
using enum Condition;

TEST_F(ConditionRules, AllFifteenAreListedInTheirFixedOrderHoweverTheyCame) {
  const auto mira = given(hero("Mira"));
  for (int index = 14; index >= 0; --index)
    when(ToggleCondition{mira, static_cast<Condition>(index)});
  Words listed;
  for (const auto condition : seen(mira).conditions) listed.emplace_back(name_of(condition));
  EXPECT_EQ(listed, (Words{"blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled",
                           "incapacitated", "invisible", "paralyzed", "petrified", "poisoned",
                           "prone", "restrained", "stunned", "unconscious"}));
}

TEST_F(ConditionRules, WithoutAnIntentAToggleFlips) {
  const auto mira = given(hero("Mira"));
  when(ToggleCondition{mira, prone});
  when(ToggleCondition{mira, prone});
  EXPECT_TRUE(seen(mira).conditions.empty());
}

TEST_F(ConditionRules, TwoDevicesStatingOneIntentDoNotCancelEachOther) {
  const auto mira = given(hero("Mira"));
  when(ToggleCondition{mira, prone, true});
  when(ToggleCondition{mira, prone, true});
  EXPECT_EQ(seen(mira).conditions, std::vector{prone});
  EXPECT_EQ(update(dm), "");
}

TEST_F(ConditionRules, ConcentrationIsEachCombatantsOwnAndNoCondition) {
  const auto mira = given(hero("Mira"));
  const auto tor = given(hero("Tor"));
  when(ToggleConcentration{mira});
  when(ToggleConcentration{tor, true});
  when(ToggleConcentration{tor});
  EXPECT_TRUE(seen(mira).is_concentrating);
  EXPECT_FALSE(seen(tor).is_concentrating);
  EXPECT_TRUE(seen(mira).conditions.empty());
}

}  // namespace
}  // namespace rk::test
