#pragma once

#include "core/topics/topic.hpp"

namespace rk {

// Adds a party member. A player holds the one that they create.
struct CreateCharacter {
  static constexpr auto allowed = Allowed::dm_or_player;
  Character character;
  RK_FIELDS(CreateCharacter, character)
};

// Also gives a sheet to a party member that has none. Without `xp`, the XP stays.
struct EditCharacter {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  Character character;
  std::optional<Character> was;  // the sheet that the edit began from
  RK_FIELDS(EditCharacter, combatant_id, character, was)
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

namespace seen {

struct CharacterSaved {
  CombatantId combatant_id;
  RK_FIELDS(CharacterSaved, combatant_id)
};

}  // namespace seen

struct CharactersTopic {
  using Commands = Types<CreateCharacter, EditCharacter, RollAbilityScores>;
  using Events = Types<CharacterSaved>;
  using Seen = Types<seen::CharacterSaved>;
};

Decision decide(Draft& draft, const CreateCharacter& command);
Decision decide(Draft& draft, const Combatant& target, const EditCharacter& command);
Accepted decide(Draft& draft, const RollAbilityScores& command);

void evolve(Game& game, const CharacterSaved& event);

void report(Reporter& viewer, const CharacterSaved& event);

Result<CharacterRecord> character_of(const Draft& draft, const Combatant& combatant);

// Absent for a combatant that is no character.
std::optional<Sheet> sheet_of(const Draft& draft, const CombatantId& id);

// Stores a valid character, and moves its combatant's HP and AC as the sheet's have moved.
void save_character(Draft& draft, const CombatantId& id, const Character& character);

// A character has one real name, in the order and on its sheet.
void copy_name_to_sheet(Draft& draft, const CombatantId& id);

}  // namespace rk
