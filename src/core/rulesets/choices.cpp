#include "core/rulesets/choices.hpp"

#include <fmt/format.h>

#include "core/rulesets/characters.hpp"
#include "core/rulesets/fifth_edition/formulas.hpp"
#include "core/rulesets/fifth_edition/makeup.hpp"
#include "core/rulesets/suggestions.hpp"

namespace rk {
namespace {

using fifth_edition::Makeup;
using fifth_edition::TakenClass;

constexpr int background_increases = 3;
constexpr int most_from_a_background = 2;

template <class Items>
std::vector<std::string> as_texts(const Items& items) {
  std::vector<std::string> texts;
  for (const auto& item : items) {
    if constexpr (std::is_enum_v<typename Items::value_type>) {
      texts.emplace_back(name_of(item));
    } else {
      texts.emplace_back(item);
    }
  }
  return texts;
}

std::vector<std::string> one_or_none(const std::optional<Name>& name) {
  return name ? std::vector<std::string>{*name} : std::vector<std::string>();
}

template <class Entries>
std::vector<ChoiceOption> options_from(const Entries& entries) {
  std::vector<ChoiceOption> options;
  options.reserve(entries.size());
  for (const auto& entry : entries) options.push_back({entry.id, entry.name});
  return options;
}

std::vector<ChoiceOption> ability_options(const std::vector<Ability>& abilities,
                                          std::optional<int> most = std::nullopt) {
  std::vector<ChoiceOption> options;
  for (const auto& name : as_texts(abilities)) options.push_back({name, name, {}, most});
  return options;
}

// Offers of one kind add up to one choice.
struct Allowance {
  int count = 0;
  bool is_open = false;
  std::vector<std::string> from;

  void add(int more, const std::vector<std::string>& names) {
    if (more <= 0) return;
    count += more;
    is_open = is_open || names.empty();
    from.insert(from.end(), names.begin(), names.end());
  }

  bool allows(std::string_view name) const { return is_open || is_among(from, name); }
};

class ChoiceList {
 public:
  ChoiceList(const Rulebook& rules, const Character& character)
      : rules_(rules),
        makeup_(rules.fifth_edition, character),
        build_(makeup_.build),
        kit_(kit_of(rules, character)) {}

  std::vector<Choice> all() && {
    add_origin();
    for (const auto& taken : makeup_.classes) add_subclass(taken);
    for (const auto& group : makeup_.edition.groups) add_group(group);
    add_increases();
    add_skills();
    add_masteries();
    add_spells(OfferKind::cantrips);
    add_spells(OfferKind::spells);
    std::erase_if(choices_,
                  [](const Choice& each) { return each.count == 0 && each.chosen.empty(); });
    for (auto& choice : choices_) {
      const int open = choice.count - static_cast<int>(choice.chosen.size());
      choice.suggested = suggestions_for(rules_, makeup_.character, choice, open);
    }
    return std::move(choices_);
  }

 private:
  Allowance offered(OfferKind kind, std::string_view group = "") const {
    Allowance allowance;
    for (const auto& held : makeup_.traits) {
      for (const auto& offer : held.trait->offers) {
        if (offer.kind == kind && offer.group.value_or("") == group)
          allowance.add(offer.count, as_texts(offer.from));
      }
    }
    return allowance;
  }

  void add_named(std::string id, std::string label, std::vector<ChoiceOption> options,
                 const std::optional<Name>& chosen) {
    if (options.empty() && !chosen) return;
    choices_.push_back({.id = std::move(id),
                        .label = std::move(label),
                        .options = std::move(options),
                        .chosen = one_or_none(chosen),
                        .takes_any_name = true});
  }

  void add_origin() {
    const auto* traits = makeup_.species_traits;
    add_named("subspecies", "Lineage",
              traits ? options_from(traits->subspecies) : std::vector<ChoiceOption>(),
              build_.subspecies);
    add_named("background", "Background", options_from(makeup_.edition.backgrounds),
              build_.background);
    if (build_.has_final_scores == true) return;
    if (makeup_.character.edition == Edition::of_2024) {
      const auto open = makeup_.background
                            ? makeup_.background->abilities
                            : std::vector(all_abilities.begin(), all_abilities.end());
      choices_.push_back({"background-increases", "Background's ability increases",
                          background_increases, ability_options(open, most_from_a_background),
                          as_texts(build_.background_increases)});
    } else if (const auto& choice = makeup_.species.choice) {
      choices_.push_back({"species-increases", makeup_.species.name + "'s ability increases",
                          choice->count, ability_options(choice->from),
                          as_texts(makeup_.character.species_choices)});
    }
  }

  void add_subclass(const TakenClass& taken) {
    const auto levels = makeup_.character.its_classes().at(
        static_cast<std::size_t>(&taken - makeup_.classes.data()));
    if (!taken.traits || taken.level < taken.traits->subclass_level) return;
    add_named("subclass." + taken.entry.id, taken.entry.name + " subclass",
              options_from(taken.traits->subclasses), levels.subclass);
  }

