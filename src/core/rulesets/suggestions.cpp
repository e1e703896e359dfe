#include "core/rulesets/suggestions.hpp"

#include "core/rulesets/answers.hpp"
#include "core/rulesets/characters.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

constexpr int highest_suggested_score = 20;

std::vector<const Suggestions*> advice_for(const Rulebook& rules, const Character& character) {
  std::vector<const Suggestions*> advice;
  for (const auto& levels : character.its_classes()) {
    const auto* traits =
        find_entry(rules.fifth_edition.of(character.its_edition()).traits.classes, levels.class_);
    if (traits) advice.push_back(&traits->suggested);
  }
  return advice;
}

// Ids of any kind of option, the best first. The weapons in hand are the ones to master.
std::vector<std::string> merits_of(const Rulebook& rules, const Character& character) {
  std::vector<std::string> ids(character.weapons.begin(), character.weapons.end());
  for (const auto* advice : advice_for(rules, character)) {
    for (const auto ability : advice->abilities) ids.emplace_back(name_of(ability));
    if (advice->background) ids.push_back(*advice->background);
    for (const auto* list : {&advice->weapons, &advice->skills, &advice->options, &advice->spells})
      ids.insert(ids.end(), list->begin(), list->end());
  }
  return ids;
}

int room_to_increase(const Sheet& sheet, const std::string& ability_name) {
  for (const auto ability : all_abilities) {
    if (name_of(ability) == ability_name)
      return highest_suggested_score - sheet.abilities[ability].score;
  }
  return 0;
}

}  // namespace

std::vector<std::string> suggestions_for(const Rulebook& rules, const Character& character,
                                         const Choice& choice, int wanted) {
  std::vector<std::string> picked;
  if (wanted <= 0) return picked;
  auto ids = merits_of(rules, character);
  // An odd background would only mislead, and of spells the newest are the likeliest.
  if (choice.id == "spells") {
    std::transform(choice.options.rbegin(), choice.options.rend(), std::back_inserter(ids),
                   [](const ChoiceOption& option) { return option.id; });
  } else if (choice.id != "background") {
    for (const auto& option : choice.options) ids.push_back(option.id);
  }
  const auto sheet =
      choice.id == "increases" ? std::optional(sheet_of(rules, character)) : std::nullopt;
  for (const auto& id : ids) {
    const auto* option = find_entry(choice.options, id);
    if (!option || is_among(picked, id)) continue;
    int room = option->most.value_or(1) - static_cast<int>(std::ranges::count(choice.chosen, id));
    if (sheet) room = room_to_increase(*sheet, id);
    for (; room > 0 && std::ssize(picked) < wanted; --room) picked.push_back(id);
  }
  return picked;
}

// One at a time, since an answer may open another choice or take an option from it.
Character with_suggestions(const Rulebook& rules, Character character) {
  for (std::size_t round = 0; round < limits::list_items; ++round) {
    const auto choices = choices_of(rules, character);
    const auto open =
        std::ranges::find_if(choices, [](const Choice& each) { return !each.suggested.empty(); });
    if (open == choices.end()) break;
    auto chosen = open->chosen;
    chosen.insert(chosen.end(), open->suggested.begin(), open->suggested.end());
    if (!choose(character, *open, chosen)) break;
  }
  return character;
}

Character from_scratch(const Rulebook& rules, Character character) {
  const auto advice = advice_for(rules, character);
  if (advice.empty()) return character;
  const auto& best = *advice.front();
  const auto& scores = rules.fifth_edition.standard_array;
  for (std::size_t place = 0; place < std::min(scores.size(), best.abilities.size()); ++place)
    character.abilities[best.abilities[place]] = scores[place];
  character.species_choices.clear();
  character.skills.clear();
  character.armor_bonus.reset();
  character.spells.emplace();
  character.weapons.assign(best.weapons.begin(), best.weapons.end());
  const auto& own = character.its_build();
  character.build = Build{.has_own_species = own.has_own_species,
                          .armor = best.armor,
                          .has_shield = best.has_shield,
                          .arms = own.arms,
                          .traits = own.traits,
                          .adjustments = own.adjustments,
                          .other_spells = own.other_spells};
  return character;
}

}  // namespace rk
