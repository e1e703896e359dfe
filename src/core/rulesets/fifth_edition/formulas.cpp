#include "core/rulesets/fifth_edition/formulas.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/vocabulary/challenge.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk::fifth_edition {
namespace {

int final_score(const Character& character, const Species& species, Ability ability) {
  int score = character.abilities[ability];
  if (species.increases.contains(ability)) score += species.increases.at(ability);
  if (species.choice && is_among(character.species_choices, ability)) {
    score += species.choice->amount;
  }
  return score;
}

// For a save, a skill or an attack.
int roll_bonus(int modifier, bool is_proficient, int level) {
  return modifier + (is_proficient ? proficiency_bonus(level) : 0);
}

int weapon_modifier(const Weapon& weapon, const Sheet& sheet) {
  const int strength = sheet.abilities.STR.modifier;
  const int dexterity = sheet.abilities.DEX.modifier;
  if (weapon.attack_ability == AttackAbility::FINESSE) return std::max(strength, dexterity);
  return weapon.attack_ability == AttackAbility::DEX ? dexterity : strength;
}

AttackFigures attack_with(const Weapon& weapon, const CharacterClass& calling, const Sheet& sheet) {
  const int modifier = weapon_modifier(weapon, sheet);
  const bool is_proficient =
      is_among(calling.weapon_categories, weapon.category) || is_among(calling.weapons, weapon.id);
  return {.weapon = weapon.id,
          .name = weapon.name,
          .attack_bonus = roll_bonus(modifier, is_proficient, sheet.level),
          .damage = weapon.damage_with(modifier),
          .damage_type = weapon.damage_type};
}

void add_skills(Sheet& sheet, const FifthEditionTables& tables, const Character& character) {
  for (const auto& skill : tables.skills) {
    sheet.skills[skill.id] = roll_bonus(sheet.abilities[skill.ability].modifier,
                                        is_among(character.skills, skill.id), sheet.level);
  }
  sheet.passive_perception = 10 + sheet.skills["perception"];
}

void add_spellcasting(Sheet& sheet, const FifthEditionTables& tables, const Spellcasting& casting,
                      std::optional<Edition> edition) {
  const int bonus = proficiency_bonus(sheet.level) + sheet.abilities[casting.ability].modifier;
  sheet.spell_save_dc = save_dc_for(bonus);
  sheet.spell_attack_bonus = bonus;
  sheet.slots_return_on_short_rest = casting.slots == SlotTable::pact;
  const auto* row = row_for_level(tables.levels, sheet.level);
  if (row && row->spell_slots.contains(casting.slots)) {
    sheet.spell_slots = row->spell_slots.at(casting.slots);
  }
  if (sheet.level == 1 && edition == Edition::of_2024 && casting.first_level_slots_2024)
    sheet.spell_slots = *casting.first_level_slots_2024;
}

}  // namespace

// Scores are never negative, so halving before subtracting floors as the rules do.
int ability_modifier(int score) { return score / 2 - 5; }

int proficiency_bonus(int level) { return 2 + (level - 1) / 4; }

int save_dc_for(int bonus) { return 8 + bonus; }

int proficiency_bonus_for_challenge(std::string_view rating) {
  int whole = 0;  // a fraction reads as its numerator, 1, which has the same bonus
  std::from_chars(rating.data(), rating.data() + rating.size(), whole);
  return proficiency_bonus(std::max(whole, 1));
}

int xp_for_challenge(std::string_view rating) {
  constexpr std::array by_whole_rating{10,    200,   450,   700,    1100,   1800,   2300,  2900,
                                       3900,  5000,  5900,  7200,   8400,   10000,  11500, 13000,
                                       15000, 18000, 20000, 22000,  25000,  33000,  41000, 50000,
                                       62000, 75000, 90000, 105000, 120000, 135000, 155000};
  const auto eighths = challenge_in_eighths(rating);
  if (!eighths) return 0;
  if (*eighths % 8 != 0) return 25 * *eighths;
  return by_whole_rating.at(static_cast<std::size_t>(*eighths / 8));
}

int initiative_modifier(const Creature& creature) {
  if (creature.initiative) return *creature.initiative;
  return ability_modifier(creature.abilities.DEX) +
         creature.initiative_proficiency.value_or(0) * proficiency_bonus_for_challenge(creature.cr);
}

int max_hit_points(int hit_die, int level, int con_modifier) {
  const int first_level = std::max(1, hit_die + con_modifier);
  const int each_later_level = std::max(1, hit_die / 2 + 1 + con_modifier);
  return first_level + (level - 1) * each_later_level;
}

std::optional<int> points_spent(const PointBuy& point_buy, const PerAbility<Score>& scores) {
  int spent = 0;
  for (const auto ability : all_abilities) {
    const auto cost = std::ranges::find(point_buy.costs, scores[ability].value, &ScoreCost::score);
    if (cost == point_buy.costs.end()) return std::nullopt;
    spent += cost->points;
  }
  return spent;
}

Sheet sheet_of(const FifthEditionTables& tables, const Character& character) {
  const auto species = entry_or_plain(tables.species, character.species);
  const auto calling = entry_or_plain(tables.classes, character.class_);
  const int level = character.level;

  Sheet sheet{.species_name = species.name, .class_name = calling.name, .level = level};
  for (const auto ability : all_abilities) {
    const int score = final_score(character, species, ability);
    const int modifier = ability_modifier(score);
    const int save = roll_bonus(modifier, is_among(calling.saves, ability), level);
    sheet.abilities[ability] = {.score = score, .modifier = modifier, .save = save};
  }
  sheet.proficiency_bonus = proficiency_bonus(level);
  sheet.ac = 10 + sheet.abilities.DEX.modifier + character.armor_bonus.value_or(0);
  sheet.initiative = sheet.abilities.DEX.modifier;
  sheet.speed = character.speed_override.value_or(species.speed);
  sheet.max_hp = max_hit_points(calling.hit_die, level, sheet.abilities.CON.modifier);
  sheet.hit_dice = {.count = level, .sides = calling.hit_die};
  add_skills(sheet, tables, character);
  if (calling.spellcasting)
    add_spellcasting(sheet, tables, *calling.spellcasting, character.edition);
  for (const auto& id : character.weapons) {
    const auto* weapon = find_entry(tables.weapons, id);
    if (weapon) sheet.attacks.push_back(attack_with(*weapon, calling, sheet));
  }
  if (const auto* next = row_for_level(tables.levels, level + 1))
    sheet.xp_for_next_level = next->xp;
  return sheet;
}

}  // namespace rk::fifth_edition