  void add_group(const PickGroup& group) {
    Choice choice{.id = "options." + group.id,
                  .label = group.name,
                  .count = offered(OfferKind::options, group.id).count,
                  .takes_any_name = true};
    int level = makeup_.character.level;
    for (const auto& taken : makeup_.classes) {
      if (taken.entry.id == group.by_class) level = taken.level;
    }
    for (const auto& pick : build_.picks) {
      if (pick.group == group.id) choice.chosen.push_back(pick.name);
    }
    for (const auto& option : makeup_.edition.options) {
      const auto& trait = option.traits.at(0);
      const bool is_had_otherwise =
          option.repeats != true && !is_among(choice.chosen, trait.name) &&
          std::ranges::count(makeup_.traits, &trait, &fifth_edition::HeldTrait::trait) > 0;
      if (!is_among(option.groups, group.id) || option.level > level || is_had_otherwise) continue;
      choice.options.push_back({trait.name, trait.name, trait.text});
      if (option.repeats == true) choice.options.back().most = static_cast<int>(limits::picks);
    }
    choices_.push_back(std::move(choice));
  }

  void add_increases() {
    const auto allowance = offered(OfferKind::increases);
    auto options = ability_options({all_abilities.begin(), all_abilities.end()},
                                   static_cast<int>(limits::list_items));
    add_allowed({"increases", "Ability increases"}, allowance, std::move(options),
                build_.increases);
  }

  void add_allowed(Choice choice, const Allowance& allowance, std::vector<ChoiceOption> options,
                   const auto& chosen) {
    choice.count = allowance.count;
    choice.chosen = as_texts(chosen);
    std::erase_if(options, [&](const ChoiceOption& each) {
      return !allowance.allows(each.id) && !is_among(choice.chosen, each.id);
    });
    choice.options = std::move(options);
    choices_.push_back(std::move(choice));
  }

  void add_skills() {
    constexpr int skills_of_a_background = 2;
    auto allowance = offered(OfferKind::skills);
    for (const auto& taken : makeup_.classes) {
      const int later = taken.traits ? taken.traits->multiclassing.skill_count.value_or(0) : 0;
      allowance.add(&taken == makeup_.classes.data() ? taken.entry.skill_count : later,
                    taken.entry.skills);
    }
    if (!makeup_.background) allowance.add(skills_of_a_background, {});
    const auto& chosen = makeup_.character.skills;
    const auto& proficient = (*kit_.sheet.fifth_edition)->proficient_skills;
    auto options = options_from(makeup_.tables.skills);
    auto trained = options;
    std::erase_if(options, [&](const ChoiceOption& each) {
      return is_among(proficient, each.id) && !is_among(chosen, each.id) &&
             !is_among(build_.expertise, each.id);
    });
    std::erase_if(trained,
                  [&](const ChoiceOption& each) { return !is_among(proficient, each.id); });
    add_allowed({"skills", "Skills"}, allowance, std::move(options), chosen);
    add_allowed({"expertise", "Expertise"}, offered(OfferKind::expertise), std::move(trained),
                build_.expertise);
  }

  void add_masteries() {
    std::vector<ChoiceOption> options;
    for (const auto& weapon : makeup_.tables.of(makeup_.character.its_edition()).weapons) {
      if (const auto* mastery = find_entry(makeup_.edition.masteries, weapon.mastery.value_or("")))
        options.push_back({weapon.id, weapon.name, mastery->name});
    }
    add_allowed({"masteries", "Weapon masteries"}, offered(OfferKind::masteries),
                std::move(options), build_.masteries);
  }

  int spells_of(const TakenClass& taken, OfferKind kind) const {
    const bool are_cantrips = kind == OfferKind::cantrips;
    const auto* count =
        row_for_level(are_cantrips ? taken.traits->cantrips : taken.traits->spells, taken.level);
    if (!count || *count == 0) return 0;
    if (are_cantrips || taken.traits->spells_add_modifier != true) return *count;
    return std::max(1, *count + kit_.sheet.abilities[taken.casting->ability].modifier);
  }

  // A feat's spells are of level 1.
  void add_spells(OfferKind kind) {
    auto allowance = offered(kind);
    std::map<std::string, int> highest;
    for (const auto& taken : makeup_.classes) {
      if (!taken.traits || !taken.casting) continue;
      allowance.add(spells_of(taken, kind), {taken.entry.id});
      highest[taken.entry.id] = static_cast<int>(
          fifth_edition::slots_of_class(makeup_.tables, taken.casting->kind, taken.level).size());
    }
    const bool are_cantrips = kind == OfferKind::cantrips;
    Choice choice{std::string(name_of(kind)), are_cantrips ? "Cantrips" : "Spells",
                  allowance.count};
    if (choice.count == 0) return;
    const auto known = makeup_.character.spells.value_or(SpellNames());
    for (const auto& [name, spell] : rules_.spells.at(makeup_.character.its_edition()).by_name()) {
      const int level = spell->level;
      const auto is_within_reach = [&](const Name& id) {
        return allowance.allows(id) && level <= std::max(1, highest[id]);
      };
      const bool is_known = is_among(known, name);
      if ((level == 0) != are_cantrips ||
          (!is_known &&
           (is_granted(name) || std::ranges::none_of(spell->classes, is_within_reach))))
        continue;
      choice.options.push_back({name, name});
      if (level > 0) choice.options.back().text = fmt::format("Level {}", level);
      if (is_known) choice.chosen.push_back(name);
    }
    std::ranges::stable_sort(choice.options, {}, &ChoiceOption::text);
    choices_.push_back(std::move(choice));
  }

  bool is_granted(const std::string& spell) const {
    return std::ranges::any_of(kit_.spells,
                               [&](const GrantedSpell& each) { return each.spell.name == spell; });
  }

  const Rulebook& rules_;
  const Makeup makeup_;
  const Build& build_;
  const Kit kit_;
  std::vector<Choice> choices_;
};

}  // namespace

std::vector<Choice> choices_of(const Rulebook& rules, const Character& character) {
  return ChoiceList(rules, character).all();
}

}  // namespace rk
