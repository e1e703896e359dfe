#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/table/cast.hpp"

namespace rk {

// One level at which a spell can be cast. With neither a counter nor a slot it is free.
struct SpellPrice {
  int level = 0;
  std::vector<std::string> counters;   // it takes one use of each, or a power's `cost`
  bool takes_slot = false;             // of a character
  std::optional<std::string> feature;  // to send with it: a character's pact slot or free use
  RK_FIELDS(SpellPrice, level, counters, takes_slot, feature)
};

// A spell that a combatant has. A stat block may give the same one through several features.
struct SpellView {
  std::string name;
  int level = 0;
  Edition edition = Edition::of_2014;
  FeatureKind kind = FeatureKind::action;
  std::optional<std::string> feature;
  std::vector<SpellPrice> prices;  // the usual one first; none where only a ritual will do
  std::optional<bool> ritual;      // this caster can cast it as one
  std::optional<bool> concentration;
  std::optional<SpellTrigger> trigger;
  std::optional<bool> is_manual;
  std::vector<SpellUse> uses;        // one for each option
  std::vector<Name> situations;      // for `with`
  std::vector<std::string> weapons;  // for `attacks`, where it attacks with one
  std::optional<bool> is_power;      // a class feature or its like, which is used as a spell is
  std::optional<std::string> text;   // of a power
  RK_FIELDS(SpellView, name, level, edition, kind, feature, prices, ritual, concentration, trigger,
            is_manual, uses, situations, weapons, is_power, text)
};

// A spell that lasts apart from any effect on its targets, or that can be used again.
struct LastingSpellView {
  std::string name;
  int level = 0;
  Edition edition = Edition::of_2014;
  std::optional<int> rounds_left;
  bool concentration = false;
  bool is_own = true;  // false where another cast it, for this one to use
  std::optional<FeatureKind> again_kind;
  std::vector<SpellUse> again;                     // one for each option
  std::optional<std::vector<CombatantId>> inside;  // its zone
  RK_FIELDS(LastingSpellView, name, level, edition, rounds_left, concentration, is_own, again_kind,
            again, inside)
};

}  // namespace rk
