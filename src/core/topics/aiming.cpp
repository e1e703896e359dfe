#include "core/topics/aiming.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/predicate.hpp>

#include "core/actions/modifiers.hpp"
#include "core/actions/repertoire.hpp"
#include "core/actions/situations.hpp"
#include "core/topics/action_costs.hpp"
#include "core/topics/action_runner.hpp"
#include "core/topics/draft.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

const Name* find_name(const auto& names, const std::string& typed) {
  const auto found =
      std::ranges::find_if(names, [&](const Name& each) { return boost::iequals(each, typed); });
  return found == names.end() ? nullptr : &*found;
}

// A choice that is left out takes the first that has a use left.
Result<std::vector<std::string>> features_in_routine(const Draft& draft, const Combatant& actor,
                                                     const std::vector<Few<Name>>& places,
                                                     const UseAction& command) {
  if (command.attacks.size() > places.size())
    return invalid("attacks", "may name at most {}", places.size());
  const auto is_ready = [&](const Name& name) {
    const auto feature = find_action(draft.rules(), draft.game(), actor, name);
    return feature && has_use_left(draft.rules(), draft.game(), actor, *feature);
  };
  std::vector<std::string> features;
  for (std::size_t place = 0; place < places.size(); ++place) {
    const auto& choices = places[place];
    if (place >= command.attacks.size()) {
      if (const auto ready = std::ranges::find_if(choices, is_ready); ready != choices.end())
        features.push_back(*ready);
      continue;
    }
    const auto& typed = command.attacks[place];
    const auto* chosen = find_name(choices, typed);
    if (!chosen && typed == "none") continue;
    if (!chosen)
      return invalid(fmt::format("attacks[{}]", place), "can't be \"{}\": {}", typed.c_str(),
                     listed(choices));
    if (!draft.actor().is_dm() && !is_ready(*chosen))
      return reject(Code::conflict, "{} has no use left", chosen->c_str());
    features.push_back(*chosen);
  }
  // A choice with a routine of its own, as a roar of three kinds has, stands for its first step.
  for (auto& name : features) {
    const auto feature = find_action(draft.rules(), draft.game(), actor, name);
    const auto inner =
        feature ? routine_of(*feature, find_option(*feature, {})) : std::vector<Few<Name>>();
    if (!inner.empty() && !inner.front().empty()) name = inner.front().front();
  }
  return features;
}

Decision check_target(Draft& draft, const Combatant& actor, const Attempt& attempt,
                      const Combatant& target) {
  const auto& feature = attempt.feature;
  const Circumstances now{draft.rules(), draft.game(), actor, &target};
  // Refusing a player would tell them a foe's size, type or hit points. The DM sees it on
  // approving.
  if (draft.actor().is_dm() && !attempt.spell && !holds(feature.rules().requirement, now)) {
    draft.warn(fmt::format("By the rules, {} can't be used on {} now", feature.name, target.name));
  }
  const auto away =
      target.effects.empty() || target.id == actor.id
          ? std::nullopt
          : find_modifier({draft.rules(), draft.game(), target}, ModifierKind::off_field);
  if (away && (!away->is_secret || draft.actor().is_dm()))
    return object(draft,
                  fmt::format("{} is out of reach ({})", draft.name_of(target), away->source));
  const auto ban = feature.attack ? find_modifier(now, ModifierKind::ban) : std::nullopt;
  if (!ban || (ban->is_secret && !draft.actor().is_dm())) return {};
  return object(draft, fmt::format("{} can't attack {} ({})", draft.name_of(actor),
                                   draft.name_of(target), ban->source));
}

}  // namespace

std::string listed(const std::vector<Name>& names) {
  const std::vector<std::string_view> views(names.begin(), names.end());
  return views.empty() ? "there are none"
                       : fmt::format("it must be one of: {}", fmt::join(views, ", "));
}

Result<std::vector<Name>> situations_in(const Combatant& actor, const UseAction& command,
                                        const std::string& action,
                                        const std::function<std::vector<Name>()>& list_known) {
  if (!command.with) return actor.turn_use ? actor.turn_use->situations : std::vector<Name>();
  std::vector<Name> chosen;
  if (command.with->empty()) return chosen;
  const auto known = list_known();
  for (const auto& typed : *command.with) {
    const auto* name = find_name(known, typed);
    if (!name)
      return invalid("with", "can't hold \"{}\" for {}: {}", typed.c_str(), action, listed(known));
    if (!is_among(chosen, *name)) chosen.push_back(*name);
  }
  return chosen;
}

