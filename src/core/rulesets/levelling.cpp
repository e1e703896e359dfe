#include "core/rulesets/levelling.hpp"

#include <algorithm>

#include "core/rulesets/basic_fantasy/formulas.hpp"
#include "core/rulesets/rulebook.hpp"

namespace rk {
namespace {

// The figures of a sheet that a level can change, as labels and texts.
class ShownFigures {
 public:
  explicit ShownFigures(const Sheet& sheet) {
    add("Hit points", "{}", sheet.max_hp);
    figures_.emplace_back("Hit dice",
                          fmt::format("{}d{}", sheet.hit_dice.count, sheet.hit_dice.sides));
    add("Proficiency bonus", "{:+}", sheet.proficiency_bonus);
    if (sheet.basic_fantasy) add_basic_fantasy(*sheet.basic_fantasy);
    for (const auto ability : all_abilities) {
      add(fmt::format("{} save", name_of(ability)), "{:+}", sheet.abilities[ability].save);
    }
    add("Passive Perception", "{}", sheet.passive_perception);
    for (const auto& attack : sheet.attacks) {
      add(attack.name + " attack", "{:+}", attack.attack_bonus);
    }
    add("Spell save DC", "{}", sheet.spell_save_dc);
    add("Spell attack bonus", "{:+}", sheet.spell_attack_bonus);
    constexpr std::size_t highest_spell_level = 9;
    for (std::size_t index = 0; index < highest_spell_level; ++index) {
      const int slots = index < sheet.spell_slots.size() ? sheet.spell_slots[index] : 0;
      add(fmt::format("Level {} spell slots", index + 1), "{}", slots);
    }
  }

  // Two sheets of one character list the same labels in the same order.
  std::vector<LevelChange> changes_to(const ShownFigures& next) const {
    std::vector<LevelChange> changes;
    for (std::size_t index = 0; index < figures_.size(); ++index) {
      const auto& [label, before] = figures_[index];
      const auto& after = next.figures_.at(index).second;
      if (before != after) changes.push_back({label, before, after});
    }
    return changes;
  }

 private:
  void add(std::string label, const char* form, std::optional<int> value) {
    figures_.emplace_back(std::move(label),
                          value ? fmt::format(fmt::runtime(form), *value) : "none");
  }

  void add_basic_fantasy(const BasicFantasyFigures& figures) {
    add("Attack bonus", "{:+}", figures.attack_bonus);
    for (const auto& save : figures.saving_throws) add(save.name + " save", "{}", save.value);
    for (const auto& skill : figures.thief_skills) add(skill.name, "{}%", skill.value);
    for (const auto& undead : figures.turn_undead) {
      add("Turn " + undead.id, "{}", undead.value);
      if (undead.mark) figures_.back().second = *undead.mark;
    }
  }

  std::vector<std::pair<std::string, std::string>> figures_;
};

}  // namespace

Result<void> check_level_up(const Rulebook& rules, const Character& character,
                            Advancement advancement) {
  const int level = character.level;
  if (level >= limits::level) {
    return reject(Code::conflict, "level is already {}, the highest: levels go from 1 to {}", level,
                  limits::level);
  }
  const auto needed = sheet_of(rules, character).xp_for_next_level;
  if (!needed) {
    return reject(Code::conflict, "class \"{}\" is no longer in the rules. Choose another",
                  std::string_view(character.class_));
  }
  const int xp = character.xp.value_or(0);
  if (advancement == Advancement::xp && xp < *needed) {
    return reject(Code::conflict, "xp is {} and level {} takes {}: {} more XP needed", xp,
                  level + 1, *needed, *needed - xp);
  }
  if (character.ruleset == Ruleset::basic_fantasy && !character.rolled_hp) {
    return invalid("hp", "is required, since a level adds to it");
  }
  return {};
}

Result<NextLevel> level_up(const Rulebook& rules, const Character& character,
                           Advancement advancement, Dice& dice) {
  if (const auto may = check_level_up(rules, character, advancement); !may) return may.error();

  Character next = character;
  next.level = character.level + 1;
  std::optional<int> face;
  if (character.ruleset == Ruleset::basic_fantasy) {
    const auto gain = basic_fantasy::roll_hp_gain(rules.basic_fantasy, character, next.level, dice);
    next.rolled_hp = std::min(character.rolled_hp.value_or(0) + gain.amount, limits::hit_points);
    face = gain.face;
  }

  const auto before = sheet_of(rules, character);
  const auto after = sheet_of(rules, next);
  return NextLevel{.character = std::move(next),
                   .summary = {.old_level = before.level,
                               .new_level = after.level,
                               .hp_gained = after.max_hp - before.max_hp,
                               .new_hp_total = after.max_hp,
                               .hit_die_face = face,
                               .changes = ShownFigures(before).changes_to(ShownFigures(after))}};
}

}  // namespace rk
