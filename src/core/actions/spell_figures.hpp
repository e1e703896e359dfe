#pragma once

#include "core/rulesets/rulebook.hpp"
#include "core/table/game.hpp"

// From a spell's data and one casting of it, to figures and features.
namespace rk {

SpellId spell_id(std::string_view name, std::optional<Edition> edition);

// The table's own comes before a bundled one, and the edition's before the other's.
const Shared<Spell>* find_spell(const Rulebook& rules, const Game& game, std::string_view name,
                                Edition edition);

// A casting with its spell's data at hand.
struct CastSpell {
  Shared<Spell> spell;
  Cast cast;

  const SpellForm& form() const;
  const SpellDuration* duration() const { return spell->duration_at(cast.level); }
  bool concentrates() const { return duration() && duration()->concentration == true; }

  // One that does nothing, for an index that is absent or that an edit has taken away.
  const SpellStep& step(std::optional<StepIndex> index) const;

  // Those that casting it runs.
  Few<StepIndex> first_steps() const;

  // Absent where it comes to nothing.
  std::optional<DiceText> dice_of(const Scaled& amount) const;

  // For a count that is absent, any number.
  int most_targets(SpellAim aim, const std::optional<Scaled>& count) const;

  Feature feature_of(std::optional<StepIndex> index) const;

  // A challenge rating, where the spell has limits of its own.
  std::optional<std::string> strongest_shape() const;

  SpellUse first_use() const;
  SpellUse later_use(const Again& again) const;
};

// nullptr for a spell, and once its owner has lost it.
const OwnedPower* power_behind(const Rulebook& rules, const Game& game, const Cast& cast);

// Absent once the DM has deleted the spell.
std::optional<CastSpell> look_up(const Rulebook& rules, const Game& game, const Cast& cast);

// How many of a creature the slot summons. 0 where it is too strong.
int troop_size(const CreatureChoice& choice, int slot, const Creature& creature);

bool deals_damage(const SpellStep& step);

}  // namespace rk
