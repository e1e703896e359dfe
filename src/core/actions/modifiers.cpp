#include "core/actions/modifiers.hpp"

#include "core/dice/dice_expression.hpp"
#include "core/table/party.hpp"
#include "core/vocabulary/look_up.hpp"
#include "core/vocabulary/name_match.hpp"

namespace rk {
namespace {

std::optional<Size> smallest_size_of(const Creature* creature) {
  if (!creature) return std::nullopt;
  const auto words = search_words(creature->size);
  const auto* size = std::ranges::find_if(
      enum_names<Size>, [&](std::string_view name) { return is_among(words, name); });
  if (size == enum_names<Size>.end()) return std::nullopt;
  return static_cast<Size>(size - enum_names<Size>.begin());
}

// Every character is a humanoid of its species. For anyone else without a stat block it is unknown.
std::string type_of(const Game& game, const Combatant& combatant) {
  if (const auto* creature = game.creature_of(combatant)) return creature->type;
  const auto* record = game.characters.find(combatant.id);
  return record ? "humanoid " + record->character->species : "";
}

bool is_suspended(const Combatant& bearer, Condition condition) {
  const auto suspends = [&](const Modifier& modifier) {
    return modifier.kind == ModifierKind::condition_immunity && !modifier.when &&
           is_among(modifier.conditions, condition);
  };
  return std::ranges::any_of(bearer.effects, [&](const Effect& effect) {
    return !effect.lapsed && std::ranges::any_of(effect.its_rules().modifiers, suspends);
  });
}

bool holds_of_other(const Requirement& wanted, const Circumstances& now) {
  const Combatant& other = *now.other;
  if (wanted.other_is_self && wanted.other_is_self != (other.id == now.self.id)) return false;
  if (wanted.other_up_to && smallest_size_of(now.game.creature_of(other)) > wanted.other_up_to)
    return false;
  if (!wanted.other_is.empty() && is_of_a_type(type_of(now.game, other), wanted.other_is) == false)
    return false;
  if (!wanted.other_is_not.empty() &&
      is_of_a_type(type_of(now.game, other), wanted.other_is_not) == true)
    return false;
  const auto has = [&](Condition condition) {
    if (condition != Condition::incapacitated) return has_condition(other, condition);
    return find_modifier({now.rules, now.game, other}, ModifierKind::incapacitated).has_value();
  };
  if (!wanted.other_has.empty() && std::ranges::none_of(wanted.other_has, has)) return false;
  const auto is_its_hold = [&](const Effect& effect) {
    return !effect.lapsed && effect.gives(Condition::grappled) && effect.source_id == now.self.id;
  };
  if (wanted.other_is_held &&
      wanted.other_is_held != std::ranges::any_of(other.effects, is_its_hold))
    return false;
  const auto& hp = other.hit_points;
  if (wanted.other_hp_at_most && (!hp || hp->current > *wanted.other_hp_at_most)) return false;
  if (wanted.other_hp_above && hp && hp->current <= *wanted.other_hp_above) return false;
  return !wanted.other_is_wounded || wanted.other_is_wounded == (hp && hp->current < hp->max);
}

bool holds_of_attack(const Requirement& wanted, const Circumstances& now) {
  const auto is_so_tagged = [&](const Name& tag) { return std::ranges::count(now.tags, tag) > 0; };
  return (wanted.attack_is.empty() || std::ranges::any_of(wanted.attack_is, is_so_tagged)) &&
         (!wanted.melee || wanted.melee == now.melee) &&
         wanted.advantage.value_or(now.has_advantage) == now.has_advantage &&
         wanted.disadvantage.value_or(now.has_disadvantage) == now.has_disadvantage &&
         wanted.magical.value_or(now.is_magical) == now.is_magical;
}

bool is_source_able(const Circumstances& now, const Effect* effect) {
  const auto* source =
      effect && effect->source_id ? now.game.combatants.find(*effect->source_id) : nullptr;
  if (!source) return false;
  const auto unable = find_modifier({now.rules, now.game, *source}, ModifierKind::incapacitated);
  return !unable || unable->is_secret;
}

class Gathering {
 public:
  Gathering(const Circumstances& now, std::optional<ModifierKind> only, bool takes_held = false)
      : now_(now), only_(only), takes_held_(takes_held) {}

