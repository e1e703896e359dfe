#pragma once

#include <algorithm>

#include "core/vocabulary/sheet.hpp"

namespace rk {

// What a spell or a power is cast with.
struct CastingFigures {
  int level = 1;
  int modifier = 0;
  int proficiency = 2;
  int dc = 10;
  int to_hit = 2;
};

struct OwnedPower {
  Power power;
  CastingFigures figures;
  std::optional<std::string> counter;
  bool has_own_subclass = false;  // which may lift its limits

  // 0 where its user names the amount.
  int cost_of(int form) const {
    const auto& costs = power.costs;
    if (costs.empty()) return 1;
    return costs[std::min(static_cast<std::size_t>(form), costs.size() - 1)];
  }
};

struct GrantedSpell {
  GivenSpell spell;
  std::string trait;
  CastingFigures figures;
};

// The weapon that a spell attacks with.
struct Wielded {
  AttackKind kind = AttackKind::melee;
  Harm damage;
  RK_FIELDS(Wielded, kind, damage)
};

// All that follows from a character, in the words that the action engine knows.
struct Kit {
  Sheet sheet;
  std::vector<Working> working;
  std::vector<Feature> actions;  // its weapons, and routines of them
  std::vector<Feature> traits;   // those with modifiers
  std::vector<OwnedPower> powers;
  std::vector<GrantedSpell> spells;
  std::map<std::string, CastingFigures> casting_by_class;
  CastingFigures casting;                                // for a spell of none of its classes
  std::vector<std::pair<std::string, Wielded>> weapons;  // with their bare dice

  const OwnedPower* find_power(std::string_view name) const {
    const auto found = std::ranges::find_if(
        powers, [&](const OwnedPower& each) { return each.power.rules->name == name; });
    return found == powers.end() ? nullptr : &*found;
  }
};

// An attack with it and nothing more.
Feature feature_for(const Weapon& weapon, const AttackFigures& attack);

inline constexpr const char* unarmed_strike = "unarmed-strike";

}  // namespace rk
