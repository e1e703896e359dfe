#pragma once

#include <functional>

#include "core/actions/spell_figures.hpp"

// The spells that a combatant has, and what each would cost it.
namespace rk {

// One way in which a combatant has a spell. It may have the same one in several.
struct KnownSpell {
  Shared<Spell> spell;
  Cast cast;  // at its usual level
  Price price;
  std::vector<int> levels;  // that it has the means for, spent or not
  bool only_as_ritual = false;
  bool can_be_ritual = false;
  bool on_self = false;

  Price price_at(int level) const;
};

using SpellFilter = std::function<bool(const Spell&)>;

// With a character's powers. One in another shape has that shape's spells in place of its own.
std::vector<KnownSpell> spells_of(const Rulebook& rules, const Game& game,
                                  const Combatant& combatant, const SpellFilter& wanted = {});

// A character's, from level 1.
std::vector<int> slots_left_to(const Rulebook& rules, const Game& game, const CombatantId& id);

// What stands for the price where a feature is expected.
Feature feature_behind(const Game& game, const Combatant& combatant, const Price& price);

// Whether the slot, or the spell's own use, is there. The feature's uses are its own matter.
bool has_means_for(const Rulebook& rules, const Game& game, const Combatant& combatant,
                   const Price& price);

// The weapons that a spell may attack with, by name.
std::vector<std::pair<std::string, Wielded>> weapons_for_spells(const Rulebook& rules,
                                                                const Game& game,
                                                                const CombatantId& id);

}  // namespace rk
