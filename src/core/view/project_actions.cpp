#include "core/view/project_actions.hpp"

#include "core/actions/known_spells.hpp"
#include "core/actions/modifiers.hpp"
#include "core/actions/repertoire.hpp"
#include "core/actions/situations.hpp"
#include "core/actions/spell_figures.hpp"
#include "core/table/party.hpp"
#include "core/view/combatant_view.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk {
namespace {

// What `with` may name besides situations: powers that go before the attack, and what rides on it.
void add_riders(ActionView& view, const Rulebook& rules, const Game& game, const Combatant& actor,
                const Feature& feature, const std::vector<KnownSpell>& riders) {
  const auto attacks = attacks_in(rules, game, actor, feature);
  for (const auto& rider : riders) {
    const auto* owned = power_behind(rules, game, rider.cast);
    auto when = owned ? owned->power.when.value_or(Requirement{}) : Requirement{};
    if (rider.spell->trigger == SpellTrigger::after_melee_hit) when.melee = true;
    const auto& name = rider.spell->name;
    if (is_among(view.smites, name) || has_situation(rules, game, actor, name) ||
        std::ranges::none_of(attacks,
                             [&](const Feature& each) { return could_hold_for(when, each); }))
      continue;
    if (rider.spell->rides_on_a_hit()) {
      view.smites.push_back(name);
    } else {
      view.situations.insert(view.situations.begin(), name);
    }
  }
}

bool is_for_anyone(const Rulebook& rules, const Game& game, const Combatant& actor,
                   const Feature& feature) {
  const auto* kit = is_wielded(feature) ? own_kit_of(rules, game, actor.id) : nullptr;
  if (!kit) return std::ranges::count(rules.combat.actions, feature) > 0;
  return is_among(feature.rules().tags, unarmed_strike) &&
         std::ranges::count(kit->sheet.attacks, feature.name, &AttackFigures::name) == 0;
}

ActionView view_of_action(const Rulebook& rules, const Game& game, const Combatant& actor,
                          const Feature& feature) {
  ActionView view{.name = feature.name,
                  .kind = feature.kind,
                  .save = feature.save,
                  .damage = feature.damage,
                  .routine = routine_of(feature, find_option(feature, {})),
                  .situations = situations_for(rules, game, actor, feature),
                  .is_standard = is_for_anyone(rules, game, actor, feature),
                  .text = feature.text,
                  .counter = feature.rules().spends};
  if (feature.attack) view.to_hit = feature.attack->to_hit;
  for (const auto& option : feature.rules().options)
    view.options.push_back({option.name, routine_of(feature, &option)});
  if (!takes_targets(feature)) return view;
  view.aim = view.routine.empty() ? Aim::targets : Aim::routine;
  view.most_targets =
      view.routine.empty() ? most_targets_of(feature) : static_cast<int>(view.routine.size());
  if (is_wielded(feature) && view.most_targets > 1)
    view.attacks = std::exchange(view.most_targets, 1);
  return view;
}

std::vector<ActionView> actions_of(const Rulebook& rules, const Game& game,
                                   const Combatant& combatant) {
  std::vector<ActionView> views;
  const auto riders = spells_of(rules, game, combatant, [](const Spell& each) {
    return each.rides_on_a_hit() || each.trigger == SpellTrigger::before_attack;
  });
  for (const auto& feature : repertoire_of(rules, game, combatant)) {
    const bool is_passive = feature.kind == FeatureKind::trait && !takes_targets(feature);
    if (is_passive || feature.rules().parry || (only_casts(feature) && game.rules().has_spells))
      continue;
    auto& view = views.emplace_back(view_of_action(rules, game, combatant, feature));
    if (!riders.empty()) add_riders(view, rules, game, combatant, feature, riders);
  }
  return views;
}

ActionStage stage_of(const ActionInProgress& action) {
  if (action.awaits_approval) return ActionStage::approval;
  if (action.is_done()) return ActionStage::done;
  if (action.has_yet_to_take_hold()) return ActionStage::reaction;
  const auto waits = [](const ActionPart& part) { return !part.is_applied && part.reaction_offer; };
  return std::ranges::any_of(action.parts, waits) ? ActionStage::reaction : ActionStage::aiming;
}

PartView view_of_part(const State& state, const ActionPart& part, const Actor& viewer) {
  using enum PartOutcome;
  const bool is_attack = part.hits() || part.outcome == miss;
  PartView view{.actor_id = part.actor_id,
                .feature = part.feature,
                .is_attack = is_attack,
                .is_applied = part.is_applied,
                .damage = part.whole_damage(),
                .boon = part.boon};
  const auto* target = part.target_id ? state.game.combatants.find(*part.target_id) : nullptr;
  if (target && state.shows(*target, viewer)) view.target_id = part.target_id;
  if (viewer.is_dm() || (part.is_applied && view.target_id)) view.outcome = part.outcome;
  if (view.outcome == miss) view.damage.clear();
  if (!viewer.is_dm() && !is_attack) return view;
  view.total = part.total;
  view.mode = part.mode;
  return view;
}

}  // namespace

