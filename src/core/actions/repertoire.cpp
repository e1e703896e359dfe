#include "core/actions/repertoire.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include "core/rulesets/characters.hpp"
#include "core/table/party.hpp"
#include "core/vocabulary/look_up.hpp"
#include "core/vocabulary/name_match.hpp"

namespace rk {
namespace {

// One that can be used either way is a melee attack unless it is said to be thrown.
Feature with_its_reach(Feature feature) {
  if (!feature.attack || feature.attack->kind != AttackKind::melee_or_ranged ||
      !feature.rules().options.empty())
    return feature;
  auto rules = feature.rules();
  rules.options = {{.name = "Melee"}, {.name = "Ranged", .is_ranged = true}};
  feature.automation = std::move(rules);
  return feature;
}

void for_each_in_repertoire(const Rulebook& rules, const Game& game, const Combatant& combatant,
                            const auto& visit) {
  static const std::vector<Feature> none;
  const auto* creature = game.creature_of(combatant);
  const auto* kit = combatant.own_shape ? nullptr : own_kit_of(rules, game, combatant.id);
  const auto& features = creature ? creature->features : none;
  const auto& weapons = kit ? kit->actions : none;
  std::ranges::for_each(features, visit);
  std::ranges::for_each(weapons, visit);
  if (!game.rules().has_condition_rules || combatant.lair_of) return;
  for (const auto& action : rules.combat.actions) {
    if (std::ranges::count(features, action.name, &Feature::name) == 0 &&
        std::ranges::count(weapons, action.name, &Feature::name) == 0)
      visit(action);
  }
}

}  // namespace

std::vector<Feature> repertoire_of(const Rulebook& rules, const Game& game,
                                   const Combatant& combatant) {
  std::vector<Feature> all;
  for_each_in_repertoire(rules, game, combatant,
                         [&](const Feature& feature) { all.push_back(with_its_reach(feature)); });
  return all;
}

std::optional<Feature> find_action(const Rulebook& rules, const Game& game,
                                   const Combatant& combatant, const std::string& name) {
  if (const auto* creature = game.creature_of(combatant)) {
    const auto exact = std::ranges::find(creature->features, name, &Feature::name);
    if (exact != creature->features.end()) return with_its_reach(*exact);
  }
  const auto* kit = combatant.own_shape ? nullptr : own_kit_of(rules, game, combatant.id);
  if (kit) {
    const auto exact = std::ranges::find(kit->actions, name, &Feature::name);
    if (exact != kit->actions.end()) return with_its_reach(*exact);
  }
  std::optional<Feature> alike;
  for_each_in_repertoire(rules, game, combatant, [&](const Feature& feature) {
    if (!alike && is_same_name(feature.name, name)) alike = with_its_reach(feature);
  });
  if (alike) return alike;
  if (!kit) return std::nullopt;
  const auto& attacks = kit->sheet.attacks;
  const auto made_of_it = std::ranges::find_if(
      attacks, [&](const AttackFigures& each) { return is_same_name(each.weapon, name); });
  return made_of_it == attacks.end() ? std::nullopt
                                     : find_action(rules, game, combatant, made_of_it->name);
}

bool has_use_left(const Rulebook& rules, const Game& game, const Combatant& actor,
                  const Feature& feature) {
  const bool is_legendary = feature.kind == FeatureKind::legendary_action;
  const auto& spends = feature.rules().spends;
  if (!is_legendary && !feature.recharge_on && !feature.uses_per_day && !feature.uses_per_rest &&
      !spends)
    return true;
  return std::ranges::none_of(counters_of(rules, game, actor), [&](const Counter& counter) {
    if (counter.kind == CounterKind::legendary_actions)
      return is_legendary && counter.left < feature.cost.value_or(1);
    return (counter.name == feature.name || counter.name == spends) && counter.left == 0;
  });
}

const Option* find_option(const Feature& feature, const std::optional<Name>& name) {
  for (const auto& option : feature.rules().options) {
    if (!name || boost::iequals(*name, option.name)) return &option;
  }
  return nullptr;
}

std::vector<Few<Name>> routine_of(const Feature& feature, const Option* option) {
  std::vector<Few<Name>> places;
  for (const auto& swing :
       option && !option->routine.empty() ? option->routine : feature.rules().routine) {
    places.insert(places.end(), static_cast<std::size_t>(swing.count.value_or(1)), swing.choices);
  }
  return places;
}

bool takes_targets(const Feature& feature) {
  const auto& rules = feature.rules();
  const bool does_something = feature.attack || feature.save || !feature.damage.empty() ||
                              !rules.riders.empty() || !rules.options.empty() ||
                              !rules.routine.empty();
  return does_something && rules.on_self != true;
}

int most_targets_of(const Feature& feature) {
  if (const auto& stated = feature.rules().targets) return *stated;
  // A save that nobody has labelled may reach any number.
  const bool is_open =
      feature.area || (feature.save && !feature.automation) || !feature.rules().reflexes.empty();
  return is_open && !feature.attack ? limits::combatants : 1;
}

const Few<Name>& tags_of(const Feature& feature, const Option* option) {
  static const Few<Name> natural_weapon{"weapon", "STR"};
  if (option && !option->tags.empty()) return option->tags;
  return feature.attack && feature.rules().tags.empty() ? natural_weapon : feature.rules().tags;
}

bool is_wielded(const Feature& feature) {
  return feature.attack && is_among(feature.rules().tags, "weapon");
}

bool only_casts(const Feature& feature) {
  return feature.rules().casts && !feature.attack && feature.rules().routine.empty() &&
         feature.rules().riders.empty();
}

}  // namespace rk
