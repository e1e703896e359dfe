#pragma once

#include "core/rulesets/rulebook.hpp"
#include "core/table/game.hpp"
#include "core/vocabulary/spell.hpp"

// What a combatant can do. A weapon, a monster's action and Dodge are all a Feature.
namespace rk {

// A stat block's features or a character's weapons, and then what anyone can do.
std::vector<Feature> repertoire_of(const Rulebook& rules, const Game& game,
                                   const Combatant& combatant);

// By a weapon's id or by name, in any letter case.
std::optional<Feature> find_action(const Rulebook& rules, const Game& game,
                                   const Combatant& combatant, const std::string& name);

bool has_use_left(const Rulebook& rules, const Game& game, const Combatant& actor,
                  const Feature& feature);

// With no name, the first. nullptr if it has none of that name.
const Option* find_option(const Feature& feature, const std::optional<Name>& name);

// The choices for each place of its multiattack in turn. Empty for any other feature.
std::vector<Few<Name>> routine_of(const Feature& feature, const Option* option);

// Whether using it does anything to a target.
bool takes_targets(const Feature& feature);
int most_targets_of(const Feature& feature);

// What `attack_is` sees of an attack. A stat block's is taken for a weapon's, made with STR.
const Few<Name>& tags_of(const Feature& feature, const Option* option);

// A character's attack with a weapon, of which one action may hold several.
bool is_wielded(const Feature& feature);

// It is used by naming one of its spells.
bool only_casts(const Feature& feature);

}  // namespace rk
