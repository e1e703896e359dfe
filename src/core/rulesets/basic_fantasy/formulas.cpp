#include "core/rulesets/basic_fantasy/formulas.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "core/vocabulary/look_up.hpp"

namespace rk::basic_fantasy {
namespace {

constexpr int last_hit_die_level = 9;

int hit_die(const BasicFantasyTables& tables, const Character& character) {
  const int sides = entry_or_plain(tables.classes, character.class_).hit_die;
  const auto cap = entry_or_plain(tables.races, character.species).max_hit_die;
  return std::min(sides, cap.value_or(sides));
}

const BasicFantasyLevel* class_row(const BasicFantasyTables& tables, const Character& character,
                                   int level) {
  const auto rows = tables.levels.find(character.class_);
  return rows == tables.levels.end() ? nullptr : row_for_level(rows->second, level);
}

// One figure for every column, whether or not the class's row reaches it.
template <class Cell, class Fill>
std::vector<NamedFigure> per_column(const std::vector<TableColumn>& columns,
                                    std::vector<Cell> cells, Fill fill) {
  cells.resize(columns.size());
  std::vector<NamedFigure> figures;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    figures.push_back({.id = columns[index].id, .name = columns[index].name});
    fill(figures.back(), cells[index]);
  }
  return figures;
}

BasicFantasyFigures class_figures(const BasicFantasyTables& tables, const BasicFantasyRace& race,
                                  const BasicFantasyLevel& row) {
  // A bonus to the roll is the same as a lower number to reach.
  const auto save = [&](NamedFigure& figure, int needed) {
    const auto bonus = race.save_bonuses.find(figure.id);
    figure.value = needed - (bonus == race.save_bonuses.end() ? 0 : bonus->second);
  };
  const auto chance = [](NamedFigure& figure, int percent) { figure.value = percent; };
  const auto turning = [](NamedFigure& figure, const std::string& cell) {
    int needed = 0;
    if (std::from_chars(cell.data(), cell.data() + cell.size(), needed).ec == std::errc()) {
      figure.value = needed;
    } else if (!cell.empty()) {
      figure.mark = cell;
    }
  };
  return {.attack_bonus = row.attack_bonus,
          .saving_throws = per_column(tables.saving_throws, row.saving_throws, save),
          .thief_skills = per_column(tables.thief_skills, row.thief_skills, chance),
          .turn_undead = per_column(tables.undead, row.turn_undead, turning)};
}

// Strength helps a blow to land and to hurt. Dexterity only helps a missile to land.
AttackFigures attack_with(const Weapon& weapon, const BasicFantasyRace& race, int class_bonus,
                          const Sheet& sheet) {
  const bool is_melee = weapon.kind == WeaponKind::melee;
  const int modifier = sheet.abilities[is_melee ? Ability::STR : Ability::DEX].modifier;
  return {.weapon = weapon.id,
          .name = weapon.name,
          .attack_bonus =
              class_bonus + modifier + (is_melee ? 0 : race.ranged_attack_bonus.value_or(0)),
          .damage = weapon.damage_with(is_melee ? modifier : 0)};
}

int speed_in(const BasicFantasyTables& tables, int armor_bonus) {
  int speed = ArmorWeight{}.speed;
  for (const auto& weight : tables.armor) {
    if (armor_bonus >= weight.from_bonus) speed = weight.speed;
  }
  return speed;
}

}  // namespace

int ability_modifier(int score) {
  constexpr std::array by_score{-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3};
  return by_score.at(static_cast<std::size_t>(std::clamp(score, min_score, max_score) - min_score));
}

int ability_modifier(const Character& character, Ability ability) {
  const int usual = ability_modifier(character.abilities[ability]);
  if (!character.modifier_overrides) return usual;
  return (*character.modifier_overrides)[ability].value_or(usual);
}

int unarmored_ac(const Character& character) {
  return 11 + ability_modifier(character, Ability::DEX);
}

HitPointGain roll_hp_gain(const BasicFantasyTables& tables, const Character& character, int level,
                          Dice& dice) {
  if (level > last_hit_die_level) {
    return {.amount = entry_or_plain(tables.classes, character.class_).fixed_hp_gain};
  }
  const int face = dice.roll(hit_die(tables, character));
  return {.amount = std::max(1, face + ability_modifier(character, Ability::CON)), .face = face};
}

int roll_hit_points(const BasicFantasyTables& tables, const Character& character, Dice& dice) {
  int total = 0;
  for (int level = 1; level <= character.level; ++level) {
    total += roll_hp_gain(tables, character, level, dice).amount;
  }
  return total;
}

int xp_gained(const BasicFantasyTables& tables, const Character& character, int awarded) {
  const std::int64_t percent =
      entry_or_plain(tables.races, character.species).xp_bonus_percent.value_or(0);
  return awarded + static_cast<int>(std::max(awarded, 0) * percent / 100);
}

std::vector<Weapon> weapons_from(const BasicFantasyTables& tables, std::vector<Weapon> weapons) {
  for (auto& weapon : weapons) {
    if (tables.weapon_damage.contains(weapon.id))
      weapon.damage = tables.weapon_damage.at(weapon.id);
    weapon.versatile_damage.reset();
  }
  return weapons;
}

Kit kit_of(const BasicFantasyTables& tables, const std::vector<Weapon>& weapons,
           const Character& character) {
  const auto race = entry_or_plain(tables.races, character.species);
  const int level = character.level;
  const auto* listed = class_row(tables, character, level);
  const auto row = listed ? *listed : BasicFantasyLevel{};

  Kit kit;
  auto& sheet = kit.sheet;
  sheet = {.species_name = race.name,
           .class_name = entry_or_plain(tables.classes, character.class_).name,
           .level = level};
  for (const auto ability : all_abilities) {
    sheet.abilities[ability] = {.score = character.abilities[ability],
                                .modifier = ability_modifier(character, ability)};
  }
  sheet.ac = unarmored_ac(character) + character.armor_bonus.value_or(0);
  sheet.initiative = sheet.abilities.DEX.modifier + race.initiative_bonus.value_or(0);
  sheet.speed =
      character.speed_override.value_or(speed_in(tables, character.armor_bonus.value_or(0)));
  AverageDice average;
  sheet.max_hp = character.rolled_hp.value_or(roll_hit_points(tables, character, average));
  sheet.hit_dice = {.count = std::min(level, last_hit_die_level),
                    .sides = hit_die(tables, character)};
  sheet.spell_slots = row.spell_slots;
  for (const auto& id : character.weapons) {
    const auto* weapon = find_entry(weapons, id);
    if (!weapon) continue;
    sheet.attacks.push_back(attack_with(*weapon, race, row.attack_bonus, sheet));
    kit.actions.push_back(feature_for(*weapon, sheet.attacks.back()));
  }
  if (const auto* next = class_row(tables, character, level + 1))
    sheet.xp_for_next_level = next->xp;
  sheet.basic_fantasy = class_figures(tables, race, row);
  return kit;
}

}  // namespace rk::basic_fantasy
