
#include "core/vocabulary/name_match.hpp"
#include "files/characters/foreign/adoption.hpp"

// Armor and weapons.
namespace rk::foreign {
namespace {

// Armor that the rules lack is worn as the nearest of its category.
void adopt_armor(Adoption& adoption, const ForeignArmor& theirs) {
  const auto is_named = [&](const Armor& armor) {
    return is_same_name(armor.id, theirs.base) || is_same_name(armor.name, theirs.name) ||
           squashed(armor.id).starts_with(squashed(theirs.base) + "leather");
  };
  const auto distance = [&](const Armor& armor) {
    return std::tuple(armor.category != theirs.category, std::abs(armor.base - theirs.base_ac),
                      !is_named(armor));
  };
  const auto nearest = std::ranges::min(adoption.rules.fifth_edition.armor, {}, distance);
  adoption.build.armor = nearest.id;
  if (!is_named(nearest) && !has_words(theirs.name, nearest.name)) {
    adoption.notes.add("The rules lack this armor, so it is worn as their nearest",
                       fmt::format("{} as {}", theirs.name.c_str(), nearest.name));
  }
}

Ability usual_ability(const Weapon& weapon, const Sheet& sheet) {
  const bool is_nimbler = sheet.abilities.DEX.modifier > sheet.abilities.STR.modifier;
  const bool uses_dex = weapon.attack_ability == AttackAbility::DEX ||
                        (weapon.attack_ability == AttackAbility::FINESSE && is_nimbler);
  return uses_dex ? Ability::DEX : Ability::STR;
}

bool is_listed_proficiency(const ForeignCharacter& theirs, const Weapon& weapon) {
  return std::ranges::any_of(theirs.weapon_proficiencies, [&](const Name& name) {
    return name == name_of(weapon.category) || is_same_name(name, weapon.id);
  });
}

// Leaves only what sets it apart from the plain weapon.
Arm beside_base(Arm arm, const Weapon& base, const ForeignCharacter& theirs, const Sheet& sheet) {
  arm.base = base.id;
  if (arm.kind == base.kind) arm.kind.reset();
  if (arm.ability == usual_ability(base, sheet)) arm.ability.reset();
  if (arm.damage && base.damage == std::string(*arm.damage)) arm.damage.reset();
  if (arm.damage_type == base.damage_type) arm.damage_type.reset();
  if (!arm.damage) arm.versatile_damage.reset();
  if (arm.is_proficient == is_listed_proficiency(theirs, base)) arm.is_proficient.reset();
  arm.properties.reset();
  return arm;
}

// Returns its name on our sheet, if it is there.
std::optional<std::string> adopt_weapon(Adoption& adoption, Arm arm, const Sheet& sheet) {
  const auto* base = find_weapon(adoption.tables().weapons, arm.base.value_or(arm.name));
  if (arm.bonus == 0) arm.bonus.reset();
  if (base) {
    arm = beside_base(std::move(arm), *base, adoption.theirs, sheet);
    if (is_same_name(arm.name, base->name) && arm == Arm{.name = arm.name, .base = arm.base}) {
      add_once(adoption.character.weapons, base->id);
      return base->name;
    }
  } else if (!arm.damage) {
    adoption.notes.add(heading::unread, arm.name);
    return std::nullopt;
  } else {
    arm.base.reset();
  }
  arm.is_imported = true;
  adoption.build.arms.push_back(arm);
  return arm.name;
}

}  // namespace

const Weapon* find_weapon(const std::vector<Weapon>& weapons, std::string_view name) {
  const Spelling wanted(name);
  const auto found = std::ranges::find_if(
      weapons, [&](const Weapon& weapon) { return Spelling(weapon.id) == wanted; });
  return found == weapons.end() ? nullptr : &*found;
}

void adopt_gear(Adoption& adoption) {
  const auto& theirs = adoption.theirs;
  if (theirs.armor) adopt_armor(adoption, *theirs.armor);
  if (theirs.has_shield) adoption.build.has_shield = true;
  for (const auto& name : theirs.masteries) {
    if (const auto* weapon = find_weapon(adoption.tables().weapons, name)) {
      add_once(adoption.build.masteries, weapon->id);
    } else {
      adoption.notes.add(heading::unread, "mastery of " + name);
    }
  }
  const auto sheet = adoption.kit().sheet;
  for (const auto& [arm, to_hit, flat_damage] : theirs.weapons) {
    // One that the rules give, such as a monk's fists, grows with its level.
    const bool is_given = std::ranges::any_of(sheet.attacks, [&name = arm.name](const auto& ours) {
      return is_same_name(ours.name, name);
    });
    const bool is_bare_hands =
        is_same_name(arm.name, unarmed_strike) && arm.damage.value_or("1") == "1";
    const auto name = is_given || is_bare_hands ? std::nullopt : adopt_weapon(adoption, arm, sheet);
    if (name && to_hit) adoption.stated.push_back({Figure::attack, name, bounded(*to_hit)});
    if (name && flat_damage) {
      adoption.stated.push_back({Figure::damage, name, bounded(*flat_damage)});
    }
  }
}

}  // namespace rk::foreign
