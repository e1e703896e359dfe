#include "files/bestiaries/actions/read_from_text.hpp"

namespace rk::test {
namespace {

TEST(Clauses, AHitsDamageIsReadInEveryOrder) {
  expect_whole({{hit_that("1d10 + 3 (8) piercing damage."), "melee +5; 8 (1d10+3) piercing"},
                {hit_that("5 (2d4) cold damage and the target takes 3 [1d6] acid damage."),
                 "melee +5; 5 (2d4) cold; 3 (1d6) acid"},
                {hit_that("5 (2d4) cold damage as the frost bites."), "melee +5; 5 (2d4) cold"},
                {hit_that("5 (2d4) cold damage. The target also takes 2 fire damage."),
                 "melee +5; 5 (2d4) cold; 2 fire"}});
}

TEST(Clauses, APlainHitIsMarkedAsReadSoThatItsTextIsNotShownAtEveryHit) {
  Feature claw{
      .kind = FeatureKind::action, .name = "Claw", .text = hit_that("5 (2d4) cold damage.")};
  EXPECT_TRUE(read_action(claw, {}).empty());
  EXPECT_TRUE(claw.automation == Shared(Automation{}));
}

TEST(Clauses, OtherDamageBecomesARiderThatReplacesOrAdds) {
  const std::string two_handed =
      "melee +5; 4 (1d8) cold; 3 (1d6) fire {riders:[{when:{situation:Two hands},damage:["
      "{dice:1d10,type:cold},{dice:1d6,type:fire}],replacesDamage:true}]}";
  expect_whole({
      {hit_that("4 (1d8) or 5 (1d10) cold damage if used with two hands, and 3 (1d6) fire damage."),
       two_handed},
      {hit_that("4 (1d8) cold damage plus 3 (1d6) fire damage, or 5 (1d10) cold damage when "
                "wielded in both hands."),
       two_handed},
      {hit_that("10 (4d4) acid damage, or 5 (2d4) acid damage if the turtle is Bloodied."),
       "melee +5; 10 (4d4) acid {riders:[{when:{bloodied:true},damage:[{dice:2d4,type:acid}],"
       "replacesDamage:true}]}"},
      {hit_that("4 (1d8) cold damage plus 3 (1d6) cold damage, if the turtle moved at least 20 "
                "feet straight toward the target."),
       "melee +5; 4 (1d8) cold {riders:[{when:{situation:Charge},damage:[{dice:1d6,type:cold}]}]}"},
      {hit_that("4 (1d8) cold or fire damage (turtle's choice)."),
       "melee +5; 4 (1d8) cold {options:[{name:Cold},{name:Fire,riders:[{damage:[{dice:1d8,"
       "type:fire}],replacesDamage:true}]}]}"},
  });
}

TEST(Clauses, ASaveAfterAHitIsARiderWithItsOwnDamage) {
  const std::string venom =
      "melee +5; 4 (1d8) cold {riders:[{save:{ability:CON,dc:12,halfOnSuccess:true},damage:["
      "{dice:3d6,type:poison}]}]}";
  expect_whole({
      {hit_that("4 (1d8) cold damage, and the target must make a DC 12 Constitution saving throw, "
                "taking 10 (3d6) poison damage on a failed save, or half as much on a success."),
       venom},
      {hit_that("4 (1d8) cold damage plus 10 (3d6) poison damage, or half as much poison damage "
                "with a successful DC 12 Con save."),
       venom},
      {hit_that("4 (1d8) cold damage. If the target is a Large or smaller creature, it must "
                "succeed on a DC 11 Strength saving throw or be knocked prone."),
       "melee +5; 4 (1d8) cold {riders:[{when:{otherUpTo:large},save:{ability:STR,dc:11},"
       "effect:{condition:prone}}]}"},
      {hit_that("4 (1d8) cold damage. The target must succeed on a DC 11 Constitution saving throw "
                "or its hit point maximum is reduced by an amount equal to the damage taken."),
       "melee +5; 4 (1d8) cold {riders:[{save:{ability:CON,dc:11},drain:{lowersMaxHp:true}}]}"},
  });
}

TEST(Clauses, ASaveThatTheSentenceBeforeAnnouncesIsForThoseItNames) {
  const std::string save =
      ", it is subjected to the following effect. Constitution Saving Throw: DC 10. Failure: The "
      "target has the Prone condition.";
  const std::string rider = "save:{ability:CON,dc:10},effect:{condition:prone}}]}";
  expect_whole({{hit_that("4 (1d8) cold damage. If the target is a Humanoid" + save),
                 "melee +5; 4 (1d8) cold {riders:[{when:{otherIs:[Humanoid]}," + rider}});
  const ReadCreature ghoul({action_called(
      "A", hit_that("4 (1d8) cold damage. If the target is a creature that isn't an Undead or elf" +
                    save))});
  EXPECT_EQ(ghoul["A"], "melee +5; 4 (1d8) cold {riders:[{when:{otherIsNot:[Undead]}," + rider);
  EXPECT_NE(ghoul.feature("A").rules().manual.value().find("elf"), std::string::npos);
}

TEST(Clauses, HalfOnASuccessIsReadInEveryWordingAndOrder) {
  const std::string halved = "DC 14 DEX half; 7 (2d6) fire; cube 10";
  const std::string each = "Each creature in a 10-foot cube ";
  const std::string save = "DC 14 Dexterity saving throw";
  const std::string harm = "7 (2d6) fire damage";
  expect_whole({
      {each + "makes a " + save + ", taking " + harm + " on a failure, or half that on a success.",
       halved},
      {each + "must make a " + save + ". It takes " + harm +
           " on a failure. A creature that succeeds takes only half.",
       halved},
      {each + "takes " + harm + ". A successful " + save + " halves the damage.", halved},
      {each + "takes " + harm + "; a successful " + save + " reduces the damage by half.", halved},
      {each + "takes " + harm + ", or half as much if it succeeds on a " + save + ".", halved},
      {"Dexterity Saving Throw: DC 14, each creature in a 10-foot Cube. Failure: " + harm +
           ". Success: Half damage.",
       halved},
      {each + "takes " + harm + ", or no damage with a successful " + save + ".",
       "DC 14 DEX; 7 (2d6) fire; cube 10"},
      {each + "must succeed on a " + save + " or take " + harm +
           " and have its speed halved until the end of its next turn.",
       "DC 14 DEX; 7 (2d6) fire; cube 10 "
       "{riders:[{effect:{name:Slowed,ends:target_turn_end,rules:{text:Speed halved.}}}]}"},
  });
}

TEST(Clauses, AnEffectGathersItsEndItsSaveAndWhatItDoesEachTurn) {
  expect_whole({
      {"Each creature within 30 feet of it must succeed on a DC 13 Wisdom saving throw or be "
       "blinded and deafened for 1 minute. A creature can repeat the saving throw at the end of "
       "each of its turns, ending the effect on a success. If a creature's saving throw is "
       "successful, it is immune to this for 24 hours.",
       "DC 13 WIS; emanation 30 {riders:[{effect:{condition:blinded,rounds:10,repeatsSave:true,"
       "rules:{conditions:[deafened]}},sparesOnSuccess:true}]}"},
      {hit_that("The target is grappled (escape DC 14). Until this grapple ends, the target is "
                "restrained and takes 7 (2d6) acid damage at the start of each of the bog turtle's "
                "turns."),
       "melee +5 {riders:[{effect:{condition:grappled,rules:{conditions:[restrained],triggers:["
       "{on:source_turn_start,damage:[{dice:2d6,type:acid}]}],escapeDc:14}}}]}"},
      {"One creature must succeed on a DC 13 Dexterity saving throw or be restrained. At the start "
       "of each of its turns, a restrained target takes 7 (2d6) acid damage.",
       "DC 13 DEX {riders:[{effect:{condition:restrained,rules:{triggers:[{on:turn_start,damage:["
       "{dice:2d6,type:acid}]}]}}}],targets:1}"},
      {"Constitution Saving Throw: DC 12, one creature. First Failure: The target has the "
       "Restrained condition. It repeats the save at the end of its next turn. Second Failure: "
       "The target has the Petrified condition instead of the Restrained condition.",
       "DC 12 CON {riders:[{effect:{condition:restrained,repeatsSave:true,rules:{worsens:{"
       "conditions:[petrified]}}}}],targets:1}"},
      {hit_that("The target is poisoned until it drinks clean water."),
       "melee +5 {riders:[{effect:{condition:poisoned,rules:{text:Until it drinks clean "
       "water.}}}]}"},
  });
}

TEST(Clauses, WhatIsUnsureIsLeftOutAndKeptForTheDm) {
  const std::string cold = "melee +5; 4 (1d8) cold";
  expect_partly({
      {hit_that("4 (1d8) cold damage, and 3 (1d6) acid damage each round until it is wiped off."),
       cold},
      {hit_that("4 (1d8) cold damage. The claw lets go if it takes 15 slashing damage or more."),
       cold},
      {hit_that("4 (1d8) cold damage. If this kills the target, each creature near it takes 7 "
                "(2d6) fire damage."),
       cold},
      {hit_that("4 (1d8) cold damage plus 7 (2d6) fire damage for every ally beside it."), cold},
      {hit_that("4 (1d8) cold damage. If the target is asleep, its hit point maximum is reduced by "
                "an amount equal to the damage taken."),
       cold},
      {"Pans fly out. On a failed save, a creature takes 5 (2d4) bludgeoning damage.", ""},
      {hit_that("1d8 + PB cold damage."), "melee +5"},
      {hit_that("9 (l2d8) cold damage."), "melee +5"},
      {"Melee Weapon Attack: +3 plus PB to hit. Hit: 4 (1d8) cold damage.", ""},
      {"If the turtle takes 30 damage or more in a turn, it must succeed on a DC 21 Constitution "
       "saving throw or fall prone.",
       ""},
      {"A creature that ends its turn in the mud takes 7 (2d6) acid damage.", ""},
      {"Each creature takes 55 (10d10) damage, half of which is fire, or half as much with a "
       "successful DC 22 Dexterity saving throw.",
       "DC 22 DEX {targets:500}"},
      {"Each creature must succeed on a DC 16 Strength or Dexterity saving throw or take 7 (2d6) "
       "fire damage.",
       ""},
      {"Each creature must succeed on a DC 16 Strength saving throw or take 7 (2d6) fire damage. "
       "Those in armor take half the damage.",
       "DC 16 STR {targets:500}"},
      {"Jet de sauvegarde de Dextérité DD 13 : 7 (2d6) dégâts de feu.", ""},
  });
}

TEST(Clauses, WhatFollowsOnAFailedSaveStaysWithTheFailure) {
  const std::string start =
      "Each creature must make a DC 17 Constitution saving throw, taking 7 (2d6) thunder damage on "
      "a failed save and becoming deafened for 1 minute";
  const std::string read =
      "DC 17 CON half; 7 (2d6) thunder "
      "{riders:[{effect:{condition:deafened,rounds:10}}],targets:500}";
  expect_whole({
      {start + ", and taking half as much damage on a success and not becoming deafened.", read},
      {start + " and taking half as much damage on a success.", read},
      {start + ", or half as much damage on a successful one.", read},
  });
}

TEST(Clauses, ARepeatedSaveIsKnownInOtherWords) {
  const std::string start =
      "Each creature must succeed on a DC 12 Wisdom saving throw or be frightened. ";
  const std::string read =
      "DC 12 WIS {riders:[{effect:{condition:frightened,repeatsSave:true}}],targets:500}";
  expect_whole({
      {start +
           "Frightened creatures can repeat the saving throw at the end of each of their turns, "
           "ending the effect on a success.",
       read},
      {start +
           "The creature can make a new saving throw at the end of each of its turns, ending the "
           "fear on a success.",
       read},
  });
}

TEST(Clauses, ThoseWhoAreSparedBeforeTheFiguresAreLeftToTheDm) {
  const ReadCreature read({action_called(
      "A",
      "The turtle groans. This has no effect on constructs. Each creature must succeed on a DC 12 "
      "Wisdom saving throw or be frightened.")});
  EXPECT_EQ(read.feature("A").rules().manual, "This has no effect on constructs.");
  EXPECT_EQ(read.unread.size(), 1U);
}

TEST(Clauses, AnAttackOnEachCreatureTakesManyTargets) {
  const ReadCreature read(
      {action_called("Claw", hit_that("4 (1d8) slashing damage.")),
       action_called("A", "The turtle makes a claw attack against each creature within 5 feet.")});
  EXPECT_EQ(read["A"], "melee +5; 4 (1d8) slashing {targets:200}");
}

TEST(Clauses, ASaveBehindABorrowedAttackIsNotLostInSilence) {
  const ReadCreature read(
      {action_called("Claw", hit_that("4 (1d8) slashing damage.")),
       action_called(
           "A",
           "The turtle makes a claw attack against a creature in its path; if it is hit it "
           "must succeed on a DC 12 Strength saving throw or fall prone.")});
  EXPECT_EQ(read.unread.size(), 1U);
}

TEST(Clauses, AProvisoOnAnotherTypeDoesNotNarrowTheDamage) {
  expect_partly({{hit_that("4 (1d8) slashing damage plus 7 (2d6) necrotic damage, or radiant "
                           "damage against undead."),
                  "melee +5; 4 (1d8) slashing"}});
}

TEST(Clauses, AttacksWithDifferentWeaponsStartFromDifferentOnes) {
  const ReadCreature read(
      {action_called("Bite", hit_that("4 (1d8) piercing damage.")),
       action_called("Club", hit_that("4 (1d8) bludgeoning damage.")),
       action_called("Multiattack",
                     "The turtle makes two melee attacks, each one with a different weapon.")});
  EXPECT_EQ(read["Multiattack"], "{routine:[{choices:[Bite,Club]},{choices:[Club,Bite]}]}");
}

TEST(Clauses, ADiceAverageThatDisagreesIsPointedOut) {
  expect_partly({{hit_that("20 (1d8) cold damage."), "melee +5; 20 (1d8) cold"}});
}

TEST(Clauses, TheDmIsShownWhatWasLeftAsTheFeatureIsUsed) {
  const ReadCreature read(
      {action_called("A", hit_that("4 (1d8) cold damage. Its Strength score falls by 1d4."))});
  EXPECT_EQ(read.feature("A").rules().manual, "Its Strength score falls by 1d4.");
}

TEST(Clauses, ThePreviewNamesTheFeatureAndTheWords) {
  EXPECT_EQ(problems_of(import_of("Name,AC,HP,Actions\nImp,12,7,\"Nip. +4 to hit, 1d4 acid. Its "
                                  "Strength falls by 1d4.\"\n")),
            Lines{"Imp, features: Nip: left to the DM: Its Strength falls by 1d4."});
}

TEST(Clauses, SpanishIsReadAsItsEnglishIs) {
  expect_whole({
      {"Ataque con arma a distancia: +4 a impactar, alcance 30/120 pies, un objetivo. Impacto: 5 "
       "(1d6 + 2) de daño perforante más 3 (1d6) de daño de veneno.",
       "ranged +4 range 30/120; 5 (1d6+2) piercing; 3 (1d6) poison"},
      {"Cada criatura en una línea de 30 pies debe superar una tirada de salvación de Fuerza CD 13 "
       "o quedará derribada.",
       "DC 13 STR; line 30 {riders:[{effect:{condition:prone}}]}"},
  });
}

TEST(Clauses, SpanishFiguresAreReadToo) {
  const auto creature = creature_in(
      R"json({"Creatures.a": {"Name": "Sapo", "HP": {"Value": 9}, "AC": {"Value": 11},
          "Speed": ["20 pies", "trepar 10 pies"], "DamageResistances": ["ácido"],
          "Saves": [{"Name": "Des", "Modifier": 4}], "ConditionImmunities": ["asustado"],
          "Actions": [{"Name": "Baba (Recarga 6)", "Content": "Escupe."}]}})json");
  EXPECT_EQ(defenses_of(creature), "resists acid; immune to frightened");
  EXPECT_EQ(creature.speed_feet.at("climb"), 10);
  EXPECT_EQ(creature.saves.DEX, 4);
  EXPECT_EQ(mechanics_of(creature), Lines{"action Baba: recharge 6"});
}

}  // namespace
}  // namespace rk::test
