#include "core/actions/situations.hpp"

#include "core/table/party.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

void add_situation(std::vector<Name>& names, const std::optional<Requirement>& when) {
  if (when && when->situation && !is_among(names, *when->situation))
    names.push_back(*when->situation);
}

void add_situations(std::vector<Name>& names, const Automation& rules) {
  for (const auto& modifier : rules.modifiers) add_situation(names, modifier.when);
  for (const auto& rider : rules.riders) add_situation(names, rider.when);
  for (const auto& option : rules.options) {
    for (const auto& rider : option.riders) add_situation(names, rider.when);
  }
}

void add_from_traits(std::vector<Name>& names, const Rulebook& rules, const Game& game,
                     const Combatant& actor, const Feature& attack) {
  if (const auto* creature = game.creature_of(actor)) {
    for (const auto& each : creature->features) {
      if (each.kind == FeatureKind::trait) add_situations(names, each.rules());
    }
  }
  const auto* kit = kit_at_hand(rules, game, actor);
  if (!kit) return;
  for (const auto& trait : kit->traits) {
    for (const auto& modifier : trait.rules().modifiers) {
      const bool is_for_attacks =
          modifier.tests.empty() || is_among(modifier.tests, D20Test::attack);
      if (is_for_attacks && could_hold_for(modifier.when, attack))
        add_situation(names, modifier.when);
    }
  }
}

}  // namespace

bool has_situation(const Rulebook& rules, const Game& game, const Combatant& actor,
                   const std::string& name) {
  const auto* kit = kit_at_hand(rules, game, actor);
  if (!kit) return false;
  std::vector<Name> names;
  for (const auto& trait : kit->traits) add_situations(names, trait.rules());
  return is_among(names, name);
}

bool could_hold_for(const std::optional<Requirement>& when, const Feature& attack) {
  if (!attack.attack) return false;
  if (!when) return true;
  const auto too_far = when->melee == true ? AttackKind::ranged : AttackKind::melee;
  if (when->melee && attack.attack->kind == too_far) return false;
  return when->attack_is.empty() || std::ranges::any_of(when->attack_is, [&](const Name& tag) {
           return is_among(tags_of(attack, nullptr), tag);
         });
}

std::vector<Feature> attacks_in(const Rulebook& rules, const Game& game, const Combatant& actor,
                                const Feature& feature) {
  std::vector<Feature> used{feature};
  for (const auto& choices : routine_of(feature, find_option(feature, {}))) {
    for (const auto& name : choices) {
      if (std::ranges::count(used, name, &Feature::name) > 0) continue;
      if (auto found = find_action(rules, game, actor, name)) used.push_back(std::move(*found));
    }
  }
  return used;
}

std::vector<Name> situations_for(const Rulebook& rules, const Game& game, const Combatant& actor,
                                 const Feature& feature) {
  std::vector<Name> names;
  const auto used = attacks_in(rules, game, actor, feature);
  for (const auto& each : used) add_situations(names, each.rules());
  bool attacks = false;
  bool shoots = false;
  for (const auto& each : used) {
    if (!each.attack) continue;
    add_from_traits(names, rules, game, actor, each);
    attacks = true;
    shoots = shoots || each.attack->kind != AttackKind::melee;
  }
  const bool is_dodged = feature.save && feature.save->ability == Ability::DEX;
  if (!attacks && !is_dodged) return names;
  for (const auto& situation : rules.combat.situations) {
    if (shoots || situation.only_at_range != true) names.push_back(situation.name);
  }
  return names;
}

std::vector<Name> situations_for(const Rulebook& rules, const Game& game, const Combatant& actor,
                                 const Spell& spell) {
  Feature whole;
  Automation all{.tags = {"spell", spell.name}};
  for (const auto& form : spell.forms) {
    for (const auto& step : form.steps) {
      if (step.attack) whole.attack = Attack{*step.attack};
      if (step.save && step.save->ability == Ability::DEX) whole.save = SavingThrow{Ability::DEX};
      if (step.requirement) all.riders.push_back({.when = step.requirement});
      for (const auto& rider : step.riders) all.riders.push_back({.when = rider.when});
    }
  }
  whole.automation = std::move(all);
  return situations_for(rules, game, actor, whole);
}

}  // namespace rk
