#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/table/action_in_progress.hpp"
#include "core/table/prompt.hpp"

namespace rk {

// An ally fights beside the party, but makes no death saves and takes no XP.
RK_ENUM(Side, party, foe, ally)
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

RK_ENUM(DeathOutcome, stable, dead)

struct DeathSaves {
  int successes = 0;
  int failures = 0;
  std::optional<DeathOutcome> outcome;
  RK_FIELDS(DeathSaves, successes, failures, outcome)
};

// All that working hit points forward can change.
struct Vitals {
  std::optional<HitPoints> hit_points;
  std::optional<DeathSaves> death_saves;
  RK_FIELDS(Vitals, hit_points, death_saves)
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

// What comes back as each of a combatant's turns starts.
struct TurnAllowance {
  int legendary_uses_spent = 0;
  bool reaction_used = false;
  std::optional<TurnUse> turn_use;
  RK_FIELDS(TurnAllowance, legendary_uses_spent, reaction_used, turn_use)
};

struct SpentInRound {
  int round = 0;
  TurnAllowance spent;
  RK_FIELDS(SpentInRound, round, spent)
};

// How far one combatant has come in this fight. A turn starts and ends once in each round, so the
// first two only rise. The allowance follows the marker, back as well as forward.
struct TurnsTaken {
  int started_round = 0;
  int ended_round = 0;
  int allowance_round = 0;
  std::vector<SpentInRound> other_allowances;
  std::vector<int> death_save_rounds;  // those that a save stated
  bool owes_end_triggers = false;      // they wait until players see the marker move
  RK_FIELDS(TurnsTaken, started_round, ended_round, allowance_round, other_allowances,
            death_save_rounds, owes_end_triggers)
};

// A new round's roll, which players learn only as a turn begins that they can see.
struct HeldInitiative {
  std::optional<int> shown;
  std::optional<int> face;
  RK_FIELDS(HeldInitiative, shown, face)
};

// The DEX that a tie goes by while it is at this initiative, after the DM has reordered it.
struct TradedDexterity {
  std::optional<int> initiative;
  int dexterity = 10;
  RK_FIELDS(TradedDexterity, initiative, dexterity)
};

// Everyone has one while the table breaks ties by DEX, and otherwise nobody.
struct TieBreak {
  int dexterity = 10;
  std::optional<TradedDexterity> traded;
  RK_FIELDS(TieBreak, dexterity, traded)

  int dexterity_at(std::optional<int> initiative) const {
    return traded && traded->initiative == initiative ? traded->dexterity : dexterity;
  }
};

// What a combatant in another shape goes back to.
struct OwnShape {
  ShapeRule rule = ShapeRule::own_hit_points;
  std::optional<StatBlockId> stat_block_id;
  std::optional<int> ac;
  std::optional<HitPoints> hit_points;
  std::optional<Defenses> defenses;
  std::map<std::string, int> uses_spent;
  RK_FIELDS(OwnShape, rule, stat_block_id, ac, hit_points, defenses, uses_spent)
};

struct Combatant {
  CombatantId id;
  std::string name;
  std::optional<std::string> lettered_from;  // "Goblin", while its name is "Goblin A"
  Side side = Side::foe;
  int tie_rank = 0;  // the lower one goes first at equal initiative
  std::optional<int> initiative;
  std::optional<int> initiative_modifier;   // absent when initiative can only be typed in
  std::optional<GroupId> initiative_group;  // all in one share a roll
  bool is_asked_for_initiative = false;
  std::optional<HitPoints> hit_points;
  std::optional<DeathSaves> death_saves;  // a party member's, at 0 HP
  std::optional<Defenses> defenses;       // in place of its stat block's
  std::optional<int> ac;
  std::vector<Effect> effects;
  std::vector<Prompt> prompts;  // oldest first
  bool is_concentrating = false;
  std::optional<StatBlockId> stat_block_id;
  std::map<std::string, int> uses_spent;  // by the name of a Counter
  bool reaction_used = false;
  bool in_lair = false;
  std::optional<CombatantId> lair_of;  // it is no creature, but the turn of this one's lair
  bool is_still = false;               // a lair whose owner has fallen
  bool hidden = false;
  bool reveals_on_turn = false;
  std::optional<std::string> cover_name;
  DisclosureOverride disclosure;
  std::optional<std::string> notes;
  std::optional<TurnsTaken> turns;
  std::optional<HeldInitiative> held_initiative;
  std::optional<TurnUse> turn_use;
  std::optional<Shared<OwnShape>> own_shape;
  std::optional<Shared<SpellOf>> summoned_by;
  std::optional<TieBreak> tie_break;
  std::optional<PictureId> portrait_id;
  RK_FIELDS(Combatant, id, name, lettered_from, side, tie_rank, initiative, initiative_modifier,
            initiative_group, is_asked_for_initiative, hit_points, death_saves, defenses, ac,
            effects, prompts, is_concentrating, stat_block_id, uses_spent, reaction_used, in_lair,
            lair_of, is_still, hidden, reveals_on_turn, cover_name, disclosure, notes, turns,
            held_initiative, turn_use, own_shape, summoned_by, tie_break, portrait_id)

  Vitals vitals() const { return {hit_points, death_saves}; }
  bool is_down() const { return hit_points && hit_points->current == 0; }
  bool is_dead() const { return death_saves && death_saves->outcome == DeathOutcome::dead; }
  bool opposes(const Combatant& other) const {
    return (side == Side::foe) != (other.side == Side::foe);
  }
  std::optional<int> public_initiative() const {
    return held_initiative ? held_initiative->shown : initiative;
  }
  const std::string& public_name() const {
    if (cover_name) return *cover_name;
    return hidden && lettered_from ? *lettered_from : name;  // a letter would tell of hidden kin
  }
};

}  // namespace rk
