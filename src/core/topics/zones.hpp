#pragma once

#include "core/table/history.hpp"
#include "core/topics/topic.hpp"

namespace rk {

struct CreateZone {
  Name name;
  std::optional<CombatantId> owner_id;  // whose turns are the source's, and with whom it leaves
  Few<Modifier> modifiers;
  Few<Trigger> triggers;
  CombatantIds combatant_ids;  // who is inside
  RK_FIELDS(CreateZone, name, owner_id, modifiers, triggers, combatant_ids)
};

struct SetInZone {
  CombatantId combatant_id;
  ZoneId zone_id;
  bool inside = false;
  RK_FIELDS(SetInZone, combatant_id, zone_id, inside)
};

struct RemoveZone {
  ZoneId zone_id;
  RK_FIELDS(RemoveZone, zone_id)
};

struct ZoneRaised {
  Shared<Zone> zone;
  RK_FIELDS(ZoneRaised, zone)
};

struct ZoneCrossed {
  CombatantId combatant_id;
  ZoneId zone_id;
  std::string name;
  bool inside = false;
  RK_FIELDS(ZoneCrossed, combatant_id, zone_id, name, inside)
};

// What it does once a turn has been done to this member, or with no `turn` may be again.
struct ZoneReached {
  CombatantId combatant_id;
  ZoneId zone_id;
  std::optional<TurnStamp> turn;
  RK_FIELDS(ZoneReached, combatant_id, zone_id, turn)
};

struct ZoneRemoved {
  ZoneId zone_id;
  std::string name;
  RK_FIELDS(ZoneRemoved, zone_id, name)
};

namespace seen {

// For the DM alone. Players see what a zone does.
struct ZoneChanged {
  ZoneId zone_id;
  RK_FIELDS(ZoneChanged, zone_id)
};

}  // namespace seen

struct ZonesTopic {
  using Commands = Types<CreateZone, SetInZone, RemoveZone>;
  using Events = Types<ZoneRaised, ZoneCrossed, ZoneRemoved, ZoneReached>;
  using Seen = Types<seen::ZoneChanged>;
};

Decision decide(Draft& draft, const CreateZone& command);
Decision decide(Draft& draft, const Combatant& target, const SetInZone& command);
Decision decide(Draft& draft, const RemoveZone& command);

void evolve(Game& game, const ZoneRaised& event);
void evolve(Game& game, const ZoneCrossed& event);
void evolve(Game& game, const ZoneRemoved& event);
void evolve(Game& game, const ZoneReached& event);

void report(Reporter& viewer, const ZoneRaised& event);
void report(Reporter& viewer, const ZoneCrossed& event);
void report(Reporter& viewer, const ZoneRemoved& event);
void report(Reporter& viewer, const ZoneReached& event);

// Gives each aura of a newcomer its zone, with nobody inside.
void raise_auras(Draft& draft, const CombatantId& id);

// For one that has left the order. Its own zones go with it.
void leave_zones(Draft& draft, const CombatantId& id);

void drop_ownerless_zones(Draft& draft);

// With what the zone does to those who enter, and ending what lasts only inside it.
void enter_zone(Draft& draft, const ZoneId& zone_id, const CombatantId& id);
void leave_zone(Draft& draft, const ZoneId& zone_id, const CombatantId& id);

// For what a zone does once a turn.
bool was_reached(const Draft& draft, const ZoneId& zone_id, const CombatantId& id);
void mark_reached(Draft& draft, const ZoneId& zone_id, const std::vector<CombatantId>& ids);
void forget_who_was_reached(Draft& draft);

}  // namespace rk
