#pragma once

#include "core/topics/topic.hpp"

namespace rk {

struct SetHidden {
  CombatantId combatant_id;
  bool hidden = false;
  std::optional<bool> reveals_on_turn;  // absent leaves it as it is
  RK_FIELDS(SetHidden, combatant_id, hidden, reveals_on_turn)
};

// What is left out follows the table's setting for the combatant's side.
struct SetDisclosure {
  CombatantId combatant_id;
  std::optional<HpDisclosure> hp;
  std::optional<bool> ac;
  RK_FIELDS(SetDisclosure, combatant_id, hp, ac)
};

// What is left out stays as it is.
struct SetTableDisclosure {
  Side side = Side::foe;
  std::optional<HpDisclosure> hp;
  std::optional<bool> ac;
  RK_FIELDS(SetTableDisclosure, side, hp, ac)
};

struct SetNotes {
  CombatantId combatant_id;
  Prose<limits::notes_chars> text;
  std::optional<Prose<limits::notes_chars>> was;  // the text that the edit began from
  RK_FIELDS(SetNotes, combatant_id, text, was)
};

struct HiddenSet {
  CombatantId combatant_id;
  bool hidden = false;
  bool reveals_on_turn = false;
  RK_FIELDS(HiddenSet, combatant_id, hidden, reveals_on_turn)
};

struct DisclosureSet {
  CombatantId combatant_id;
  DisclosureOverride disclosure;
  RK_FIELDS(DisclosureSet, combatant_id, disclosure)
};

struct TableDisclosureSet {
  Side side = Side::foe;
  Disclosure disclosure;
  RK_FIELDS(TableDisclosureSet, side, disclosure)
};

struct NotesSet {
  CombatantId combatant_id;
  std::optional<std::string> notes;
  RK_FIELDS(NotesSet, combatant_id, notes)
};

namespace seen {

// For the DM alone.
struct SecretsChanged {
  std::optional<CombatantId> combatant_id;  // absent for the whole table
  RK_FIELDS(SecretsChanged, combatant_id)
};

}  // namespace seen

struct SecretsTopic {
  using Commands = Types<SetHidden, SetDisclosure, SetTableDisclosure, SetNotes>;
  using Events = Types<HiddenSet, DisclosureSet, TableDisclosureSet, NotesSet>;
  using Seen = Types<seen::SecretsChanged>;
};

Accepted decide(Draft& draft, const Combatant& target, const SetHidden& command);
Accepted decide(Draft& draft, const Combatant& target, const SetDisclosure& command);
Accepted decide(Draft& draft, const SetTableDisclosure& command);
Decision decide(Draft& draft, const Combatant& target, const SetNotes& command);

void evolve(Combatant& combatant, const HiddenSet& event);
void evolve(Combatant& combatant, const DisclosureSet& event);
void evolve(Game& game, const TableDisclosureSet& event);
void evolve(Combatant& combatant, const NotesSet& event);

void report(Reporter& viewer, const HiddenSet& event);
void report(Reporter& viewer, const DisclosureSet& event);
void report(Reporter& viewer, const TableDisclosureSet& event);
void report(Reporter& viewer, const NotesSet& event);

// Shows a hidden combatant to the players, under a name fit for them. The caller settles the turn.
void reveal(Draft& draft, const CombatantId& id);

}  // namespace rk
