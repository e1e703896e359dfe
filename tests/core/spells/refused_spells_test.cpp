#include "with_spells.hpp"

namespace rk::test {
namespace {

class RefusedSpells : public WithSpells {
 protected:
  RefusedSpells() { given_a_caster(of_2024, "cleric", {"Bless", "Fireball", "Scorching Ray"}); }

  Rejection refused_casting(const Name& spell, CombatantIds targets,
                            std::optional<SpellLevel> slot = std::nullopt,
                            const Actor& sender = dm) {
    return refused(UseAction{.combatant_id = caster,
                             .action = spell,
                             .target_ids = std::move(targets),
                             .slot_level = slot},
                   sender);
  }
};

TEST_F(RefusedSpells, AnUnknownSpellIsNamed) {
  for (const char* name : {"Frogball", "Lightning Bolt"}) {
    const auto refusal = refused_casting(name, {ogre});
    EXPECT_EQ(refusal.code, Code::not_found);
    EXPECT_EQ(refusal.field, "action");
    EXPECT_NE(refusal.message.find(name), std::string::npos) << refusal.message;
  }
}

TEST_F(RefusedSpells, ASlotTooLowIsToldTheLeast) {
  const auto refusal = refused_casting("Fireball", {ogre}, 2);
  EXPECT_EQ(refusal.code, Code::invalid_argument);
  EXPECT_EQ(refusal.field, "slotLevel");
  EXPECT_NE(refusal.message.find("at least 3"), std::string::npos) << refusal.message;
}

TEST_F(RefusedSpells, TooManyTargetsAreToldTheMostForThatSlot) {
  const CombatantIds four{caster, mira, brann, ogre};
  for (const char* name : {"Bless", "Scorching Ray"}) {
    const auto refusal = refused_casting(name, four);
    EXPECT_EQ(refusal.code, Code::invalid_argument);
    EXPECT_EQ(refusal.field, "targetIds");
    EXPECT_NE(refusal.message.find("at most 3"), std::string::npos) << refusal.message;
  }
  EXPECT_EQ(cast("Bless", four, 2).outcomes->size(), 4);
}

TEST_F(RefusedSpells, WithNoSlotLeftAPlayerIsRefusedAndTheDmIsWarned) {
  const auto player = given_a_player_of(caster);
  when(SetSpellSlots{caster, 1, 0});
  const auto refusal = refused_casting("Bless", {mira}, 1, player);
  EXPECT_EQ(refusal.code, Code::conflict);
  EXPECT_EQ(refusal.field, "slotLevel");
  EXPECT_TRUE(cast("Bless", {mira}, 1).warning);
}

}  // namespace
}  // namespace rk::test
