#include "core/features/with_features.hpp"

namespace rk::test {
namespace {

class CharacterChanges : public WithFeatures {
 protected:
  Character stored() const { return *view().characters.at(vera).character; }
};

TEST_F(CharacterChanges, ImportingAgainKeepsWoundsSeatAndWhatWasAddedByHand) {
  auto first = veteran(of_2014, "fighter", 3);
  first.edit_build().adjustments = {{.figure = Figure::ac, .by = 1, .is_imported = true},
                                    {.figure = Figure::speed, .by = 5}};
  given_a_hero(first);
  const auto player = given_a_player_of(vera);
  when(ApplyDamage{vera, 7});
  auto newer = veteran(of_2014, "fighter", 4);
  newer.edit_build().adjustments = {{.figure = Figure::ac, .by = 2, .is_imported = true}};
  when(EditCharacter{.combatant_id = vera, .character = newer, .is_import = true}, player);
  EXPECT_EQ(hp(vera), "29/36");
  EXPECT_EQ(seen(vera).ac, 15);
  EXPECT_EQ(sheet().speed, 35);
  EXPECT_EQ(seen(vera).seat_id, player.seat_id);
}

TEST_F(CharacterChanges, ACharacterArrivesAsWornAsItsFileSays) {
  const Wear wear{.damage = 5,
                  .temp_hp = 2,
                  .slots_spent = {1},
                  .uses_spent = {{"Lay on Hands", 99}, {"Gone", 1}}};
  vera = caster =
      when(CreateCharacter{veteran(of_2014, "paladin", 2), wear}).combatant_ids->front();
  EXPECT_EQ(hp(vera), "15/20+2");
  EXPECT_EQ(slots_left_at(1), 1);
  EXPECT_EQ(left_of("Lay on Hands"), 0);
}

TEST_F(CharacterChanges, AnEditThatKnowsOnlyClassAndLevelKeepsTheRest) {
  auto hero = veteran(of_2024, "fighter", 5);
  hero.classes = {{{"fighter", 3, "champion"}, {"rogue", 2}}};
  hero.edit_build().armor = "plate";
  given_a_hero(hero);
  auto plain = fifth("human", "fighter", 6);
  plain.name = hero.name;
  when(EditCharacter{vera, plain});
  EXPECT_EQ(stored().classes->at(0), (ClassLevels{"fighter", 4, "champion"}));
  EXPECT_EQ(sheet().ac, 18);
  plain.class_ = "wizard";
  when(EditCharacter{vera, plain});
  EXPECT_EQ(sheet().max_hp, 6 + 5 * 4);
}

TEST_F(CharacterChanges, APlayersNewLevelWaitsForTheDmWhereTheTableSaysSo) {
  given_a_hero(veteran(of_2014, "fighter", 1));
  const auto player = given_a_player_of(vera);
  when(SetRules{.player_levels = PlayerActions::approve});
  auto edited = stored();
  edited.skills = {"athletics"};
  when(EditCharacter{vera, edited}, player);
  EXPECT_EQ(stored().skills.size(), 1);
  edited.level = 3;
  EXPECT_TRUE(when(EditCharacter{vera, edited}, player).warning);
  EXPECT_EQ(refused(ResolveCharacter{vera, true}, player).code, Code::forbidden);
  when(ResolveCharacter{vera, false});
  EXPECT_EQ(sheet().level, 1);
  EXPECT_TRUE(was_told("is refused", player));
  when(EditCharacter{vera, edited}, player);
  when(AwardXp{.amount = 5000});
  when(ResolveCharacter{vera, true, *view().characters.at(vera).proposed.value()});
  EXPECT_EQ(sheet().level, 3);
  EXPECT_EQ(stored().xp, 5000);
  EXPECT_EQ(refused(ResolveCharacter{vera, true}).code, Code::conflict);
}

TEST_F(CharacterChanges, ANewCharacterStartsAtLevelOneUntilTheDmApproves) {
  when(SetRules{.player_levels = PlayerActions::approve});
  vera = when(CreateCharacter{veteran(of_2014, "wizard", 20)}, given_a_player_of(mira))
             .combatant_ids->front();
  EXPECT_EQ(sheet().level, 1);
  when(ResolveCharacter{vera, true});
  EXPECT_EQ(sheet().level, 20);
  EXPECT_EQ(lost_by(vera), 0);
}

TEST_F(CharacterChanges, HitDiceOfTwoSizesAreSpentApartAndTheLargestReturnFirst) {
  auto hero = veteran(of_2014, "wizard", 4);
  hero.classes = {{{"wizard", 2}, {"barbarian", 2}}};
  given_a_hero(hero);
  const auto left = [&] { return view().characters.at(vera).hit_dice_left_by_size.value(); };
  when(SetCurrentHp{vera, 1});
  when(SpendHitDie{.combatant_id = vera, .sides = 6});
  for (int spent = 0; spent < 2; ++spent) when(SpendHitDie{vera});
  EXPECT_EQ(left(), (std::vector<HitDice>{{0, 12}, {1, 6}}));
  EXPECT_EQ(refused(SpendHitDie{.combatant_id = vera, .sides = 12}).message,
            "Vera has no d12 hit dice left");
  when(LongRest{});
  EXPECT_EQ(left(), (std::vector<HitDice>{{2, 12}, {1, 6}}));
}

TEST_F(CharacterChanges, ALevelTakesItsClassAndChoices) {
  given_a_hero(veteran(of_2014, "fighter", 1));
  when(GrantLevel{});
  EXPECT_EQ(
      refused(LevelUp{.combatant_id = vera, .choices = LevelChoices{.class_ = "pirate"}}).field,
      "choices.class");
  const LevelChoices choices{.class_ = "Rogue",
                             .answers = {{"skills", {"stealth"}}, {"expertise", {"stealth"}}},
                             .rolls_hit_points = true};
  EXPECT_EQ(when(LevelUp{.combatant_id = vera, .roll = 8, .choices = choices}).level_up->hp_gained,
            10);
  EXPECT_EQ(sheet().skills.at("stealth"), 7);
}

Trait own_power(Spell spell) {
  return {.name = "Gadget", .uses = Uses{.max = {.dice = "1"}}, .powers = {{std::move(spell)}}};
}

TEST_F(CharacterChanges, APlayersOwnActionSpendsTheirOwnResource) {
  given_a_hero(veteran(of_2014, "fighter", 1));
  const auto player = given_a_player_of(vera);
  const SpellStep blast{.save = SpellSave{.dc = 14}, .damage = {{.dice = "4d6"}}};
  auto edited = stored();
  edited.edit_build().traits = {
      own_power({.name = "Bomb", .forms = {{.aim = SpellAim::area, .steps = {blast}}}})};
  when(EditCharacter{vera, edited}, player);
  use(vera, "bomb", {ogre}, {}, player);
  when(ResolveAction{last_action, true});
  EXPECT_EQ(lost_by(ogre), 12);
  EXPECT_EQ(refused(UseAction{vera, "Bomb", {ogre}}, player).code, Code::conflict);
}

TEST_F(CharacterChanges, APlayersOwnRulesAreNoWayToASecret) {
  given_a_hero(veteran(of_2014, "fighter", 1));
  const auto player = given_a_player_of(vera);
  const Modifier probe{
      .tests = {D20Test::attack}, .amount = "1", .when = Requirement{.other_hp_at_most = 20}};
  const SpellForm summons{.creatures = CreatureChoice{.usual = {{"srd52-wolf"}}}};
  for (const auto& trait : {Trait{.name = "Hunch", .modifiers = {probe}},
                            own_power({.name = "Call", .forms = {summons}})}) {
    auto edited = stored();
    edited.edit_build().traits = {trait};
    EXPECT_EQ(refused(EditCharacter{vera, edited}, player).code, Code::forbidden);
    when(EditCharacter{vera, edited});
    edited.name = "Vera the " + trait.name;
    when(EditCharacter{vera, edited}, player);
  }
  const AddEffect hunch{{vera}, {.name = "Hunch", .rules = EffectRules{.modifiers = {probe}}}};
  EXPECT_EQ(refused(hunch, player).code, Code::forbidden);
}

class BasicFantasyAtTheTable : public WithFeatures {
 protected:
  BasicFantasyAtTheTable() {
    when(SetRules{.ruleset = Ruleset::basic_fantasy});
    auto thief = basic("halfling", "thief");
    thief.name = "Pim";
    thief.weapons = {"longsword", "sling"};
    vera = caster = when(CreateCharacter{thief}).combatant_ids->front();
  }
};

TEST_F(BasicFantasyAtTheTable, ItsCharactersAimAttacksWithNoCriticalHits) {
  EXPECT_EQ(hits("sling", {}, 11).total, 13);
  EXPECT_EQ(hits("longsword", {}, 20).outcome, PartOutcome::hit);
  EXPECT_EQ(lost_by(brute), 6);
  EXPECT_EQ(view().actions.at(vera.text).at(0).options.size(), 0);
}

TEST_F(BasicFantasyAtTheTable, ItsRollsTakeARealDieAndAreNamedInTheLog) {
  EXPECT_EQ(when(RollFigure{vera, "open_locks", 25}).success, true);
  EXPECT_EQ(when(RollFigure{vera, "open locks", 26}).success, false);
  EXPECT_TRUE(was_told("Pim rolls Open locks (25%): 26"));
  EXPECT_EQ(when(RollFigure{vera, "spells", 11}).success, true);
  EXPECT_EQ(refused(RollFigure{vera, "spells", 21}).field, "roll");
  EXPECT_EQ(refused(RollFigure{vera, "skeleton"}).code, Code::not_found);
}

}  // namespace
}  // namespace rk::test
