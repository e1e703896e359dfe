#include "core/view/project.hpp"

#include "core/rulesets/rulebook.hpp"
#include "core/table/party.hpp"
#include "core/table/turn_order.hpp"
#include "core/view/combatant_view.hpp"
#include "core/view/faces.hpp"
#include "core/view/project_actions.hpp"
#include "core/view/project_spells.hpp"

namespace rk {
namespace {

Order order_for(const Actor& viewer) { return viewer.is_dm() ? Order::actual : Order::shown; }

// Every player gets the same answer, from what all of them can see.
std::optional<CombatantId> next_up(const State& state, const Actor& viewer,
                                   const CombatantId& active) {
  const Actor onlooker = viewer.is_dm() ? viewer : Actor{};
  const auto seems_able = [&](const Combatant& each) {
    return state.shows(each, onlooker) &&
           (!is_out_of_the_fight(each) ||
            disclosure_to(state, onlooker, each).hp == HpDisclosure::nothing);
  };
  const auto next = next_in_order(state.game, state.game.combatants.find(active),
                                  Direction::forward, seems_able, order_for(viewer));
  return next.combatant ? std::optional(next.combatant->id) : std::nullopt;
}

void show_own_counters(CombatantView& view, const Rulebook& rules, const Game& game,
                       const Combatant& member) {
  auto counters = counters_of(rules, game, member);
  if (view.secrets) {
    view.secrets->counters = std::move(counters);
  } else if (!counters.empty()) {
    view.counters = std::move(counters);
  }
}

void show_combatants(View& view, const Rulebook& rules, const State& state, const Actor& viewer,
                     const Scope& scope) {
  const auto show = [&](const Combatant* combatant) {
    if (!combatant || !state.shows(*combatant, viewer)) return;
    auto& shown =
        view.combatants.emplace(combatant->id, view_of(state, *combatant, viewer)).first->second;
    if (state.game.characters.find(combatant->id) && controls(state, viewer, combatant->id))
      show_own_counters(shown.edit(), rules, state.game, *combatant);
  };
  if (scope.everything) {
    for (const auto& combatant : state.game.combatants) show(&*combatant);
  } else {
    for (const auto& id : scope.combatants) show(state.game.combatants.find(id));
  }
  if (!scope.is_wide() && !scope.order) return;
  for (const auto* combatant : turn_order(state.game, order_for(viewer))) {
    if (state.shows(*combatant, viewer)) view.order.push_back(combatant->id);
  }
}

void show_characters(View& view, const Rulebook& rules, const State& state, const Actor& viewer) {
  for (const auto& record : state.game.characters) {
    if (!view.combatants.contains(record->id) || !controls(state, viewer, record->id)) continue;
    const auto& sheet = kept_kit_of(rules, record->character).sheet;
    auto& shown = view.characters[record->id] = {record->character,
                                                 sheet,
                                                 hit_dice_left(sheet, *record),
                                                 spell_slots_left(sheet, *record),
                                                 can_level_up(rules, state.game.settings, *record),
                                                 record->levels_owed()};
    if (auto pools = hit_dice_left_by_size(sheet, *record); pools.size() > 1)
      shown.hit_dice_left_by_size = std::move(pools);
    shown.proposed = record->proposed;
  }
}

void show_lobby(View& view, const State& state, const Actor& viewer) {
  const auto& lobby = *state.lobby;
  view.name = lobby.name;
  if (viewer.is_dm()) view.is_locked = lobby.is_locked;
  for (const auto& [id, seat] : lobby.seats) {
    view.seats[id] = {seat.name,
                      viewer.is_dm() || viewer.seat_id == id ? seat.asks_for : std::nullopt};
  }
  for (const auto& member : state.game.absent) {
    if (!state.shows(*member, viewer)) continue;
    view.absent[member->id] = {viewer.is_dm() ? member->name : member->public_name(),
                               lobby.holder_of(member->id)};
  }
}

void show_screen(View& view, const State& state, const Actor& viewer) {
  const auto& screen = *state.game.screen;
  ScreenView shown{.text = screen.text, .picture_id = screen.picture_id};
  if (screen.hides_party) shown.hides_party = true;
  if (is_invite_shown(state)) shown.invite = state.lobby->generation_of(Link::invite);
  if (screen.shows_invite && viewer.is_dm()) shown.shows_invite = true;
  if (shown != ScreenView{}) view.screen = std::move(shown);
}

void show_campaign(View& view, const State& state, const Actor& viewer) {
  const auto& game = state.game;
  show_screen(view, state, viewer);
  view.turn_seconds = game.settings.turn_seconds;
  if (*game.party_treasure != Treasure{}) view.party_treasure = game.party_treasure;
  if (!viewer.is_dm()) return;
  view.creature_portraits = game.portraits->by_creature;
  auto& in_play = view.encounters_in_play.emplace();
  for (const auto& encounter : game.encounters_in_play) in_play.emplace(encounter->id, encounter);
}

void show_encounters(View& view, const Rulebook& rules, const Game& game) {
  auto& all = view.encounters.emplace();
  for (const auto& encounter : game.encounters) {
    auto& shown = all[encounter->id];
    shown = {.name = encounter->name,
             .groups = encounter->groups,
             .difficulty = difficulty_of(rules, game, encounter->facts),
             .notes = encounter->notes,
             .treasure = encounter->treasure};
    for (const auto& group : encounter->facts) shown.group_names.push_back(group.name);
  }
}

void show_dm_tools(View& view, const Rulebook& rules, const Game& game, const Scope& scope) {
  view.xp_offer = game.spoils.offer;
  if (scope.is_wide() || scope.encounters) show_encounters(view, rules, game);
  if (scope.is_wide() || scope.characters || scope.difficulty)
    view.difficulty = difficulty_of(rules, game);
  view.settings = game.settings;
  view.settings->edition = game.settings.edition.value_or(Edition::of_2014);
  view.settings->player_actions = game.settings.player_actions.value_or(PlayerActions::approve);
  view.settings->player_levels = game.settings.player_levels.value_or(PlayerActions::apply);
  show_offers(view, rules, game);
  if (scope.is_wide() || scope.zones) show_zones_and_saved_effects(view, rules, game);
  if (!scope.is_wide()) return;
  auto& blocks = view.stat_blocks.emplace();
  for (const auto& block : game.stat_blocks) blocks.emplace(block->id, block->creature);
}

}  // namespace

void show_state(View& view, const Rulebook& rules, const State& state, const Actor& viewer,
                const Scope& scope) {
  view.ruleset = state.game.settings.ruleset;
  view.edition = state.game.settings.edition;
  if (const auto marker = state.marker_for(viewer)) {
    view.round = marker->round;
    view.active_id = marker->active_id;
    if (scope.is_wide() || scope.next_up) view.next_id = next_up(state, viewer, marker->active_id);
  }
  show_combatants(view, rules, state, viewer, scope);
  if (scope.is_wide() || scope.characters) show_characters(view, rules, state, viewer);
  if (scope.is_wide() || scope.characters) show_repertoires(view, rules, state, viewer);
  if (scope.is_wide() || scope.actions) show_actions_in_progress(view, state, viewer);
  if (scope.is_wide()) show_lobby(view, state, viewer);
  if (scope.is_wide()) show_campaign(view, state, viewer);
  if (scope.is_wide()) show_spells(view, rules, state, viewer);
  if (viewer.is_dm()) show_dm_tools(view, rules, state.game, scope);
}

void show_history(View& dms, const History& history) {
  if (!history.undo.empty()) {
    dms.undo_label = history.undo.back()->label;
    dms.undo_step_id = history.undo.back()->id;
  }
  if (!history.redo.empty()) {
    dms.redo_label = history.redo.back()->label;
    dms.redo_step_id = history.redo.back()->id;
  }
}

View project(const Rulebook& rules, const State& state, const History& history, const Actor& viewer,
             const Scope& scope) {
  View view;
  show_state(view, rules, state, viewer, scope);
  if (viewer.is_dm()) show_history(view, history);
  return view;
}

}  // namespace rk
