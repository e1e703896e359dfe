#pragma once

#include "core/actions/spell_figures.hpp"
#include "core/topics/topic.hpp"

// What befalls a target besides damage.
namespace rk {

// One step of one casting.
struct SpellAtWork : CastSpell {
  std::optional<StepIndex> index;
  std::optional<Shared<Creature>> creature;  // to turn into
  std::optional<ActionId> answered_id;

  const SpellStep& its_step() const { return step(index); }
};

// Who inflicts an effect, and how.
struct Cause {
  CombatantId actor_id;
  std::string feature;
  std::optional<SaveTerms> save;  // that the effect follows
  const SpellAtWork* spell = nullptr;
};

// What players may call it: a hidden or disguised creature's feature would tell what it is.
std::string public_label_of(const Draft& draft, const Cause& cause);

Effect effect_from(const Draft& draft, const Infliction& infliction, const Cause& cause,
                   const CombatantId& target_id);

// Adds all of the rider but its damage, and rolls its dice.
void add_rider(Draft& draft, Aftermath& aftermath, const Rider& rider, const Cause& cause,
               const CombatantId& target_id);

// None of it can be refused. What doesn't fit on the target is left out, with a warning.
void befall(Draft& draft, const CombatantId& id, const Aftermath& aftermath);

// After a repeated save has failed.
void worsen(Draft& draft, const CombatantId& id, const Effect& effect);

// As a rule heals, which some effects prevent.
void heal(Draft& draft, const CombatantId& id, int amount);

// Until a long rest. Nothing left is death.
void lower_max_hp(Draft& draft, const CombatantId& id, int amount);

}  // namespace rk
