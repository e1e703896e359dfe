#pragma once

#include "core/rehearsal/sandbox.hpp"

namespace rk::rehearsal {

// One way for a combatant to use one of its weapons, features, spells or powers.
struct Tactic {
  UseAction use;  // with no actor and no targets
  FeatureKind kind = FeatureKind::action;
  SpellAim aim = SpellAim::targets;
  int most_targets = 1;
  bool attacks_several_times = false;
  bool heals = false;
  bool is_levelled_spell = false;
  Feature feature;             // whose uses it spends
  std::optional<Price> price;  // of a spell or a power
  bool concentrates = false;
  bool lasts = false;
  std::optional<UseAction> casting;  // of the lasting spell that this uses again
  std::vector<Name> extras;          // situations and powers that might help it

  // It spends something that doesn't come back in this fight.
  bool is_limited() const;

  bool is_ready(const Sandbox& box, const Combatant& actor) const;
};

// All that it could choose to do. Reactions, and what rides on a hit, come as prompts.
std::vector<Tactic> tactics_of(const Rulebook& rules, const Game& game, const Combatant& actor);

// With the answers that it asks for. Returns whether the rules accepted it.
bool carry_out(Sandbox& box, UseAction use, const CombatantId& actor_id, CombatantIds target_ids);

}  // namespace rk::rehearsal