  std::vector<ActiveModifier> all() && {
    for (const auto& effect : now_.self.effects) {
      if (!effect.lapsed) add_effect(effect);
    }
    if (now_.self.is_down()) add_condition(Condition::unconscious, nullptr);
    add_traits();
    for (const auto& zone : now_.game.zones) {
      if (!zone->modifiers.empty() && is_among(zone->members, now_.self.id))
        add(zone->modifiers, zone->name, nullptr, true);
    }
    if (now_.situations.empty()) return std::move(found_);
    for (const auto& situation : now_.rules.combat.situations) {
      if (std::ranges::count(now_.situations, situation.name) == 0) continue;
      add(now_.is_target ? situation.target_modifiers : situation.modifiers, situation.name,
          nullptr, false);
    }
    return std::move(found_);
  }

 private:
  void add(const Few<Modifier>& modifiers, std::string_view source, const Effect* effect,
           bool is_secret, std::string_view counter = {}) {
    for (const auto& modifier : modifiers) {
      if ((only_ && modifier.kind != only_) || modifier.held.value_or(false) != takes_held_)
        continue;
      // Asking whether it is able would ask this very question.
      if (modifier.kind != ModifierKind::incapacitated && !holds(modifier.when, now_, effect))
        continue;
      const auto same = std::ranges::find_if(found_, [&](const ActiveModifier& each) {
        const bool is_one_spell = effect && effect->spell && each.effect &&
                                  each.effect->spell_name() == effect->spell_name();
        return (each.source == source || is_one_spell) && *each.modifier == modifier;
      });
      if (same == found_.end()) {
        found_.push_back({&modifier, source, effect, is_secret, counter});
      } else if (same->is_secret && !is_secret) {
        *same = {&modifier, source, effect, is_secret};
      }
    }
  }

  void add_condition(Condition condition, const Effect* effect) {
    if (!now_.game.rules().has_condition_rules) return;
    if (effect && is_suspended(now_.self, condition)) return;
    const bool is_secret = effect && effect->secret;
    const auto& edition = edition_of(now_.rules, now_.game);
    for (const auto* table : {&now_.rules.combat.conditions, &edition.conditions}) {
      if (const auto found = table->find(condition); found != table->end())
        add(found->second, name_of(condition), effect, is_secret);
    }
    if (condition != Condition::exhaustion) return;
    if (const auto* level = row_for_level(edition.exhaustion, effect->level.value_or(1)))
      add(*level, name_of(condition), effect, is_secret);
  }

  void add_effect(const Effect& effect) {
    if (effect.condition) add_condition(*effect.condition, &effect);
    for (const auto condition : effect.its_rules().conditions) add_condition(condition, &effect);
    add(effect.its_rules().modifiers, effect.name, &effect, effect.secret);
  }

  void add_traits() {
    if (!now_.game.rules().has_condition_rules) return;
    if (const auto* creature = now_.game.creature_of(now_.self)) add_traits(creature->features);
    if (const auto* kit = kit_at_hand(now_.rules, now_.game, now_.self)) add_traits(kit->traits);
  }

  void add_traits(const std::vector<Feature>& features) {
    for (const auto& feature : features) {
      if (!feature.automation || feature.kind != FeatureKind::trait) continue;
      const auto& rules = feature.rules();
      add(rules.modifiers, feature.name, nullptr, now_.self.side == Side::foe,
          rules.spends ? std::string_view(*rules.spends) : feature.name);
    }
  }

