#include "core/rulesets/levelling.hpp"

#include <algorithm>

#include "core/rulesets/basic_fantasy/formulas.hpp"
#include "core/rulesets/level_choices.hpp"
#include "core/rulesets/rulebook.hpp"
#include "core/vocabulary/look_up.hpp"
#include "core/vocabulary/name_match.hpp"

namespace rk {
namespace {

// The figures of a sheet that a level can change, as labels and texts.
class ShownFigures {
 public:
  explicit ShownFigures(const Sheet& sheet) {
    add("Hit points", "{}", sheet.max_hp);
    std::vector<std::string> dice;
    for (const auto& [count, sides] :
         sheet.fifth_edition ? (*sheet.fifth_edition)->hit_dice : std::vector{sheet.hit_dice})
      dice.push_back(fmt::format("{}d{}", count, sides));
    figures_.emplace_back("Hit dice", fmt::format("{}", fmt::join(dice, " + ")));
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
    if (sheet.fifth_edition) add_fifth_edition(sheet, **sheet.fifth_edition);
  }

  std::vector<LevelChange> changes_to(const ShownFigures& next) const {
    std::vector<LevelChange> changes;
    for (const auto& [label, after] : next.figures_) {
      const auto was = std::ranges::find(figures_, label, &Shown::first);
      const auto before = was == figures_.end() ? "none" : was->second;
      if (before != after) changes.push_back({label, before, after});
    }
    return changes;
  }

 private:
  void add(std::string label, const char* form, std::optional<int> value) {
    figures_.emplace_back(std::move(label),
                          value ? fmt::format(fmt::runtime(form), *value) : "none");
  }

  void add_fifth_edition(const Sheet& sheet, const FifthEditionFigures& figures) {
    for (const auto ability : all_abilities)
      add(std::string(name_of(ability)), "{}", sheet.abilities[ability].score);
    add("AC", "{}", sheet.ac);
    add("Speed", "{}", sheet.speed);
    add("Attacks", "{}", figures.attacks_per_action);
    for (const auto& counter : figures.counters) add(counter.name, "{}", counter.max);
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

  using Shown = std::pair<std::string, std::string>;
  std::vector<Shown> figures_;
};

std::vector<std::string> traits_new_in(const FifthEditionFigures& after,
                                       const FifthEditionFigures& before) {
  std::vector<std::string> names;
  for (const auto& line : after.traits) {
    if (std::ranges::count(before.traits, line.name, &TraitLine::name) == 0)
      names.push_back(line.name);
  }
  return names;
}

NextLevel next_in_basic_fantasy(const Rulebook& rules, Character character, Dice& dice) {
  character.level = character.level + 1;
  const auto gain =
      basic_fantasy::roll_hp_gain(rules.basic_fantasy, character, character.level, dice);
  character.rolled_hp = std::min(character.rolled_hp.value_or(0) + gain.amount, limits::hit_points);
  return {.character = std::move(character), .summary = {.hit_die_face = gain.face}};
}

Result<NextLevel> next_in_fifth_edition(const Rulebook& rules, const Character& character,
                                        const LevelChoices& choices, Dice& dice) {
  auto chosen = take_level(rules, character, choices);
  if (!chosen) return chosen.error();
  NextLevel next{.character = std::move(chosen->character), .choices = std::move(chosen->choices)};
  const auto is_stale = [&](const HitDieRoll& each) { return each.level >= next.character.level; };
  if (next.character.build) std::erase_if(next.character.edit_build().hit_die_rolls, is_stale);
  if (choices.rolls_hit_points != true) return next;
  auto& rolls = next.character.edit_build().hit_die_rolls;
  if (std::ssize(rolls) >= limits::level)
    return invalid("rollsHitPoints", "can't add to {} rolls", limits::level);
  next.summary.hit_die_face = dice.roll(chosen->hit_die);
  rolls.push_back({next.character.level, *next.summary.hit_die_face, chosen->hit_die});
  return next;
}

}  // namespace

Result<void> check_level_up(const Rulebook& rules, const Character& character,
                            Advancement advancement) {
  return check_level_up(character, sheet_of(rules, character), advancement);
}

Result<void> check_level_up(const Character& character, const Sheet& sheet,
                            Advancement advancement) {
  const int level = character.level;
  if (level >= limits::level) {
    return reject(Code::conflict, "level is already {}, the highest: levels go from 1 to {}", level,
                  limits::level);
  }
  const auto needed = sheet.xp_for_next_level;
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
                           Advancement advancement, Dice& dice, const LevelChoices& choices) {
  if (const auto may = check_level_up(rules, character, advancement); !may) return may.error();
  const bool is_basic = character.ruleset == Ruleset::basic_fantasy;
  if (is_basic && (!choices.answers.empty() ||
                   (choices.class_ && !is_same_name(*choices.class_, character.class_))))
    return invalid("choices", "are only for 5e characters");
  auto next = is_basic ? next_in_basic_fantasy(rules, character, dice)
                       : next_in_fifth_edition(rules, character, choices, dice);
  if (!next) return next.error().within("choices");
  const auto before = sheet_of(rules, character);
  const auto after = sheet_of(rules, next->character);
  auto& summary = next->summary;
  summary = {.old_level = before.level,
             .new_level = after.level,
             .hp_gained = after.max_hp - before.max_hp,
             .new_hp_total = after.max_hp,
             .hit_die_face = summary.hit_die_face,
             .changes = ShownFigures(before).changes_to(ShownFigures(after))};
  if (!is_basic) summary.new_traits = traits_new_in(**after.fifth_edition, **before.fifth_edition);
  return next;
}

}  // namespace rk
