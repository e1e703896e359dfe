#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/rules/vocabulary.hpp"
#include "core/types/ids.hpp"

namespace rk {

RK_ENUM(Side, party, foe)
RK_ENUM(HpStatus, healthy, bloodied, unconscious)
RK_ENUM(HpDisclosure, exact, band, nothing)

struct HitPoints {
  int current = 1;
  int max = 1;
  int temporary = 0;
  RK_FIELDS(HitPoints, current, max, temporary)

  HpStatus status() const {
    if (current == 0) return HpStatus::unconscious;
    return current * 2 < max ? HpStatus::bloodied : HpStatus::healthy;
  }
};

// What players are told of a combatant that they don't hold.
struct Disclosure {
  HpDisclosure hp = HpDisclosure::band;
  bool ac = false;
  RK_FIELDS(Disclosure, hp, ac)
};

// One combatant's exceptions to its side's disclosure.
struct DisclosureOverride {
  std::optional<HpDisclosure> hp;
  std::optional<bool> ac;
  RK_FIELDS(DisclosureOverride, hp, ac)
};

struct Combatant {
  CombatantId id;
  std::string name;
  std::optional<std::string> lettered_from;  // "Goblin", while its name is "Goblin A"
  Side side = Side::foe;
  int tie_rank = 0;  // the lower one goes first at equal initiative
  std::optional<int> initiative;
  std::optional<HitPoints> hit_points;
  std::optional<int> ac;
  std::vector<Condition> conditions;  // sorted
  bool is_concentrating = false;
  std::optional<StatBlockId> stat_block_id;
  bool hidden = false;
  bool reveals_on_turn = false;
  std::optional<std::string> cover_name;
  DisclosureOverride disclosure;
  std::optional<std::string> notes;
  RK_FIELDS(Combatant, id, name, lettered_from, side, tie_rank, initiative, hit_points, ac,
            conditions, is_concentrating, stat_block_id, hidden, reveals_on_turn, cover_name,
            disclosure, notes)

  const std::string& public_name() const { return cover_name ? *cover_name : name; }
};

}  // namespace rk
