#pragma once

#include "core/rulesets/basic_fantasy/formulas.hpp"
#include "core/rulesets/basic_fantasy/tables.hpp"
#include "core/rulesets/bestiary.hpp"
#include "core/rulesets/fifth_edition/combat_tables.hpp"
#include "core/rulesets/fifth_edition/difficulty.hpp"
#include "core/rulesets/fifth_edition/tables.hpp"
#include "core/rulesets/spellbook.hpp"
#include "core/types/rejection.hpp"

namespace rk {

// The facts of seed-data/.
struct Rulebook {
  Bestiary bestiary;
  DifficultyTables difficulty;
  FifthEditionTables fifth_edition;
  BasicFantasyTables basic_fantasy;
  CombatTables combat;
  std::map<Edition, Spellbook> spells;
  std::vector<Weapon> basic_fantasy_weapons =
      rk::basic_fantasy::weapons_from(basic_fantasy, fifth_edition.of(Edition::of_2014).weapons);
};

// A spell that the edition lacks is taken from the other.
inline const Shared<Spell>* find_bundled_spell(const Rulebook& rules, std::string_view name,
                                               Edition edition) {
  const auto* own = rules.spells.at(edition).find(name);
  return own ? own : rules.spells.at(other_than(edition)).find(name);
}

// Looks in a table's own library, then among the bundled creatures.
inline Result<Shared<Creature>> find_creature(const Rulebook& rules, const Bestiary& library,
                                              const CreatureId& id) {
  for (const auto* shelf : {&library, &rules.bestiary}) {
    if (const auto* creature = shelf->find(id)) return *creature;
  }
  return reject(Code::not_found, "No creature has the id \"{}\"", id.text);
}

}  // namespace rk