Result<Feature> action_named(const Draft& draft, const Combatant& actor, const std::string& name) {
  if (auto feature = find_action(draft.rules(), draft.game(), actor, name))
    return std::move(*feature);
  return reject(Code::not_found, "{} has nothing called {}", draft.name_of(actor), name)
      .about("action");
}

Decision aim_parts(Draft& draft, const ActionInProgress& action,
                   const std::vector<ActionPart*>& parts, const CombatantIds& target_ids,
                   const std::vector<D20Face>& rolls) {
  if (target_ids.empty()) return invalid("targetIds", "must name at least one target");
  if (target_ids.size() > parts.size())
    return invalid("targetIds", "may name at most {}", parts.size());
  std::size_t next_roll = 0;
  std::optional<Attempt> attempt;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    auto& part = *parts[index];
    const auto place = std::min(index, target_ids.size() - 1);
    const auto target = draft.find_combatant(target_ids[place]);
    if (!target) return target.error().about(fmt::format("targetIds[{}]", place));
    if ((*target)->lair_of)
      return invalid(fmt::format("targetIds[{}]", place), "is a lair, which is no creature");
    if (!attempt || !attempt->is_for(part)) attempt = attempt_for(draft, action, part);
    if (!attempt) return reject(Code::conflict, "{} is no longer in the stat block", part.feature);
    const auto* feature = &attempt->feature;
    part.target_id = feature->rules().on_self == true ? part.actor_id : (*target)->id;
    part.target_was_up = !(*target)->is_down();
    if (next_roll < rolls.size() && (feature->attack || feature->rules().escapes == true))
      part.typed_roll = rolls[next_roll++];
    // What an earlier attack does, such as a grapple, may make a later one possible.
    if (index > 0 && part.feature != parts.front()->feature) continue;
    if (auto fair = check_target(draft, draft.combatant(part.actor_id), *attempt, **target); !fair)
      return fair;
  }
  if (next_roll < rolls.size())
    return invalid("rolls", "may hold at most {}, one for each attack roll", next_roll);
  return {};
}

Result<ActionInProgress> aim_action(Draft& draft, const Combatant& actor, const Feature& feature,
                                    const UseAction& command) {
  const auto* option = find_option(feature, command.option);
  if (command.option && !option) {
    std::vector<Name> names;
    for (const auto& each : feature.rules().options) names.push_back(each.name);
    return invalid("option", "can't be \"{}\" for {}: {}", command.option->c_str(), feature.name,
                   listed(names));
  }
  auto situations = situations_in(actor, command, feature.name, [&] {
    return situations_for(draft.rules(), draft.game(), actor, feature);
  });
  if (!situations) return situations.error();
  ActionInProgress action{.actor_id = actor.id,
                          .name = feature.name,
                          .option = command.option,
                          .situations = std::move(*situations),
                          .mode = command.mode,
                          .typed_damage = command.damage};

  const auto places = routine_of(feature, option);
  auto features = features_in_routine(draft, actor, places, command);
  if (!features) return features.error();
  auto target_ids = command.target_ids;
  if (feature.rules().on_self == true) {
    target_ids = {actor.id};
  } else if (!takes_targets(feature)) {
    return action;
  }
  if (places.empty()) {
    if (!feature.attack) {
      CombatantIds distinct;
      std::ranges::copy_if(target_ids, std::back_inserter(distinct),
                           [&](const CombatantId& id) { return !is_among(distinct, id); });
      target_ids = std::move(distinct);
    }
    const auto count = std::clamp<std::size_t>(
        std::max(target_ids.size(), is_wielded(feature) ? command.rolls.size() : 0), 1,
        static_cast<std::size_t>(most_targets_of(feature)));
    features->assign(count, feature.name);
  } else if (target_ids.size() <= places.size()) {
    if (features->empty())
      return reject(Code::conflict, "{} has nothing left to use", feature.name);
    target_ids.resize(std::min(target_ids.size(), features->size()));
  }
  for (auto& name : *features)
    action.parts.push_back({.actor_id = actor.id, .feature = std::move(name)});
  std::vector<ActionPart*> parts;
  parts.reserve(action.parts.size());
  for (auto& part : action.parts) parts.push_back(&part);
  if (auto aimed = aim_parts(draft, action, parts, target_ids, command.rolls); !aimed)
    return aimed.error();
  return action;
}

}  // namespace rk
