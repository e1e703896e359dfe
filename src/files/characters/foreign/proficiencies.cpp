#include "files/characters/foreign/adoption.hpp"

// Skills, and the proficiencies and defenses that our rules don't already give.
namespace rk::foreign {
namespace {

Names further_weapons(const Adoption& adoption) {
  const auto& tables = adoption.tables();
  const auto first = entry_or_plain(tables.classes, adoption.character.class_);
  Names further;
  for (const auto& name : adoption.theirs.weapon_proficiencies) {
    const auto category = enum_named<WeaponCategory>(name);
    if (category && !is_among(first.weapon_categories, *category)) add_once(further, name);
    const auto* weapon = find_weapon(tables.weapons, name);
    if (weapon && !is_among(first.weapon_categories, weapon->category) &&
        !is_among(first.weapons, weapon->id)) {
      add_once(further, weapon->id);
    }
  }
  return further;
}

const std::vector<DamageType>& types_under(const Defenses& defenses, ModifierKind kind) {
  if (kind == ModifierKind::resistance) return defenses.resistances;
  return kind == ModifierKind::immunity ? defenses.immunities : defenses.vulnerabilities;
}

Few<Modifier> further_defenses(Few<Modifier> theirs, const Defenses& ours) {
  for (auto& defense : theirs) {
    std::erase_if(defense.damage_types,
                  [&](DamageType type) { return is_among(types_under(ours, defense.kind), type); });
  }
  std::erase_if(theirs, [](const Modifier& defense) {
    return defense.damage_types.empty() && defense.conditions.empty();
  });
  return theirs;
}

}  // namespace

void adopt_proficiencies(Adoption& adoption) {
  const auto& theirs = adoption.theirs;
  adoption.character.skills = theirs.skills;
  adoption.build.expertise = theirs.expertise;

  const auto ours = *adoption.kit().sheet.fifth_edition;
  Proficiencies further{.weapons = further_weapons(adoption)};
  for (const auto save : theirs.saves) {
    if (!is_among(ours->proficient_saves, save)) further.saves.push_back(save);
  }
  if (further != Proficiencies{}) {
    adoption.add_trait({.name = "Other proficiencies", .proficiencies = further});
  }
  if (const auto defenses = further_defenses(theirs.defenses, ours->defenses); !defenses.empty()) {
    adoption.add_trait({.name = "Other defenses", .modifiers = defenses});
  }
}

}  // namespace rk::foreign
