#include "files/bestiaries/actions/reading.hpp"

#include "core/vocabulary/look_up.hpp"
#include "files/text/words.hpp"
#include "protocol/codec/within_limits.hpp"

namespace rk::importers::actions {
namespace {

bool is_only_prone(const Infliction& effect) {
  return effect == Infliction{.condition = Condition::prone};
}

// One rider holds all that a save after a hit decides, since each rider rolls a save of its own.
bool join_riders(Rider& whole, const Rider& part) {
  bool fits = true;
  auto joined = whole;
  const auto take = [&](auto member) {
    if (!(part.*member)) return;
    fits = fits && !(whole.*member);
    joined.*member = part.*member;
  };
  take(&Rider::effect);
  take(&Rider::note);
  take(&Rider::exhaustion);
  take(&Rider::drops_to_zero);
  take(&Rider::kills);
  take(&Rider::breaks_concentration);
  if (!fits || part.healing || part.temp_hp) return false;
  whole = std::move(joined);
  return true;
}

Few<Option> choice_of_types(const std::vector<Damage>& earlier, const StatedDamage& stated) {
  Few<Option> options{{.name = capitalised(name_of(*stated.damage.type))}};
  for (const auto type : stated.other_types) {
    auto harms = harms_of(earlier);
    harms.push_back({harm_of(stated.damage).dice, type});
    options.push_back({.name = capitalised(name_of(type)),
                       .riders = {{.damage = std::move(harms), .replaces_damage = true}}});
  }
  return options;
}

}  // namespace

bool Reading::has_figures() const {
  return feature.attack || feature.save || !feature.damage.empty() || !rules.riders.empty();
}

bool Reading::add_save(const SaveTerms& save, const std::optional<Requirement>& when) {
  if (feature.save || (has_figures() && !feature.attack && save_rider_)) return false;
  if (has_figures()) {
    save_rider_ = rules.riders.size();
    rules.riders.push_back({.when = when, .save = save});
  } else {
    feature.save = SavingThrow{save.ability, save.dc};
  }
  has_lost_save = false;
  return true;
}

bool Reading::add_save_for_half(const SaveTerms& save, bool spares_the_rest) {
  if (feature.attack || has_save() || feature.damage.empty()) return false;
  if (!rules.riders.empty() && !spares_the_rest) return false;
  feature.save = SavingThrow{save.ability, save.dc, true};
  return true;
}

Reading::Mark Reading::mark() const { return {feature.damage.size(), rules.riders.size()}; }

void Reading::retract_to(Mark mark) {
  feature.damage.resize(std::min(feature.damage.size(), mark.damage));
  rules.riders.resize(std::min(rules.riders.size(), mark.riders));
  if (feature.damage.empty()) rules.options.clear();
  if (!has_figures()) {
    feature.area.reset();
    rules = {};
  }
  for (auto* index : {&save_rider_, &effect_rider_, &alternative_rider_}) {
    if (*index >= rules.riders.size()) index->reset();
  }
}

// The branch whose damage is the feature's own.
bool Reading::is_own_branch(Branch on) const {
  return on == (feature.save ? Branch::failure : Branch::certain);
}

bool Reading::add(Branch on, const Upshot& upshot) {
  if ((on == Branch::failure || on == Branch::success) && (!has_save() || has_lost_save))
    return false;
  switch (upshot.kind) {
    case UpshotKind::damage:
      return add_damage(on, upshot);
    case UpshotKind::rider:
      if (upshot.rider.drain) return !upshot.rider.when && add_drain(on, *upshot.rider.drain);
      return add_rider(on, upshot.rider);
    case UpshotKind::half_damage:
      return on == Branch::success && !upshot.rider.when && halve();
    case UpshotKind::immunity:
      if (on != Branch::success) return false;
      if (!save_rider_ && rules.riders.empty()) rules.riders.emplace_back();
      rules.riders[save_rider_.value_or(0)].spares_on_success = true;
      return true;
    case UpshotKind::nothing:
      return on == Branch::success;
    case UpshotKind::implied:
      return true;
    default:
      return add_way_out(upshot);
  }
}

bool Reading::halve() {
  if (auto* rider = rider_of_save()) {
    rider->save->half_on_success = true;
  } else {
    feature.save->half_on_success = true;
  }
  return true;
}

bool Reading::is_halved() const {
  return save_rider_ ? rules.riders[*save_rider_].save->half_on_success == true
                     : feature.save && feature.save->half_on_success;
}

void Reading::drop_damage_of_save() {
  if (auto* rider = rider_of_save()) {
    rider->damage.clear();
  } else if (feature.save) {
    feature.damage.clear();
  }
}

bool Reading::add_damage(Branch on, const Upshot& upshot) {
  const auto& stated = *upshot.damage;
  const auto& when = upshot.rider.when;
  if (upshot.recurs) {
    const Trigger trigger{.on = *upshot.recurs, .damage = {harm_of(stated.damage)}};
    auto lasting = upshot.rider.effect.value_or(Infliction{});
    rules_of(lasting).triggers = {trigger};
    return add_rider(on, {.when = when, .effect = std::move(lasting)});
  }
  if (upshot.is_alternative) return is_own_branch(on) && add_alternative(upshot);
  if (auto* rider = rider_of_save(); rider && on == Branch::failure) {
    if ((when && when != rider->when) || !stated.other_types.empty()) return false;
    rider->damage.push_back(harm_of(stated.damage));
    return true;
  }
  if (!is_own_branch(on) || (stated.is_extra && feature.damage.empty())) return false;
  if (when) {
    const auto type = stated.damage.type || feature.damage.empty() ? stated.damage.type
                                                                   : feature.damage.front().type;
    rules.riders.push_back({.when = when, .damage = {{harm_of(stated.damage).dice, type}}});
    return true;
  }
  return add_own_damage(stated);
}

bool Reading::add_own_damage(const StatedDamage& stated) {
  if (feature.damage.size() == limits::damage_parts) return false;
  if (!stated.other_types.empty()) {
    const bool has_reach_options =
        feature.attack && feature.attack->kind == AttackKind::melee_or_ranged;
    if (!rules.options.empty() || !rules.riders.empty() || has_reach_options) return false;
    rules.options = choice_of_types(feature.damage, stated);
  } else {
    // What is added after an alternative is added to either.
    for (auto& option : rules.options) {
      if (!option.riders.empty()) option.riders.front().damage.push_back(harm_of(stated.damage));
    }
    if (alternative_rider_)
      rules.riders[*alternative_rider_].damage.push_back(harm_of(stated.damage));
  }
  feature.damage.push_back(stated.damage);
  return true;
}

bool Reading::add_alternative(const Upshot& upshot) {
  const auto& when = upshot.rider.when;
  if (!when || feature.damage.empty() || !rules.options.empty()) return false;
  const auto harm = harm_of(upshot.damage->damage);
  if (alternative_rider_ && rules.riders[*alternative_rider_].when == when) {
    auto& harms = rules.riders[*alternative_rider_].damage;
    const auto same = std::ranges::find(harms.begin() + 1, harms.end(), harm.type, &Harm::type);
    if (same == harms.end()) return false;
    *same = harm;
    return true;
  }
  // It stands for the part of its own type, and the others stay.
  auto harms = harms_of(feature.damage);
  const auto same =
      harms.size() == 1 ? harms.begin() : std::ranges::find(harms, harm.type, &Harm::type);
  if (same == harms.end()) return false;
  *same = {harm.dice, harm.type ? harm.type : same->type};
  alternative_rider_ = rules.riders.size();
  rules.riders.push_back({.when = when, .damage = std::move(harms), .replaces_damage = true});
  return true;
}

bool Reading::add_rider(Branch on, Rider rider) {
  const bool has_lasting_effect = rider.effect && !is_only_prone(*rider.effect);
  if (rider.effect && rider.effect->repeats_save && on != Branch::failure) return false;
  if (auto* resisted = rider_of_save(); resisted && on == Branch::failure) {
    if ((rider.when && rider.when != resisted->when) || !join_riders(*resisted, rider))
      return false;
    if (has_lasting_effect) effect_rider_ = save_rider_;
    return true;
  }
  if (feature.save && on == Branch::success) {
    rider.on_success = true;
  } else if (!is_own_branch(on)) {
    return false;
  }
  if (has_lasting_effect && on != Branch::success) effect_rider_ = rules.riders.size();
  rules.riders.push_back(std::move(rider));
  return true;
}

// A drain follows from damage, so it joins the rider or the branch that deals it.
bool Reading::add_drain(Branch on, const Drain& drain) {
  auto* rider = rider_of_save();
  // Only healing can be by half.
  if (on == Branch::success || (drain.lowers_max_hp && drain.by_half)) return false;
  // A save with no damage of its own drains by what the hit dealt.
  const bool follows_save = rider && (on == Branch::failure || !rider->damage.empty());
  if (follows_save && rider->damage.empty() && drain != Drain{.lowers_max_hp = true}) return false;
  if (!follows_save) {
    if (feature.damage.empty()) return false;
    const auto earlier = std::ranges::find_if(
        rules.riders, [](const Rider& each) { return each.drain.has_value(); });
    rider = earlier == rules.riders.end() ? &rules.riders.emplace_back() : &*earlier;
  }
  if (!rider->drain) {
    rider->drain = drain;
    return true;
  }
  if (rider->drain->by_half != drain.by_half || (drain.type && drain.type != rider->drain->type))
    return false;
  if (drain.heals_actor) rider->drain->heals_actor = true;
  if (drain.lowers_max_hp) rider->drain->lowers_max_hp = true;
  return true;
}

Infliction* Reading::effect() {
  return effect_rider_ ? &*rules.riders[*effect_rider_].effect : nullptr;
}

bool Reading::turn_to_effect(std::string_view word) {
  const auto conditions = conditions_in(word);
  for (auto index = rules.riders.size(); index-- > 0;) {
    const auto& each = rules.riders[index].effect;
    if (!each) continue;
    const bool has_condition =
        !conditions.empty() &&
        (each->condition == conditions.front() ||
         (each->rules && is_among(each->rules->conditions, conditions.front())));
    if (!has_condition && lowered(each->name.value_or("")) != word) continue;
    effect_rider_ = index;
    return true;
  }
  return false;
}

bool Reading::add_way_out(const Upshot& upshot) {
  auto* lasting = effect();
  if (!lasting || upshot.rider.when) return false;
  if (upshot.kind == UpshotKind::repeated_save && upshot.recurs != Moment::turn_end) return false;
  if (upshot.kind == UpshotKind::waking) {
    auto& ends = rules_of(*lasting);
    (ends.worsens ? ends.worsens->ends_on_damage : ends.ends_on_damage) = true;
  } else if (upshot.kind == UpshotKind::escape) {
    rules_of(*lasting).escape_dc = upshot.terms->dc;
  } else if (upshot.terms) {
    lasting->save_to_end = upshot.terms;
  } else if ((feature.save || rules.riders[*effect_rider_].save) && !has_lost_save) {
    lasting->repeats_save = true;
  } else {
    return false;
  }
  return true;
}

bool Reading::add_to_effect(const Upshot& upshot) {
  auto* lasting = effect();
  if (!lasting || upshot.rider.when) return false;
  if (upshot.is_damage()) {
    if (!upshot.recurs || upshot.is_alternative || !upshot.damage->other_types.empty())
      return false;
    auto& triggers = rules_of(*lasting).triggers;
    if (triggers.empty() || triggers.back().on != upshot.recurs)
      triggers.push_back({.on = *upshot.recurs});
    triggers.back().damage.push_back(harm_of(upshot.damage->damage));
    return true;
  }
  if (upshot.kind != UpshotKind::rider)
    return upshot.kind >= UpshotKind::repeated_save && upshot.kind <= UpshotKind::waking &&
           add_way_out(upshot);
  const auto& more = upshot.rider.effect;
  if (!more || more->ends || more->rounds) return false;
  merge_into(*lasting, *more);
  return true;
}

void Reading::finish() {
  if (!codec::Limits::hold(rules)) {
    rules = {};
    unread = {feature.text.value_or("")};
  }
  std::string manual;
  for (const auto* sentences : {&unread, &reminders}) {
    for (const auto& each : *sentences) append(manual, " ", each);
  }
  // With no figures, the whole text is what the DM is shown.
  if (!manual.empty() && (has_figures() || rules != Automation{}))
    rules.manual = shortened(tidy_line(manual), limits::creature_line_chars);
  // A save with no automation may reach any number, which one that has some must say.
  const bool is_for_one = rules.targets == 1;
  if (rules.targets == limits::combatants &&
      (feature.area || (feature.save && rules == Automation{.targets = limits::combatants})))
    rules.targets.reset();
  if (is_for_one && !feature.save && !feature.area) rules.targets.reset();
  // With none at all, the DM would be shown a plain attack's text at every hit.
  static const Shared<Automation> nothing_more;
  if (feature.attack && !feature.save && manual.empty()) feature.automation = nothing_more;
  if (rules != Automation{}) feature.automation = std::move(rules);
}

}  // namespace rk::importers::actions
