#include "files/characters/foundry/actor.hpp"

// Scores, saves, skills and initiative.
namespace rk::foreign::foundry {
namespace {

bool has_flag(const Actor& actor, const std::string& flag) {
  return actor.is_on("flags.dnd5e." + flag);
}

// A multiplier of 0.5, 1 or 2, doubled.
int halves_at(const Actor& actor, const std::string& path) {
  const auto text = actor.text(path);
  return text.empty() ? 0 : std::clamp(actor.number("2*(" + text + ")", path), 0, 4);
}

int untrained_bonus(const Actor& actor, Ability ability, Edition edition) {
  const bool is_athletic = edition == Edition::of_2014 && ability <= Ability::CON;
  if (is_athletic && has_flag(actor, "remarkableAthlete")) return (actor.proficiency + 1) / 2;
  return has_flag(actor, "jackOfAllTrades") ? actor.proficiency / 2 : 0;
}

int check_bonus(const Actor& actor, Ability ability) {
  return actor.modifier(ability) + actor.number_at(ability_path(ability, "bonuses.check")) +
         actor.number_at("system.bonuses.abilities.check");
}

void read_ability(const Actor& actor, Ability ability, ForeignCharacter& character) {
  const int halves =
      has_flag(actor, "diamondSoul") ? 2 : halves_at(actor, ability_path(ability, "proficient"));
  if (halves >= 2) character.saves.push_back(ability);
  character.state(Figure::score, ability_key(ability), actor.scores[ability]);
  character.state(Figure::save, ability_key(ability),
                  actor.modifier(ability) + actor.proficiency * halves / 2 +
                      actor.number_at(ability_path(ability, "bonuses.save")) +
                      actor.number_at("system.bonuses.abilities.save"));
}

void read_skill(const Actor& actor, const std::string& key, const Skill& skill,
                ForeignCharacter& character) {
  const auto path = "system.skills." + key;
  const auto ability = ability_named(actor.text(path + ".ability")).value_or(skill.ability);
  const int halves = halves_at(actor, path + ".value");
  if (halves >= 2) character.skills.emplace_back(skill.id);
  if (halves >= 4) character.expertise.emplace_back(skill.id);
  const int training =
      std::max(actor.proficiency * halves / 2, untrained_bonus(actor, ability, character.edition));
  const int total = check_bonus(actor, ability) + training +
                    actor.number_at(path + ".bonuses.check") +
                    actor.number_at("system.bonuses.abilities.skill");
  character.state(Figure::skill, skill.id, total);
  if (!is_one_of(key, {"prc", "inv", "ins"})) return;
  const bool is_observant = key != "ins" && has_flag(actor, "observantFeat");
  const int edge = std::clamp(actor.number_at(path + ".roll.mode"), -1, 1);
  character.state(
      Figure::passive, skill.id,
      10 + total + actor.number_at(path + ".bonuses.passive") + (is_observant ? 5 : 0) + 5 * edge);
}

int initiative_of(const Actor& actor, Edition edition) {
  const auto ability =
      ability_named(actor.text("system.attributes.init.ability")).value_or(Ability::DEX);
  const int total = check_bonus(actor, ability) + actor.number_at("system.attributes.init.bonus");
  const bool is_alert = has_flag(actor, "initiativeAlert");
  if (edition == Edition::of_2024) return total + (is_alert ? actor.proficiency : 0);
  return total + (is_alert ? 5 : 0) + untrained_bonus(actor, ability, edition);
}

}  // namespace

void read_checks(const Rulebook& rules, const Actor& actor, ForeignCharacter& character) {
  for (const auto ability : all_abilities) read_ability(actor, ability, character);
  for (const auto& [key, id] : skill_ids()) {
    if (const auto* skill = find_entry(rules.fifth_edition.skills, id)) {
      read_skill(actor, key, *skill, character);
    }
  }
  character.state(Figure::initiative, initiative_of(actor, character.edition));
}

}  // namespace rk::foreign::foundry
