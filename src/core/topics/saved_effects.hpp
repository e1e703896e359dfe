#pragma once

#include "core/table/history.hpp"
#include "core/topics/topic.hpp"

namespace rk {

// Keeps an effect for `AddEffect` to be given again. It replaces one of the same name.
struct SaveEffect {
  Name name;
  std::optional<Condition> condition;
  std::optional<Int<1, limits::effect_rounds>> rounds;
  std::optional<SaveToEnd> save_to_end;
  std::optional<EffectRules> rules;
  RK_FIELDS(SaveEffect, name, condition, rounds, save_to_end, rules)
};

struct DeleteSavedEffect {
  Name name;
  RK_FIELDS(DeleteSavedEffect, name)
};

struct EffectSaved {
  Shared<SavedEffect> effect;
  RK_FIELDS(EffectSaved, effect)
};

struct SavedEffectDeleted {
  EffectName name;
  RK_FIELDS(SavedEffectDeleted, name)
};

namespace seen {

// For the DM alone.
struct SavedEffectChanged {
  EffectName name;
  RK_FIELDS(SavedEffectChanged, name)
};

}  // namespace seen

struct SavedEffectsTopic {
  using Commands = Types<SaveEffect, DeleteSavedEffect>;
  using Events = Types<EffectSaved, SavedEffectDeleted>;
  using Seen = Types<seen::SavedEffectChanged>;
};

Decision decide(Draft& draft, const SaveEffect& command);
Decision decide(Draft& draft, const DeleteSavedEffect& command);

void evolve(Game& game, const EffectSaved& event);
void evolve(Game& game, const SavedEffectDeleted& event);

void report(Reporter& viewer, const EffectSaved& event);
void report(Reporter& viewer, const SavedEffectDeleted& event);

}  // namespace rk