  const Circumstances& now_;
  std::optional<ModifierKind> only_;
  bool takes_held_;
  std::vector<ActiveModifier> found_;
};

}  // namespace

const EditionRules& edition_of(const Rulebook& rules, const Game& game) {
  return rules.combat.editions.at(game.settings.edition.value_or(Edition::of_2014));
}

bool holds(const std::optional<Requirement>& requirement, const Circumstances& now,
           const Effect* effect) {
  if (!requirement) return true;
  const auto& wanted = *requirement;
  const auto agrees = [](std::optional<bool> asked, std::optional<bool> actual) {
    return !asked || asked == actual;
  };
  const auto& hp = now.self.hit_points;
  const auto& marker = now.game.turn.actual;
  const auto is_under = [&](const std::optional<Name>& name) {
    return name && std::ranges::any_of(now.self.effects, [&](const Effect& each) {
             return !each.lapsed && !each.is_anchor() && each.name == *name;
           });
  };
  const bool is_given = wanted.situation && !now.is_target &&
                        std::ranges::count(now.situations, *wanted.situation) > 0;
  if (wanted.situation && !is_given && !is_under(wanted.situation)) return false;
  if (wanted.against && std::ranges::count(now.at_stake, *wanted.against) == 0) return false;
  if (wanted.able && wanted.able == find_modifier(now, ModifierKind::incapacitated).has_value())
    return false;
  if (wanted.source_able && wanted.source_able != is_source_able(now, effect)) return false;
  return agrees(wanted.bloodied, hp && hp->current * 2 <= hp->max) &&
         agrees(wanted.first_round, marker && marker->round == 1) && holds_of_attack(wanted, now) &&
         agrees(wanted.other_is_source,
                effect && now.other && effect->source_id == now.other->id) &&
         !is_under(wanted.unless_under) && (!now.other || holds_of_other(wanted, now));
}

std::vector<ActiveModifier> modifiers_on(const Circumstances& now) {
  return Gathering(now, std::nullopt).all();
}

std::vector<ActiveModifier> held_modifiers_on(const Circumstances& now) {
  return Gathering(now, std::nullopt, true).all();
}

std::optional<ActiveModifier> find_modifier(const Circumstances& now, ModifierKind kind) {
  const auto found = Gathering(now, kind).all();
  const auto* first = first_of(found, kind);
  return first ? std::optional(*first) : std::nullopt;
}

const ActiveModifier* first_of(const std::vector<ActiveModifier>& modifiers, ModifierKind kind) {
  const ActiveModifier* first = nullptr;
  for (const auto& each : modifiers) {
    if (each.modifier->kind == kind && (!first || (first->is_secret && !each.is_secret)))
      first = &each;
  }
  return first;
}

bool touches(const Modifier& modifier, D20Test kind, std::optional<Ability> ability) {
  const auto wider = kind == D20Test::death_save   ? D20Test::save
                     : kind == D20Test::initiative ? D20Test::check
                                                   : kind;
  const bool needs_no_test =
      modifier.kind == ModifierKind::critical_from || modifier.kind == ModifierKind::rerolls_ones;
  if (needs_no_test && modifier.tests.empty()) return kind != D20Test::attacked;
  if (!is_among(modifier.tests, kind) && !is_among(modifier.tests, wider)) return false;
  const bool is_attack = kind == D20Test::attack || kind == D20Test::attacked;
  return is_attack || modifier.abilities.empty() || is_among(modifier.abilities, ability);
}

std::optional<bool> is_of_a_type(std::string_view type, const Few<Name>& types) {
  const auto words = search_words(type);
  if (words.empty()) return std::nullopt;
  return std::ranges::any_of(types, [&](const Name& each) {
    return match_name(search_words(each), words) <= NameMatch::word_starts;
  });
}

bool has_condition(const Combatant& combatant, Condition condition) {
  if (condition == Condition::unconscious && combatant.is_down()) return true;
  return std::ranges::any_of(
      combatant.effects, [&](const Effect& each) { return !each.lapsed && each.gives(condition); });
}

int flat_amount_of(const Modifier& modifier) { return average_of(modifier.amount.value_or("0")); }

int armor_class_with(int own, std::span<const Modifier* const> modifiers) {
  int added = 0;
  std::optional<int> least;
  for (const auto* modifier : modifiers) {
    if (modifier->kind == ModifierKind::ac) added += flat_amount_of(*modifier);
    if (modifier->kind == ModifierKind::base_ac) own = std::max(own, flat_amount_of(*modifier));
    if (modifier->kind == ModifierKind::min_ac)
      least = std::max(least.value_or(0), flat_amount_of(*modifier));
  }
  return std::max(own + added, least.value_or(own + added));
}

std::optional<int> armor_class_of(const Circumstances& now) {
  if (!now.self.ac) return std::nullopt;
  std::vector<const Modifier*> modifiers;
  for (const auto& each : modifiers_on(now)) modifiers.push_back(each.modifier);
  return armor_class_with(*now.self.ac, modifiers);
}

Defenses defenses_with(Defenses own, const std::vector<ActiveModifier>& modifiers) {
  auto defenses = std::move(own);
  for (const auto& each : modifiers) {
    const auto kind = each.modifier->kind;
    if (kind < ModifierKind::resistance || kind > ModifierKind::absorption) continue;
    auto& list = kind == ModifierKind::resistance      ? defenses.resistances
                 : kind == ModifierKind::vulnerability ? defenses.vulnerabilities
                                                       : defenses.immunities;
    const auto& types = each.modifier->damage_types;
    for (std::size_t index = 0; index < enum_names<DamageType>.size(); ++index) {
      const auto type = static_cast<DamageType>(index);
      if ((types.empty() || is_among(types, type)) && !is_among(list, type)) list.push_back(type);
    }
  }
  return defenses;
}

bool is_proof_against(const Modifier& modifier, std::string_view spell) {
  return modifier.kind == ModifierKind::spell_immunity &&
         std::ranges::any_of(modifier.names,
                             [&](const Name& name) { return is_same_name(name, spell); });
}

}  // namespace rk
