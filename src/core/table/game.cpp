#include "core/table/game.hpp"

namespace rk {

const Creature* Game::creature_of(const Combatant& combatant) const {
  const auto* block =
      combatant.stat_block_id ? stat_blocks.find(*combatant.stat_block_id) : nullptr;
  return block ? &*block->creature : nullptr;
}

GameEdit edit_between(const Game& from, const Game& to) {
  GameEdit edit{.combatants = from.combatants.edit_toward(to.combatants),
                .stat_blocks = from.stat_blocks.edit_toward(to.stat_blocks)};
  if (from.turn != to.turn) edit.turn = to.turn;
  if (from.settings != to.settings) edit.settings = to.settings;
  return edit;
}

void apply(Game& game, const GameEdit& edit) {
  game.combatants.apply(edit.combatants);
  game.stat_blocks.apply(edit.stat_blocks);
  if (edit.turn) game.turn = *edit.turn;
  if (edit.settings) game.settings = *edit.settings;
}

}  // namespace rk
