// Taking on another stat block for a while.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/table/game.hpp"
#include "core/topics/topic.hpp"

namespace rk {

struct ShapeSet {
  CombatantId combatant_id;
  std::optional<StatBlockId> stat_block_id;
  std::optional<int> ac;
  std::optional<HitPoints> hit_points;
  std::optional<Defenses> defenses;
  std::map<std::string, int> uses_spent;
  std::optional<Shared<OwnShape>> own_shape;  // absent as it changes back
  std::string creature;                       // the name of what it becomes
  RK_FIELDS(ShapeSet, combatant_id, stat_block_id, ac, hit_points, defenses, uses_spent, own_shape,
            creature)
};

namespace seen {

struct ShapeSet {
  CombatantId combatant_id;
  bool is_its_own = false;
  RK_FIELDS(ShapeSet, combatant_id, is_its_own)
};

}  // namespace seen

struct ShapesTopic {
  using Commands = Types<>;
  using Events = Types<ShapeSet>;
  using Seen = Types<seen::ShapeSet>;
};

void evolve(Game& game, const ShapeSet& event);

void report(Reporter& viewer, const ShapeSet& event);

// For one that has just come under an effect with a `shape`.
void take_shape(Draft& draft, const CombatantId& id, const Shared<Creature>& creature,
                ShapeRule rule);

// For one whose effect with a `shape` has ended.
void take_own_shape(Draft& draft, const CombatantId& id);

// Ends that effect, if there is one.
void drop_shape(Draft& draft, const CombatantId& id);

// Whether it has lost the hit points that its other shape lasts by.
bool has_worn_out_shape(const Combatant& combatant);

// Returns false, and does nothing, unless another shape's hit points stand in for its own.
bool change_own_max_hp(Draft& draft, const Combatant& bearer, int change);

}  // namespace rk
