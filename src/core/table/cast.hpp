#pragma once

#include "core/vocabulary/kit.hpp"
#include "core/vocabulary/spell.hpp"

namespace rk {

// One casting of a spell: all that its figures follow from, for as long as it lasts.
struct Cast {
  std::string spell;
  Edition edition = Edition::of_2014;
  int level = 0;
  int form = 0;
  int caster_level = 1;
  int dc = 10;
  int to_hit = 0;
  int modifier = 0;
  std::optional<Wielded> weapon;
  std::optional<CombatantId> power_of;  // it is no spell, but a power of this character
  std::optional<int> proficiency;
  std::optional<bool> is_mundane;
  RK_FIELDS(Cast, spell, edition, level, form, caster_level, dc, to_hit, modifier, weapon, power_of,
            proficiency, is_mundane)
};

// What a casting takes.
struct Price {
  FeatureKind kind = FeatureKind::action;
  std::optional<std::string> feature;  // of a stat block, with that feature's own uses
  std::optional<std::string> counter;  // the spell's uses, or a stat block's slots
  std::optional<int> slot;
  std::optional<int> uses;  // of the counter, where that isn't 1
  RK_FIELDS(Price, kind, feature, counter, slot, uses)
};

// They hold from this slot level up to that of the next figures.
struct SpellFigures {
  int level = 0;
  int most_targets = 0;
  std::vector<Harm> damage;
  std::optional<std::string> boon_dice;
  std::optional<std::string> most_cr;  // of what it summons, or of a shape
  RK_FIELDS(SpellFigures, level, most_targets, damage, boon_dice, most_cr)
};

// One way to use a spell, worked out for one caster.
struct SpellUse {
  std::optional<std::string> option;
  SpellAim aim = SpellAim::self;
  bool is_harmful = false;
  std::optional<int> to_hit;
  std::optional<SavingThrow> save;
  std::optional<BoonKind> boon;
  std::optional<Moving> moves;
  std::optional<CreatureChoice> creatures;
  std::vector<SpellFigures> figures;
  // For a power: the uses of its counter. At 0 it takes an `amount`, and costs as much.
  std::optional<int> cost;
  RK_FIELDS(SpellUse, option, aim, is_harmful, to_hit, save, boon, moves, creatures, figures, cost)
};

// Ties an effect to the casting that made it. An anchor is the lasting spell itself: it does
// nothing to its bearer, and as it ends so do the spell's effects, zone and summons.
struct SpellTie {
  Cast cast;
  bool is_anchor = false;
  std::optional<FeatureKind> again_kind;
  std::vector<SpellUse> again;
  RK_FIELDS(SpellTie, cast, is_anchor, again_kind, again)
};

// One of the DM's own.
struct TableSpell {
  SpellId id;
  Shared<Spell> spell;
  RK_FIELDS(TableSpell, id, spell)
};

}  // namespace rk
