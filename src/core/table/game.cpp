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

void Game::drop_unused_stat_blocks(const Combatant& was) {
  for (const auto& id :
       {was.stat_block_id, was.own_shape ? (*was.own_shape)->stat_block_id : std::nullopt}) {
    const auto uses_it = [&](const Shared<Combatant>& each) {
      return each->stat_block_id == id ||
             (each->own_shape && (*each->own_shape)->stat_block_id == id);
    };
    if (id && std::ranges::none_of(combatants, uses_it) && std::ranges::none_of(absent, uses_it))
      stat_blocks.drop(*id);
  }
}

int xp_of(const Game& game, const Combatant& combatant) {
  const auto& id =
      combatant.own_shape ? (*combatant.own_shape)->stat_block_id : combatant.stat_block_id;
  const auto* block = id && !combatant.summoned_by ? game.stat_blocks.find(*id) : nullptr;
  return block ? block->creature->xp_for(combatant.in_lair) : 0;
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
  if (from.actions != to.actions) edit.actions = from.actions.edit_toward(to.actions);
  if (from.zones != to.zones) edit.zones = from.zones.edit_toward(to.zones);
  if (from.saved_effects != to.saved_effects)
    edit.saved_effects = from.saved_effects.edit_toward(to.saved_effects);
  if (from.spells != to.spells) edit.spells = from.own_spells().edit_toward(to.own_spells());
  if (from.amendments != to.amendments)
    edit.amendments = contents_of(from.amendments).edit_toward(contents_of(to.amendments));
  if (from.encounters_in_play != to.encounters_in_play)
    edit.encounters_in_play = from.encounters_in_play.edit_toward(to.encounters_in_play);

  if (from.party_treasure != to.party_treasure) edit.party_treasure = to.party_treasure;
  if (from.portraits != to.portraits) edit.portraits = to.portraits;
  if (from.screen != to.screen) edit.screen = to.screen;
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
  if (edit.actions) game.actions.apply(*edit.actions);
  if (edit.zones) game.zones.apply(*edit.zones);
  if (edit.saved_effects) game.saved_effects.apply(*edit.saved_effects);
  if (edit.spells) change(game.spells, *edit.spells);
  if (edit.amendments) change(game.amendments, **edit.amendments);
  if (edit.encounters_in_play) game.encounters_in_play.apply(*edit.encounters_in_play);

  if (edit.party_treasure) game.party_treasure = *edit.party_treasure;
  if (edit.portraits) game.portraits = *edit.portraits;
  if (edit.screen) game.screen = *edit.screen;
  if (edit.spoils) game.spoils = *edit.spoils;
  if (edit.turn) game.turn = *edit.turn;
  if (edit.settings) game.settings = *edit.settings;
}

}  // namespace rk
