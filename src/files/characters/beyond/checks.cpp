#include "files/characters/beyond/source.hpp"
#include "files/text/pattern.hpp"

// Scores, saves, skills and initiative.
namespace rk::foreign::beyond {
namespace {

enum class Training : unsigned char { none, half, half_rounded_up, proficient, expert };

std::optional<int> stat_in(Node list, Ability ability) {
  for (const auto each : list.items()) {
    if (ability_in(each["id"]) == ability) return figure_in(each["value"]);
  }
  return std::nullopt;
}

int score_cap(const Source& source, Ability ability) {
  static const importers::Pattern stated_cap(R"(maximum\D{1,12}([23]\d))");
  int cap = 20;
  for (const auto* grant : source.grants("bonus", "ability-score-maximum")) {
    if (ability_in(grant->node["statId"]).value_or(ability) != ability) continue;
    cap = bounded(cap + figure_in(grant->node["value"]).value_or(0));
  }
  for (const auto* grant : source.grants("bonus", long_name(ability) + "-score")) {
    const auto match = stated_cap.find(grant->restriction);
    if (match) cap = std::max(cap, *importers::whole_number((*match)[1]));
  }
  return cap;
}

// With or without what its items do.
int score_of(const Source& source, Ability ability, bool with_items) {
  if (const auto fixed = stat_in(source.data["overrideStats"], ability); fixed > 0) return *fixed;
  const auto rolled = stat_in(source.data["stats"], ability);
  if (!rolled) {
    refuse(fmt::format("this character has no {} score yet. Finish it, and export it again",
                       long_name(ability)));
  }
  const auto subtype = long_name(ability) + "-score";
  const auto added = [&](std::string_view type) {
    int total = 0;
    for (const auto* grant : source.grants(type, subtype)) {
      if (!with_items && grant->is_of_item()) continue;
      total = bounded(total + figure_in(grant->node["value"]).value_or(0));
    }
    return total;
  };
  const int raised =
      std::min(*rolled + added("bonus"), std::max(*rolled, score_cap(source, ability)));
  const int score = raised + stat_in(source.data["bonusStats"], ability).value_or(0);
  const int least = with_items ? source.highest_set(subtype).value_or(0) : 0;
  return std::max(score, least) + added("stacking-bonus");
}

Training training_in(const Source& source, const std::vector<std::string>& subtypes, Node edit) {
  using enum Training;
  static const std::vector by_hand{none, half, proficient, expert};
  if (const auto* chosen = row_for_level(by_hand, figure_in(edit).value_or(0))) return *chosen;
  const auto has_any = [&](std::string_view type) {
    return std::ranges::any_of(subtypes, [&](const auto& each) { return source.has(type, each); });
  };
  if (has_any("expertise") || has_any("twice-proficiency")) return expert;
  // A proficiency's restriction is about choosing it.
  const auto is_granted = [&](const auto& each) {
    return !source.grants("proficiency", each).empty();
  };
  if (is_granted(subtypes.front()) || has_any("proficiency")) return proficient;
  if (has_any("half-proficiency-round-up")) return half_rounded_up;
  return has_any("half-proficiency") ? half : none;
}

int trained_bonus(const Source& source, Training training) {
  const int whole = source.proficiency;
  const std::array bonuses{0, whole / 2, (whole + 1) / 2, whole, 2 * whole};
  return bonuses.at(static_cast<std::size_t>(training));
}

int bonuses_to(const Source& source, const std::vector<std::string>& subtypes) {
  int total = 0;
  for (const auto& subtype : subtypes) total += source.bonus(subtype);
  return total;
}

void read_save(const Source& source, Ability ability, ForeignCharacter& character) {
  const auto id = stat_id_of(ability);
  const std::vector<std::string> subtypes{long_name(ability) + "-saving-throws", "saving-throws"};
  const auto training = training_in(source, subtypes, source.edit(HandEdit::save_proficiency, id));
  if (training >= Training::proficient) character.saves.push_back(ability);
  const int total = source.modifier(ability) + trained_bonus(source, training) +
                    bonuses_to(source, subtypes) + source.edited(HandEdit::save_misc, id) +
                    source.edited(HandEdit::save_magic, id);
  character.state(Figure::save, ability_key(ability),
                  figure_in(source.edit(HandEdit::save, id)).value_or(total));
}

std::string skill_id_of(std::string_view skill) {
  constexpr std::array<std::string_view, 18> from_two{
      "athletics",    "acrobatics",    "sleight-of-hand", "stealth",  "arcana",
      "history",      "investigation", "nature",          "religion", "animal-handling",
      "insight",      "medicine",      "perception",      "survival", "deception",
      "intimidation", "performance",   "persuasion"};
  return std::to_string(std::ranges::find(from_two, skill) - from_two.begin() + 2);
}

int read_skill(const Source& source, const Skill& skill, ForeignCharacter& character) {
  const auto id = skill_id_of(skill.id);
  const auto ability = ability_in(source.edit(HandEdit::skill_ability, id)).value_or(skill.ability);
  const std::vector<std::string> subtypes{skill.id, long_name(ability) + "-ability-checks",
                                          "ability-checks"};
  const auto training = training_in(source, subtypes, source.edit(HandEdit::skill_proficiency, id));
  if (training >= Training::proficient) character.skills.emplace_back(skill.id);
  if (training == Training::expert) character.expertise.emplace_back(skill.id);
  const int total = source.modifier(ability) + trained_bonus(source, training) +
                    bonuses_to(source, subtypes) + source.edited(HandEdit::skill_misc, id) +
                    source.edited(HandEdit::skill_magic, id);
  return figure_in(source.edit(HandEdit::skill, id)).value_or(total);
}

}  // namespace

void read_scores(Source& source, ForeignCharacter& character) {
  for (const auto ability : all_abilities) {
    character.scores[ability] = score_of(source, ability, false);
    source.scores[ability] = std::clamp(score_of(source, ability, true), 1, limits::creature_score);
    character.state(Figure::score, ability_key(ability), source.scores[ability]);
  }
}

void read_checks(const Rulebook& rules, const Source& source, ForeignCharacter& character) {
  static const std::map<std::string, HandEdit> passives{
      {"perception", HandEdit::passive_perception},
      {"investigation", HandEdit::passive_investigation},
      {"insight", HandEdit::passive_insight}};
  for (const auto ability : all_abilities) read_save(source, ability, character);
  for (const auto& skill : rules.fifth_edition.skills) {
    const int total = read_skill(source, skill, character);
    character.state(Figure::skill, skill.id, total);
    const auto passive = passives.find(skill.id);
    if (passive == passives.end()) continue;
    character.state(Figure::passive, skill.id,
                    figure_in(source.edit(passive->second))
                        .value_or(10 + total + source.bonus("passive-" + skill.id)));
  }
  const auto training = training_in(source, {"initiative", "dexterity-ability-checks"}, {});
  character.state(
      Figure::initiative,
      source.modifier(Ability::DEX) + trained_bonus(source, training) +
          bonuses_to(source, {"initiative", "dexterity-ability-checks", "ability-checks"}));
}

}  // namespace rk::foreign::beyond
