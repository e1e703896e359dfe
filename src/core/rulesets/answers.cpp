#include "core/rulesets/answers.hpp"

#include <fmt/format.h>

#include "core/rulesets/characters.hpp"
#include "core/rulesets/fifth_edition/makeup.hpp"
#include "core/vocabulary/standard_names.hpp"

namespace rk {
namespace {

using Chosen = std::vector<Name>;

// The ids of the options that were named.
Result<Chosen> options_named(const Choice& choice, const std::vector<std::string>& typed) {
  Chosen ids;
  for (const auto& each : typed) {
    Name id(each);
    const auto option = standardise(id, choice.options, fmt::format("chosen[{}]", ids.size()));
    if (!option && choice.takes_any_name != true) return option.error();
    const int most = option ? (*option)->most.value_or(1) : 1;
    if (std::ranges::count(ids, id) >= most)
      return invalid("chosen", "may name {} only {}", id.c_str(),
                     most == 1 ? "once" : fmt::format("{} times", most));
    ids.push_back(std::move(id));
  }
  return ids;
}

template <class Item, std::size_t Most>
Result<void> store(List<Item, Most>& list, const std::vector<Item>& items) {
  if (items.size() > Most) return invalid("chosen", "may hold at most {}", Most);
  list.assign(items.begin(), items.end());
  return {};
}

Result<void> store(std::optional<Name>& name, const Chosen& chosen) {
  if (chosen.size() > 1) return invalid("chosen", "may hold only one");
  name = chosen.empty() ? std::nullopt : std::optional(chosen.front());
  return {};
}

std::vector<Ability> as_abilities(const Chosen& chosen) {
  std::vector<Ability> abilities;
  for (const auto& name : chosen) {
    const auto* found = std::ranges::find(enum_names<Ability>, name);
    abilities.push_back(static_cast<Ability>(found - enum_names<Ability>.begin()));
  }
  return abilities;
}

Result<void> store_subclass(Character& character, std::string_view class_id, const Chosen& chosen) {
  const auto classes = character.its_classes();
  auto& stored = character.classes.emplace(classes.begin(), classes.end());
  return store(std::ranges::find(stored, class_id, &ClassLevels::class_)->subclass, chosen);
}

Result<void> store_picks(Build& build, const std::string& group, const Chosen& chosen) {
  std::vector<Pick> picks = build.picks;
  std::erase_if(picks, [&](const Pick& pick) { return pick.group == group; });
  for (const auto& name : chosen) picks.push_back({group, name});
  return store(build.picks, picks);
}

// Cantrips, other spells and the table's own share one list.
Result<void> store_spells(Character& character, const Choice& choice, const Chosen& chosen) {
  Chosen spells = character.spells.value_or(SpellNames());
  std::erase_if(spells, [&](const Name& name) { return find_entry(choice.options, name); });
  spells.insert(spells.end(), chosen.begin(), chosen.end());
  return store(character.spells.emplace(), spells);
}

// It is the id of some branch, and so no name of the player's own.
template <class Entry>
bool is_anothers(const Rulebook& rules, const std::optional<Name>& id,
                 std::vector<Entry> TraitTables::*entries, std::vector<Branch> Entry::*branches) {
  return id && std::ranges::any_of(rules.fifth_edition.editions, [&](const auto& edition) {
           return std::ranges::any_of(edition.second.traits.*entries, [&](const Entry& entry) {
             return find_entry(entry.*branches, *id) != nullptr;
           });
         });
}

}  // namespace

Result<void> choose(Character& character, const Choice& choice,
                    const std::vector<std::string>& chosen) {
  const auto ids = options_named(choice, chosen);
  if (!ids) return ids.error();
  const auto kind = choice.id.substr(0, choice.id.find('.'));
  const auto subject = choice.id.substr(choice.id.find('.') + 1);
  if (kind == "skills") return store(character.skills, *ids);
  if (kind == "species-increases") return store(character.species_choices, as_abilities(*ids));
  if (kind == "subclass") return store_subclass(character, subject, *ids);
  if (kind == "cantrips" || kind == "spells") return store_spells(character, choice, *ids);
  auto& build = character.edit_build();
  if (kind == "subspecies") return store(build.subspecies, *ids);
  if (kind == "background") return store(build.background, *ids);
  if (kind == "background-increases") return store(build.background_increases, as_abilities(*ids));
  if (kind == "increases") return store(build.increases, as_abilities(*ids));
  if (kind == "expertise") return store(build.expertise, *ids);
  if (kind == "masteries") return store(build.masteries, *ids);
  return store_picks(build, subject, *ids);
}

Result<Character> with_answers(const Rulebook& rules, Character character, const Answers& answers) {
  for (int index = 0; auto answer : answers) {
    const auto path = fmt::format("answers[{}]", index++);
    const auto choices = choices_of(rules, character);
    const auto* choice = find_entry(choices, answer.choice);
    if (!choice)
      return invalid(path + ".choice", "is no choice that it has: {}", answer.choice.c_str());
    const auto stored = choose(character, *choice, {answer.chosen.begin(), answer.chosen.end()});
    if (!stored) return stored.error().within(path);
    character = without_strays(rules, std::move(character));
  }
  return character;
}

Character without_strays(const Rulebook& rules, Character character) {
  const auto before = character;
  const fifth_edition::Makeup makeup(rules.fifth_edition, before);
  const bool is_revised = before.edition == Edition::of_2024;
  if (!makeup.species.choice || is_revised) character.species_choices.clear();
  for (std::size_t index = 0; index < makeup.classes.size(); ++index) {
    if (!makeup.classes[index].has_own_subclass) continue;
    auto& subclass = character.classes->at(index).subclass;
    if (is_anothers(rules, subclass, &TraitTables::classes, &ClassTraits::subclasses))
      subclass.reset();
  }
  if (!character.build) return character;
  auto& build = character.edit_build();
  if (!makeup.subspecies &&
      is_anothers(rules, build.subspecies, &TraitTables::species, &SpeciesTraits::subspecies))
    build.subspecies.reset();
  std::erase_if(build.background_increases, [&](Ability ability) {
    return !is_revised || (makeup.background && !is_among(makeup.background->abilities, ability));
  });
  if (!is_revised) build.masteries.clear();
  return character;
}

}  // namespace rk