std::optional<std::string> repertoire_key(const State& state, const Combatant& combatant,
                                          const Actor& viewer) {
  const bool is_character = state.game.characters.find(combatant.id) != nullptr;
  if ((!is_character && !combatant.stat_block_id) || !controls(state, viewer, combatant.id))
    return std::nullopt;
  return viewer.is_dm() && !is_character ? combatant.stat_block_id->text : combatant.id.text;
}

void show_repertoires(View& view, const Rulebook& rules, const State& state, const Actor& viewer) {
  if (viewer.role == Role::spectator) return;
  view.actions["anyone"] = actions_of(rules, state.game, {});
  for (const auto& [id, shown] : view.combatants) {
    const auto& combatant = *state.game.combatants.at(id);
    const auto key = repertoire_key(state, combatant, viewer);
    if (key && !view.actions.contains(*key))
      view.actions[*key] = actions_of(rules, state.game, combatant);
  }
}

void show_actions_in_progress(View& view, const State& state, const Actor& viewer) {
  for (const auto& action : state.game.actions) {
    if (!controls(state, viewer, action->actor_id) || (!viewer.is_dm() && action->is_done()))
      continue;
    auto& shown =
        view.actions_in_progress[action->id] = {action->actor_id, action->name, stage_of(*action)};
    if (action->casting) shown.spell_level = action->casting->cast.level;
    for (const auto& part : action->parts) {
      if (controls(state, viewer, part.actor_id))
        shown.parts.push_back(view_of_part(state, part, viewer));
    }
  }
}

// Legendary actions come as another's turn ends, and a lair's on its own turn.
void show_offers(View& view, const Rulebook& rules, const Game& game) {
  auto& offers = view.offers.emplace();
  const auto* active =
      game.turn.actual ? game.combatants.find(game.turn.actual->active_id) : nullptr;
  if (!active) return;
  if (active->lair_of) offers.push_back({*active->lair_of, FeatureKind::lair_action});
  const auto is_legendary = [](const Shared<StatBlock>& block) {
    return block->creature->legendary_actions.has_value();
  };
  if (active->lair_of || std::ranges::none_of(game.stat_blocks, is_legendary)) return;
  for (const auto& each : game.combatants) {
    const auto* creature = game.creature_of(*each);
    if (!creature || !creature->legendary_actions || each->id == active->id) continue;
    const Circumstances now{rules, game, *each};
    if (find_modifier(now, ModifierKind::incapacitated) ||
        find_modifier(now, ModifierKind::no_actions))
      continue;
    if (counters_of(game, *each).front().left > 0)
      offers.push_back({each->id, FeatureKind::legendary_action});
  }
}

void show_zones_and_saved_effects(View& view, const Rulebook& rules, const Game& game) {
  auto& zones = view.zones.emplace();
  for (const auto& zone : game.zones) zones.emplace(zone->id, zone);
  auto& effects = view.saved_effects.emplace();
  for (const auto& saved : game.saved_effects) effects.emplace(saved->id, saved);
  for (const auto& bundled : rules.combat.effects) {
    const EffectName name{bundled.name.value()};
    effects.emplace(name, SavedEffect{.id = name, .rules = bundled.rules});
  }
}

}  // namespace rk
