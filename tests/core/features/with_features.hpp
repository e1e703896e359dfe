#pragma once

#include "core/spells/with_spells.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk::test {

// +3 in STR, DEX, WIS and CHA, and +2 in CON.
inline Character veteran(Edition edition, const Name& calling, int level) {
  auto character = fifth("human", calling, level);
  character.name = "Vera";
  character.abilities = {16, 16, 14, 10, 16, 16};
  character.weapons = {"longsword", "rapier", "shortbow"};
  character.edition = edition;
  character.build = Build{.has_final_scores = true};
  return character;
}

// The table of WithSpells, where every die that isn't loaded shows 3. The hero goes first.
class WithFeatures : public WithSpells {
 protected:
  void given_a_hero(const Character& character) {
    when(SetRules{.edition = character.edition});
    vera = caster = when(CreateCharacter{character}).combatant_ids->front();
    when(SetInitiative{vera, Initiative(30)});
    when(StartCombat{});
  }

  TargetOutcome hits(const Name& weapon, Few<Name> with = {}, int roll = 15) {
    return cast({.action = weapon, .target_ids = {brute}, .with = std::move(with), .rolls = {roll}})
        .outcomes->at(0);
  }

  int left_of(const std::string& name) const {
    const auto counters = seen(vera).secrets->counters;
    const auto found = std::ranges::find(counters, name, &Counter::name);
    return found == counters.end() ? -1 : found->left;
  }

  Words offers_to(const CombatantId& id) const {
    Words labels;
    for (const auto& prompt : seen(id).prompts) labels.push_back(prompt.label);
    return labels;
  }

  bool is_under(const CombatantId& id, const std::string& effect) const {
    return std::ranges::count(seen(id).effects, effect, &EffectView::name) > 0;
  }

  const Sheet& sheet() const {
    return kept_kit_of(bundled_rules(), table.state.game.characters.at(vera)->character).sheet;
  }

  CombatantId vera;
};

}  // namespace rk::test
