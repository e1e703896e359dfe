#include "core/view/project.hpp"

#include "core/table/topics/initiative.hpp"
#include "core/table/turn_order.hpp"

namespace rk {
namespace {

bool can_see(const Actor& viewer, const Combatant& combatant) {
  return viewer.is_dm() || !combatant.hidden;
}

bool controls(const State& state, const Actor& viewer, const Combatant& combatant) {
  return viewer.is_dm() || state.lobby->is_held_by(viewer, combatant.id);
}

Disclosure disclosure_to(const State& state, const Actor& viewer, const Combatant& combatant) {
  if (controls(state, viewer, combatant)) return {.hp = HpDisclosure::exact, .ac = true};
  const auto usual = state.game.settings.disclosure_for(combatant.side);
  return {.hp = combatant.disclosure.hp.value_or(usual.hp),
          .ac = combatant.disclosure.ac.value_or(usual.ac)};
}

void show_hit_points(CombatantView& view, const HitPoints& hit_points, HpDisclosure disclosure) {
  if (disclosure == HpDisclosure::nothing) return;
  view.hp_status = hit_points.status();
  if (disclosure == HpDisclosure::band) return;
  view.max_hp = hit_points.max;
  view.current_hp = hit_points.current;
  if (hit_points.temporary > 0) view.temp_hp = hit_points.temporary;
}

void show_secrets(CombatantView& view, const Game& game, const Combatant& combatant) {
  view.name = combatant.name;
  view.hidden = combatant.hidden;
  view.stat_block_id = combatant.stat_block_id;
  if (const auto* creature = game.creature_of(combatant)) view.creature_id = creature->id;
  view.secrets = {.reveals_on_turn = combatant.reveals_on_turn,
                  .cover_name = combatant.cover_name,
                  .disclosure = combatant.disclosure,
                  .notes = combatant.notes};
}

CombatantView view_of(const State& state, const Combatant& combatant, const Actor& viewer) {
  CombatantView view{.name = combatant.public_name(),
                     .side = combatant.side,
                     .seat_id = state.lobby->holder_of(combatant.id),
                     .initiative = combatant.initiative,
                     .conditions = combatant.conditions,
                     .is_concentrating = combatant.is_concentrating};
  const auto disclosure = disclosure_to(state, viewer, combatant);
  if (combatant.hit_points) show_hit_points(view, *combatant.hit_points, disclosure.hp);
  if (disclosure.ac) view.ac = combatant.ac;
  if (controls(state, viewer, combatant)) {
    view.initiative_modifier = initiative_modifier(state.game, combatant);
  }
  if (viewer.is_dm()) show_secrets(view, state.game, combatant);
  return view;
}

// Every player gets the same answer, from what all of them can see.
std::optional<CombatantId> next_up(const State& state, const Actor& viewer,
                                   const CombatantId& active) {
  const Actor onlooker = viewer.is_dm() ? viewer : Actor{};
  const auto seems_able = [&](const Combatant& each) {
    return can_see(onlooker, each) &&
           (!is_out_of_the_fight(each) ||
            disclosure_to(state, onlooker, each).hp == HpDisclosure::nothing);
  };
  const auto next =
      next_in_order(state.game, state.game.combatants.find(active), Direction::forward, seems_able);
  return next.combatant ? std::optional(next.combatant->id) : std::nullopt;
}

void show_combatants(View& view, const State& state, const Actor& viewer, const Scope& scope) {
  const auto show = [&](const Combatant* combatant) {
    if (!combatant || !can_see(viewer, *combatant)) return;
    view.combatants.emplace(combatant->id, view_of(state, *combatant, viewer));
  };
  if (scope.everything) {
    for (const auto& combatant : state.game.combatants) show(&*combatant);
  } else {
    for (const auto& id : scope.combatants) show(state.game.combatants.find(id));
  }
  if (!scope.everything && !scope.order) return;
  for (const auto* combatant : turn_order(state.game)) {
    if (can_see(viewer, *combatant)) view.order.push_back(combatant->id);
  }
}

void show_dm_tools(View& view, const Game& game, const History& history, const Scope& scope) {
  view.settings = game.settings;
  if (!history.undo.empty()) view.undo_label = history.undo.back()->label;
  if (!history.redo.empty()) view.redo_label = history.redo.back()->label;
  if (!scope.everything && !scope.stat_blocks) return;
  auto& blocks = view.stat_blocks.emplace();
  for (const auto& block : game.stat_blocks) blocks.emplace(block->id, block->creature);
}

bool has_same_place(const Combatant* was, const Combatant& now) {
  return was && was->hidden == now.hidden && !goes_before(*was, now) && !goes_before(now, *was);
}

}  // namespace

Scope scope_of_change(const State& before, const State& after, const GameEdit& edit) {
  if (edit.settings || !before.lobby.is(after.lobby)) return {.everything = true};
  Scope scope{.combatants = edit.combatants.drop,
              .order = !edit.combatants.drop.empty(),
              .next_up = edit.turn.has_value(),
              .stat_blocks = edit.stat_blocks != RosterEdit<StatBlock>{}};
  for (const auto& changed : edit.combatants.put) {
    scope.combatants.push_back(changed->id);
    const auto* was = before.game.combatants.find(changed->id);
    const auto* now = after.game.combatants.find(changed->id);
    if (!now || !has_same_place(was, *now)) {
      scope.order = true;
    } else if (is_out_of_the_fight(*was) || is_out_of_the_fight(*now)) {
      scope.next_up = true;
    }
  }
  scope.next_up = scope.next_up || scope.order;
  return scope;
}

View project(const State& state, const History& history, const Actor& viewer, const Scope& scope) {
  View view;
  if (const auto& marker = marker_for(viewer, state.game.turn)) {
    view.round = marker->round;
    view.active_id = marker->active_id;
    if (scope.everything || scope.next_up) view.next_id = next_up(state, viewer, marker->active_id);
  }
  show_combatants(view, state, viewer, scope);
  if (scope.everything) {
    view.name = state.lobby->name;
    for (const auto& [id, seat] : state.lobby->seats) view.seats[id] = {.name = seat.name};
  }
  if (viewer.is_dm()) show_dm_tools(view, state.game, history, scope);
  return view;
}

std::optional<CombatantView> project(const State& state, const CombatantId& id,
                                     const Actor& viewer) {
  const auto* combatant = state.game.combatants.find(id);
  if (!combatant || !can_see(viewer, *combatant)) return std::nullopt;
  return view_of(state, *combatant, viewer);
}

const std::optional<TurnMarker>& marker_for(const Actor& viewer, const Turn& turn) {
  return viewer.is_dm() ? turn.actual : turn.shown;
}

}  // namespace rk
