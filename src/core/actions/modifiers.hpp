#pragma once

#include <span>

#include "core/rulesets/rulebook.hpp"
#include "core/table/game.hpp"

namespace rk {

// One combatant at one moment, as far as any rule asks.
struct Circumstances {
  const Rulebook& rules;
  const Game& game;
  const Combatant& self;
  const Combatant* other = nullptr;
  std::span<const Name> situations;
  bool is_target = false;  // the situations are those of the other, who acts
  std::optional<bool> melee;
  bool has_advantage = false;
  bool is_magical = false;
  std::span<const Condition> at_stake;  // what a save would avoid or end
  std::span<const Name> tags;           // of the attack
  bool has_disadvantage = false;
};

// Its pointers are into the game and the rule book.
struct ActiveModifier {
  const Modifier* modifier = nullptr;
  std::string_view source;
  const Effect* effect = nullptr;
  bool is_secret = false;    // players may not know of its source
  std::string_view counter;  // of its trait
};

const EditionRules& edition_of(const Rulebook& rules, const Game& game);

bool holds(const std::optional<Requirement>& requirement, const Circumstances& now,
           const Effect* effect = nullptr);

// From its conditions, effects, traits and zones, and the situation. The same one counts once.
std::vector<ActiveModifier> modifiers_on(const Circumstances& now);

// Those that wait to be used, which `modifiers_on` leaves out.
std::vector<ActiveModifier> held_modifiers_on(const Circumstances& now);

std::optional<ActiveModifier> find_modifier(const Circumstances& now, ModifierKind kind);

// One that players know of, if there is such a one. nullptr for none.
const ActiveModifier* first_of(const std::vector<ActiveModifier>& modifiers, ModifierKind kind);

// A death save is a save, and initiative a check.
bool touches(const Modifier& modifier, D20Test kind, std::optional<Ability> ability);

// `types` are such as "beast". Absent where its type is unknown.
std::optional<bool> is_of_a_type(std::string_view type, const Few<Name>& types);

// At 0 HP a creature is treated as unconscious.
bool has_condition(const Combatant& combatant, Condition condition);

// With no dice: a die counts as its average.
int flat_amount_of(const Modifier& modifier);

int armor_class_with(int own, std::span<const Modifier* const> modifiers);

std::optional<int> armor_class_of(const Circumstances& now);

Defenses defenses_with(Defenses own, const std::vector<ActiveModifier>& modifiers);

bool is_proof_against(const Modifier& modifier, std::string_view spell);

}  // namespace rk
