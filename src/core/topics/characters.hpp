#pragma once

#include "core/topics/topic.hpp"

namespace rk {

// Adds a party member. A player holds the one that they create.
struct CreateCharacter {
  static constexpr auto allowed = Allowed::dm_or_player;
  Character character;
  std::optional<Wear> wear;
  RK_FIELDS(CreateCharacter, character, wear)
};

// Also gives a sheet to a party member that has none. Without `xp`, the XP stays.
struct EditCharacter {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Character character;
  std::optional<Character> was;  // the sheet that the edit began from
  // It comes from a newer file, so what was added by hand at the table stays.
  std::optional<bool> is_import;
  RK_FIELDS(EditCharacter, combatant_id, character, was, is_import)
};

// The DM's answer to a player's change of level or XP.
struct ResolveCharacter {
  CombatantId combatant_id;
  bool accept = false;
  std::optional<Character> was;  // the proposal that the DM saw
  RK_FIELDS(ResolveCharacter, combatant_id, accept, was)
};

// Six times 4d6 without the lowest, or 3d6 in Basic Fantasy, for all to see.
struct RollAbilityScores {
  static constexpr auto allowed = Allowed::dm_or_player;
  RK_NO_FIELDS(RollAbilityScores)
};

struct CharacterSaved {
  CombatantId combatant_id;
  Shared<Character> character;
  int initiative_modifier = 0;
  RK_FIELDS(CharacterSaved, combatant_id, character, initiative_modifier)
};

struct CharacterProposed {
  CombatantId combatant_id;
  std::optional<Shared<Character>> character;  // absent once it is answered
  bool is_refused = false;
  RK_FIELDS(CharacterProposed, combatant_id, character, is_refused)
};

namespace seen {

// For the DM and its player.
struct CharacterProposed {
  CombatantId combatant_id;
  bool is_refused = false;
  RK_FIELDS(CharacterProposed, combatant_id, is_refused)
};

struct CharacterSaved {
  CombatantId combatant_id;
  RK_FIELDS(CharacterSaved, combatant_id)
};

}  // namespace seen

struct CharactersTopic {
  using Commands = Types<CreateCharacter, EditCharacter, RollAbilityScores, ResolveCharacter>;
  using Events = Types<CharacterSaved, CharacterProposed>;
  using Seen = Types<seen::CharacterSaved, seen::CharacterProposed>;
};

Decision decide(Draft& draft, const CreateCharacter& command);
Decision decide(Draft& draft, const Combatant& target, const EditCharacter& command);
Accepted decide(Draft& draft, const RollAbilityScores& command);

Decision decide(Draft& draft, const Combatant& target, const ResolveCharacter& command);
void evolve(Game& game, const CharacterSaved& event);
void evolve(CharacterRecord& record, const CharacterProposed& event);
void report(Reporter& viewer, const CharacterProposed& event);

void report(Reporter& viewer, const CharacterSaved& event);

Result<CharacterRecord> character_of(const Draft& draft, const Combatant& combatant);

// nullptr for a combatant that is no character. It lives until its character is changed.
const Sheet* sheet_of(const Draft& draft, const CombatantId& id);

// Stores a valid character, and moves its combatant's HP and AC as the sheet's have moved.
void save_character(Draft& draft, const CombatantId& id, const Character& character);

// A character has one real name, in the order and on its sheet.
void copy_name_to_sheet(Draft& draft, const CombatantId& id);

}  // namespace rk
