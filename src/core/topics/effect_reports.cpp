// What viewers are told as effects begin and end.
#include <algorithm>

#include "core/topics/report.hpp"
#include "core/types/enum_names.hpp"

namespace rk {
namespace {

std::vector<EffectView> shown_effects(const CombatantView& view, const Effect& effect) {
  std::vector<EffectView> alike;
  std::ranges::copy_if(view.effects, std::back_inserter(alike), [&](const EffectView& each) {
    return each.name == effect.name && each.secret.value_or(false) == effect.secret;
  });
  return alike;
}

void report_condition(Reporter& viewer, const CombatantId& id, const Sighting& seen,
                      Condition condition) {
  const bool has_it = std::ranges::binary_search(seen.after.conditions, condition);
  if (has_it == std::ranges::binary_search(seen.before.conditions, condition)) return;
  if (has_it)
    return viewer.tell_once(seen::ConditionAdded{id, condition}, "{} is {}", seen.after.name,
                            as_adjective(condition));
  viewer.tell_once(seen::ConditionRemoved{id, condition}, "{} is no longer {}", seen.after.name,
                   as_adjective(condition));
}

// Goes by what this viewer saw before and after, so secret and held-back changes tell nothing.
void report_effect(Reporter& viewer, const CombatantId& id, const Effect& effect,
                   bool is_applied = false) {
  const auto seen = viewer.sighting(id);
  if (!seen || (effect.secret && !viewer.is_dm())) return;
  const auto& name = seen->after.name;
  const auto has = [&](const CombatantView& view) {
    return effect.condition && std::ranges::binary_search(view.conditions, *effect.condition);
  };
  const auto alike_before = shown_effects(seen->before, effect);
  const auto alike_after = shown_effects(seen->after, effect);
  const auto* was = alike_before.empty() ? nullptr : alike_before.data();
  const auto* now = alike_after.empty() ? nullptr : alike_after.data();
  const bool is_new = is_applied ? alike_after != alike_before || viewer.is_dm() : now && !was;
  const bool is_named = !effect.condition || effect.name != name_of(*effect.condition);
  const bool condition_changed = has(seen->before) != has(seen->after);

  if (now && now->level && (!was || was->level != now->level) && !condition_changed) {
    viewer.tell_once(seen::EffectAdded{id, effect.name}, "{} has exhaustion {}", name, *now->level);
  } else if (is_new && (is_named || !condition_changed)) {
    viewer.tell_once(seen::EffectAdded{id, effect.name}, "{} is under {}", name, effect.name);
  } else if (now && alike_after.size() < alike_before.size()) {
    viewer.tell_once(seen::EffectRemoved{id, effect.name}, "One {} ends on {}", effect.name, name);
  } else if (was && !now && is_named) {
    viewer.tell_once(seen::EffectRemoved{id, effect.name}, "{} ends on {}", effect.name, name);
  }
  if (effect.condition) report_condition(viewer, id, *seen, *effect.condition);
  for (const auto condition : effect.its_rules().conditions)
    report_condition(viewer, id, *seen, condition);
}

}  // namespace

void report(Reporter& viewer, const EffectSet& event) {
  if (event.effect.is_anchor()) return;
  if (!viewer.is_dm()) {
    if (event.effect.lapsed) return;
    // They hear of its end when it is released, however early it was counted down.
    const auto* bearer = viewer.after(event.combatant_id);
    if (event.effect.expiry && !event.is_applied && bearer &&
        shown_effects(*bearer, event.effect).empty())
      return;
  }
  report_effect(viewer, event.combatant_id, event.effect, event.is_applied);
}

void report(Reporter& viewer, const EffectEnded& event) {
  const auto& id = event.combatant_id;
  if (!event.effect.is_anchor()) return report_effect(viewer, id, event.effect);
  const std::string spell(event.effect.spell_name());
  if (const auto name = viewer.name_if_controlled(id))
    viewer.tell_once(seen::EffectRemoved{id, spell}, "{}'s {} ends", *name, spell);
}

void report(Reporter& viewer, const ManyEffectsEnded& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (seen && (seen->after.effects.size() < seen->before.effects.size() ||
               seen->after.conditions != seen->before.conditions))
    viewer.tell_once(seen::ManyEffectsEnded{event.combatant_id}, "Effects end on {}",
                     seen->after.name);
}

}  // namespace rk
