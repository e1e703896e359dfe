#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/rulesets/fifth_edition/sheet_parts.hpp"

namespace rk::fifth_edition {
namespace {

constexpr int highest_increased_score = 20;
constexpr int passive_base = 10;

// With `apart`, a trait adds the proficiency.
enum class Training : unsigned char { none, proficient, expert, apart };

// The 2024 rules move a species' increases to the background, whichever species it is.
int species_increase(const Makeup& makeup, Ability ability) {
  const auto& species = makeup.species;
  if (makeup.build.has_final_scores == true || makeup.character.edition == Edition::of_2024)
    return 0;
  const bool is_chosen = species.choice && is_among(makeup.character.species_choices, ability);
  return (species.increases.contains(ability) ? species.increases.at(ability) : 0) +
         (is_chosen ? species.choice->amount : 0);
}

int score_of(Reckoner& reckoner, Ability ability) {
  const auto& makeup = reckoner.makeup;
  Tally score(Figure::score, std::string(name_of(ability)));
  score.add("Base", makeup.character.abilities[ability]);
  score.add(makeup.species.name, species_increase(makeup, ability));
  const auto increase = [&](const char* source, const std::vector<Ability>& increases) {
    const int room = std::max(0, highest_increased_score - score.value());
    score.add(source, std::min(room, static_cast<int>(std::ranges::count(increases, ability))));
  };
  increase("Background", makeup.build.background_increases);
  increase("Improvements", makeup.build.increases);
  return reckoner.settle(std::move(score), 1, limits::creature_score);
}

bool any_trait_gives(const Makeup& makeup, const auto& gives) {
  return std::ranges::any_of(makeup.traits, [&](const HeldTrait& held) {
    return held.trait->proficiencies && gives(*held.trait->proficiencies);
  });
}

int save_of(Reckoner& reckoner, Ability ability) {
  const auto& makeup = reckoner.makeup;
  Tally save(Figure::save, std::string(name_of(ability)));
  save.add(std::string(name_of(ability)), reckoner.modifier(ability));
  if (is_among(makeup.classes.front().entry.saves, ability) ||
      any_trait_gives(makeup, [&](const auto& given) { return is_among(given.saves, ability); })) {
    save.add("Proficiency", reckoner.proficiency());
    reckoner.figures.proficient_saves.push_back(ability);
  }
  return reckoner.settle(std::move(save));
}

void add_half_proficiency(const Reckoner& reckoner, Tally& check, Ability ability) {
  Term best;
  for (const auto& held : reckoner.makeup.traits) {
    const auto& given = held.trait->proficiencies;
    if (!given || !given->half) continue;
    const auto& half = *given->half;
    const bool reaches_it = (half.abilities.empty() || is_among(half.abilities, ability)) &&
                            (half.only_skills != true || check.working().figure == Figure::skill);
    const int amount = (reckoner.proficiency() + (half.rounds_up == true ? 1 : 0)) / 2;
    if (reaches_it && amount > best.amount) best = {held.trait->name, amount};
  }
  check.add(best.source, best.amount);
}

int check_of(Reckoner& reckoner, Tally check, Ability ability, Training training) {
  const std::string name(name_of(ability));
  check.add(name, reckoner.modifier(ability));
  if (training == Training::proficient) check.add("Proficiency", reckoner.proficiency());
  if (training == Training::expert) check.add("Expertise", 2 * reckoner.proficiency());
  if (training == Training::none) add_half_proficiency(reckoner, check, ability);
  if (check.working().figure != Figure::check) {
    reckoner.add_traits(check, Figure::check, {name});
    reckoner.add_adjustments(check, Figure::check, {name});
  }
  return reckoner.settle(std::move(check));
}

Training training_in(Reckoner& reckoner, const Skill& skill) {
  const auto& makeup = reckoner.makeup;
  const bool is_expert = is_among(makeup.build.expertise, skill.id);
  const auto gives_it = [&](const Proficiencies& given) {
    return is_among(given.skills, skill.id);
  };
  if (!is_expert && !is_among(makeup.character.skills, skill.id) &&
      !any_trait_gives(makeup, gives_it))
    return Training::none;
  reckoner.figures.proficient_skills.push_back(skill.id);
  if (is_expert) reckoner.figures.expert_skills.push_back(skill.id);
  return is_expert ? Training::expert : Training::proficient;
}

int passive_of(Reckoner& reckoner, const std::string& skill) {
  Tally passive(Figure::passive, skill);
  passive.add("Base", passive_base);
  passive.add(entry_or_plain(reckoner.makeup.tables.skills, skill).name,
              reckoner.kit.sheet.skills[skill]);
  return reckoner.settle(std::move(passive));
}

// A trait that adds proficiency to it leaves no room for half of that.
bool is_trained_in_initiative(const Makeup& makeup) {
  const auto trains = [](const FigureChange& change) {
    return change.figure == Figure::initiative && change.amount &&
           change.amount->adds_proficiency == true;
  };
  return std::ranges::any_of(makeup.traits, [&](const HeldTrait& held) {
    return std::ranges::any_of(held.trait->figures, trains);
  });
}

}  // namespace

void add_scores_and_checks(Reckoner& reckoner) {
  auto& sheet = reckoner.kit.sheet;
  for (const auto ability : all_abilities) {
    const int score = score_of(reckoner, ability);
    sheet.abilities[ability] = {.score = score, .modifier = ability_modifier(score)};
  }
  for (const auto ability : all_abilities) {
    auto& figures = sheet.abilities[ability];
    figures.save = save_of(reckoner, ability);
    const int check = check_of(reckoner, Tally(Figure::check, std::string(name_of(ability))),
                               ability, Training::none);
    if (check != figures.modifier) figures.check = check;
  }
  for (const auto& skill : reckoner.makeup.tables.skills) {
    sheet.skills[skill.id] = check_of(reckoner, Tally(Figure::skill, skill.id), skill.ability,
                                      training_in(reckoner, skill));
  }
  sheet.passive_perception = passive_of(reckoner, "perception");
  reckoner.figures.passive_insight = passive_of(reckoner, "insight");
  reckoner.figures.passive_investigation = passive_of(reckoner, "investigation");
  const auto training =
      is_trained_in_initiative(reckoner.makeup) ? Training::apart : Training::none;
  sheet.initiative = check_of(reckoner, Tally(Figure::initiative), Ability::DEX, training);
}

}  // namespace rk::fifth_edition
