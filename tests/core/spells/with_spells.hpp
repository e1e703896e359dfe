#pragma once

#include "support/acting.hpp"

namespace rk::test {

// A dwarf with AC 10, and +3 in every casting ability. At level 9 that is DC 15 and +7 to hit.
inline Character spellcaster(Edition edition, const Name& calling, SpellNames spells,
                             int level = 9) {
  auto character = fifth("dwarf", calling, level);
  character.name = "Ilse";
  character.abilities = {10, 10, 10, 16, 16, 16};
  character.weapons = {"mace"};
  character.edition = edition;
  character.spells = std::move(spells);
  return character;
}

// A table with the bundled spells and bestiary, where every die that isn't loaded shows 3.
// The order is the caster, Mira, the brute, the thug, Brann and the ogre. Only the ogre has a stat
// block, so it alone rolls its own saves, and it fails them.
class WithSpells : public Acting {
 protected:
  WithSpells() { dice.otherwise = 3; }

  // The fight begins, with the caster's turn.
  void given_a_caster(Edition edition, const Name& calling, SpellNames spells, int level = 9) {
    when(SetRules{.edition = edition});
    caster = when(CreateCharacter{spellcaster(edition, calling, std::move(spells), level)})
                 .combatant_ids->front();
    when(SetInitiative{caster, Initiative(30)});
    when(StartCombat{});
  }

  // The command's caster is filled in.
  CommandResult cast(UseAction command) {
    command.combatant_id = caster;
    return when(command);
  }

  CommandResult cast(const Name& spell, CombatantIds targets,
                     std::optional<SpellLevel> slot = std::nullopt) {
    return cast({.action = spell, .target_ids = std::move(targets), .slot_level = slot});
  }

  // Answers the oldest prompt.
  void saves_with(const CombatantId& id, int total) {
    when(AnswerPrompt{.combatant_id = id, .prompt_id = seen(id).prompts.at(0).id, .total = total});
  }

  void takes_the_offer(const CombatantId& id, std::optional<SpellLevel> slot = std::nullopt) {
    when(AnswerPrompt{.combatant_id = id,
                      .prompt_id = seen(id).prompts.at(0).id,
                      .use = true,
                      .slot_level = slot});
  }

  void when_the_turn_comes_to(const CombatantId& id) {
    for (auto turns = view().order.size(); turns > 0; --turns) {
      when(NextTurn{});
      if (view().active_id == id) return;
    }
    throw std::runtime_error("its turn never came");
  }

  void when_concentration_ends() { when(ToggleConcentration{caster, false}); }

  // +6 to hit, and 2d8 + 4 bludgeoning, which comes to 10.
  TargetOutcome ogre_clubs(const CombatantId& id, int roll) {
    return use(ogre, "Greatclub", {id}, {roll}).at(0);
  }

  // For one whose class is proficient, +4 to hit. The 1d6 bludgeoning comes to 3.
  TargetOutcome caster_swings_at(const CombatantId& id, int roll) {
    return use(caster, "mace", {id}, {roll}).at(0);
  }

  // "DEX 15", for each save that it owes.
  Words saves_owed_by(const CombatantId& id) const {
    Words owed;
    for (const auto& prompt : seen(id).prompts) {
      if (prompt.ability)
        owed.push_back(fmt::format("{} {}", name_of(*prompt.ability), prompt.dc.value()));
    }
    return owed;
  }

  int lost_by(const CombatantId& id) const {
    return seen(id).max_hp.value() - seen(id).current_hp.value();
  }

  int slots_left_at(std::size_t level) const {
    return view().characters.at(caster).spell_slots_left.at(level - 1);
  }

  int save_total(const CombatantId& id, Ability ability, int roll) {
    return when(RollSave{.combatant_id = id, .ability = ability, .roll = roll}).total.value();
  }

  static constexpr auto of_2014 = Edition::of_2014;
  static constexpr auto of_2024 = Edition::of_2024;

  CombatantId brute = given(foe("Brute").hp(200, 200).ac(13).initiative(15));
  CombatantId thug = given(foe("Thug").hp(200, 200).ac(13).initiative(12));
  CombatantId ogre = given(monster("ogre").initiative(5));
  CombatantId caster;
};

}  // namespace rk::test
