#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/table/game.hpp"

// What viewers are sent. These types are built field by field from the state, so a new field of
// the state is private until someone publishes it here.
namespace rk {

// The part of a combatant that only the DM sees.
struct CombatantSecrets {
  bool reveals_on_turn = false;
  std::optional<std::string> cover_name;
  DisclosureOverride disclosure;
  std::optional<std::string> notes;
  RK_FIELDS(CombatantSecrets, reveals_on_turn, cover_name, disclosure, notes)
};

struct CombatantView {
  std::string name;
  Side side = Side::foe;
  std::optional<SeatId> seat_id;
  std::optional<int> initiative;
  std::optional<int> initiative_modifier;  // there when this viewer can roll for it
  std::optional<int> max_hp;
  std::optional<int> current_hp;
  std::optional<int> temp_hp;
  std::optional<HpStatus> hp_status;
  std::optional<int> ac;
  std::vector<Condition> conditions;
  bool is_concentrating = false;
  // The rest is for the DM.
  std::optional<bool> hidden;
  std::optional<CreatureId> creature_id;
  std::optional<StatBlockId> stat_block_id;
  std::optional<CombatantSecrets> secrets;
  RK_FIELDS(CombatantView, name, side, seat_id, initiative, initiative_modifier, max_hp, current_hp,
            temp_hp, hp_status, ac, conditions, is_concentrating, hidden, creature_id,
            stat_block_id, secrets)
};

struct SeatView {
  std::string name;
  RK_FIELDS(SeatView, name)
};

struct View {
  std::string name;
  int round = 0;
  std::optional<CombatantId> active_id;
  std::optional<CombatantId> next_id;  // who is up after the active one, as far as the viewer knows
  std::vector<CombatantId> order;
  std::map<CombatantId, CombatantView> combatants;
  std::map<SeatId, SeatView> seats;
  // The rest is for the DM.
  std::optional<std::map<StatBlockId, Shared<Creature>>> stat_blocks;
  std::optional<Settings> settings;
  std::optional<std::string> undo_label;
  std::optional<std::string> redo_label;
  RK_FIELDS(View, name, round, active_id, next_id, order, combatants, seats, stat_blocks, settings,
            undo_label, redo_label)
};

struct LogLine {
  std::int64_t at = 0;  // milliseconds since 1970
  int round = 0;
  std::string text;
  RK_FIELDS(LogLine, at, round, text)
};

}  // namespace rk
