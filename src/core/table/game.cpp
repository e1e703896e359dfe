#include "core/table/game.hpp"

#include "core/rulesets/basic_fantasy/rules_of_play.hpp"
#include "core/rulesets/fifth_edition/rules_of_play.hpp"

namespace rk {

const RulesOfPlay& Game::rules() const {
  return settings.ruleset == Ruleset::basic_fantasy ? basic_fantasy::rules_of_play
                                                    : fifth_edition::rules_of_play;
}

const Creature* Game::creature_of(const Combatant& combatant) const {
  const auto* block =
      combatant.stat_block_id ? stat_blocks.find(*combatant.stat_block_id) : nullptr;
  return block ? &*block->creature : nullptr;
}

const Defenses& Game::defenses_of(const Combatant& combatant) const {
  static const Defenses none;
  if (combatant.defenses) return *combatant.defenses;
  const auto* creature = rules().has_stat_block_defenses ? creature_of(combatant) : nullptr;
  return creature ? creature->defenses : none;
}

int xp_of(const Game& game, const Combatant& combatant) {
  const auto* creature = game.creature_of(combatant);
  return creature ? creature->xp_for(combatant.in_lair) : 0;
}

std::vector<Counter> counters_of(const Game& game, const Combatant& combatant) {
  const auto* creature = game.creature_of(combatant);
  if (!creature) return {};
  return counters_of(*creature, combatant.in_lair, combatant.uses_spent);
}

GameEdit edit_between(const Game& from, const Game& to) {
  GameEdit edit{.combatants = from.combatants.edit_toward(to.combatants),
                .stat_blocks = from.stat_blocks.edit_toward(to.stat_blocks),
                .characters = from.characters.edit_toward(to.characters),
                .encounters = from.encounters.edit_toward(to.encounters)};
  if (from.absent != to.absent) edit.absent = from.absent.edit_toward(to.absent);
  if (from.spoils != to.spoils) edit.spoils = to.spoils;
  if (from.turn != to.turn) edit.turn = to.turn;
  if (from.settings != to.settings) edit.settings = to.settings;
  return edit;
}

void apply(Game& game, const GameEdit& edit) {
  game.combatants.apply(edit.combatants);
  game.stat_blocks.apply(edit.stat_blocks);
  game.characters.apply(edit.characters);
  game.encounters.apply(edit.encounters);
  if (edit.absent) game.absent.apply(*edit.absent);
  if (edit.spoils) game.spoils = *edit.spoils;
  if (edit.turn) game.turn = *edit.turn;
  if (edit.settings) game.settings = *edit.settings;
}

}  // namespace rk
