#pragma once

#include "core/topics/effects.hpp"
#include "core/topics/rolls.hpp"
#include "core/topics/topic.hpp"

namespace rk {

// One action against many: rolls the monsters' saves, and asks for everyone else's.
struct ForceSave {
  CombatantIds combatant_ids;
  std::optional<CombatantId> source_id;  // absent for whoever has the turn
  std::optional<Name> feature;  // of the source's stat block: it gives what is left out below
  std::optional<Name> label;
  std::optional<Ability> ability;
  std::optional<DifficultyClass> dc;
  std::optional<Text<limits::dice_expression_chars>> damage_dice;
  std::optional<DamageType> damage_type;  // of those dice
  std::optional<DamageParts> damage;      // rolled at the table
  std::optional<bool> half_on_success;
  std::optional<EffectTerms> effect;     // on a failure
  std::optional<bool> ask_for_monsters;  // so that the DM can type in their dice
  std::optional<bool> magical;           // as a spell is, which some traits resist
  RK_FIELDS(ForceSave, combatant_ids, source_id, feature, label, ability, dc, damage_dice,
            damage_type, damage, half_on_success, effect, ask_for_monsters, magical)
};

// With no other field, the server rolls.
struct AnswerPrompt {
  static constexpr auto allowed = Allowed::dm_or_holder;
  CombatantId combatant_id;
  PromptId prompt_id;
  std::optional<RollMode> mode;
  std::optional<D20Face> roll;  // a die rolled at the table
  std::optional<Int<-limits::difficulty_class, limits::difficulty_class>>
      total;                    // with the modifier added
  std::optional<bool> success;  // the DM's ruling; for a defense, whether it holds
  std::optional<bool> legendary_resistance;
  std::optional<bool> use;  // for a reaction
  // For a reaction that is a spell.
  std::optional<SpellLevel> slot_level;
  std::optional<DamageParts> damage;  // rolled at the table
  // A failure then waits, with `retries` in its prompt, if something held could still turn it.
  std::optional<bool> offers_retry;
  std::optional<Name> retry_with;  // one of those. `roll` is then the face of its die
  RK_FIELDS(AnswerPrompt, combatant_id, prompt_id, mode, roll, total, success, legendary_resistance,
            use, slot_level, damage, offers_retry, retry_with)
};

struct DismissPrompt {
  CombatantId combatant_id;
  PromptId prompt_id;
  RK_FIELDS(DismissPrompt, combatant_id, prompt_id)
};

struct SaveForced {
  static constexpr bool only_tells = true;
  std::string label;
  int targets = 1;
  RK_FIELDS(SaveForced, label, targets)
};

struct PromptSet {
  CombatantId combatant_id;
  Shared<Prompt> prompt;  // apart, or every event would be as large
  RK_FIELDS(PromptSet, combatant_id, prompt)
};

struct PromptClosed {
  CombatantId combatant_id;
  PromptId prompt_id;
  std::string label;            // empty when it closes without a word
  std::optional<bool> success;  // absent unless a save was made or failed
  bool is_public = false;
  RK_FIELDS(PromptClosed, combatant_id, prompt_id, label, success, is_public)
};

namespace seen {

// For the DM alone.
struct SaveForced {
  std::string label;
  RK_FIELDS(SaveForced, label)
};

struct SaveRequired {
  CombatantId combatant_id;
  PromptId prompt_id;
  RK_FIELDS(SaveRequired, combatant_id, prompt_id)
};

struct ConcentrationSaveRequired {
  CombatantId combatant_id;
  int dc = 10;
  RK_FIELDS(ConcentrationSaveRequired, combatant_id, dc)
};

struct SaveResolved {
  CombatantId combatant_id;
  bool success = false;
  std::optional<std::string> label;  // what it was against
  RK_FIELDS(SaveResolved, combatant_id, success, label)
};

// For the DM alone.
struct PromptDismissed {
  CombatantId combatant_id;
  RK_FIELDS(PromptDismissed, combatant_id)
};

}  // namespace seen

struct SavesTopic {
  using Commands = Types<ForceSave, AnswerPrompt, DismissPrompt>;
  using Events = Types<SaveForced, PromptSet, PromptClosed>;
  using Seen = Types<seen::SaveForced, seen::SaveRequired, seen::ConcentrationSaveRequired,
                     seen::SaveResolved, seen::PromptDismissed>;
};

Decision decide(Draft& draft, const ForceSave& command);
Decision decide(Draft& draft, const Combatant& target, const AnswerPrompt& command);
Decision decide(Draft& draft, const Combatant& target, const DismissPrompt& command);

void evolve(Combatant& combatant, const PromptSet& event);
void evolve(Combatant& combatant, const PromptClosed& event);

void report(Reporter& viewer, const SaveForced& event);
void report(Reporter& viewer, const PromptSet& event);
void report(Reporter& viewer, const PromptClosed& event);

// Gives the prompt an id and queues it, unless too many of its kind are waiting.
Decision ask(Draft& draft, const CombatantId& id, Prompt prompt);

// For a prompt that follows from something else, which mustn't fail. The oldest of its kind makes
// room.
Accepted remind(Draft& draft, const CombatantId& id, Prompt prompt);

void withdraw_prompts(Draft& draft, const CombatantId& id,
                      const std::function<bool(const Prompt&)>& is_moot);

// The saves stay, for their damage, but can no longer inflict these effects.
void take_from_waiting_saves(Draft& draft, const std::function<bool(const Effect&)>& is_over);

struct SaveOutcome {
  std::optional<bool> success;  // absent while someone owes an answer
  std::optional<int> total;
  std::optional<RollMode> mode;
};

// A monster rolls at once. Anyone else is asked.
Result<SaveOutcome> demand_save(Draft& draft, const CombatantId& id, Prompt prompt);

// For a save that has been asked, and may have been withdrawn since.
Result<SaveOutcome> roll_if_a_monster(Draft& draft, const CombatantId& id, const PromptId& asked);

}  // namespace rk
