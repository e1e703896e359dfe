#include "core/topics/rests.hpp"

#include <algorithm>

#include "core/table/party.hpp"
#include "core/table/turn_order.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/durations.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

void recover(Draft& draft, const CombatantId& id, bool is_long) {
  const auto* record = draft.game().characters.find(id);
  const auto* sheet = sheet_of(draft, id);
  if (!record || !sheet || (!is_long && !sheet->slots_return_on_short_rest)) return;
  const auto& edition = draft.rules().fifth_edition.of(record->character->its_edition()).traits;
  const int count = sheet->hit_dice.count;
  const int regained =
      edition.long_rest_gives_all_hit_dice ? count : hit_dice_regained_on_long_rest(count);
  const int spent = std::max(0, record->hit_dice_spent - (is_long ? regained : 0));
  // The largest come back first.
  auto sides = record->sides_spent;
  std::ranges::sort(sides);
  sides.resize(std::min(sides.size(), static_cast<std::size_t>(spent)));
  if (spent != record->hit_dice_spent || !record->slots_spent.empty())
    draft.emit(Recovered{id, spent, std::move(sides)});
}

Decision sleep(Draft& draft, const Combatant& member) {
  const auto id = member.id;
  heal_overnight(draft, id);
  const auto tired = draft.game().combatants.at(id);
  const int level =
      std::max(0, exhaustion_of(*tired) - draft.game().rules().exhaustion_eased_by_a_night);
  if (auto eased = decide(draft, *tired, SetExhaustion{id, level}); !eased) return eased;
  // Less exhaustion can give back a halved maximum.
  if (draft.combatant(id).hit_points != tired->hit_points) heal_overnight(draft, id);
  return {};
}

// Time passes for everyone, so effects run out and uses return. Only the party heals.
Decision rest(Draft& draft, bool is_long) {
  constexpr int rounds_in_an_hour = 600;
  draft.emit(Rested{is_long});
  let_rounds_pass(draft, (is_long ? 8 : 1) * rounds_in_an_hour);
  if (is_long) {
    end_effects(draft, [](const Combatant& bearer, const Effect& effect) {
      return effect.its_rules().ends_on_long_rest == true && !bearer.is_down();
    });
  }
  const Game start = draft.game();
  for (const auto* each : turn_order(start)) {
    if (each->is_dead()) continue;
    if (is_long && each->is_down()) {
      if (each->side == Side::party)
        draft.warn(fmt::format("{} needs 1 HP to gain from the rest", each->name));
      continue;
    }
    refill(draft, each->id, is_long ? Refill::long_rest : Refill::short_rest);
    if (each->side == Side::foe) continue;
    recover(draft, each->id, is_long);
    if (!is_long) continue;
    if (auto slept = sleep(draft, *each); !slept) return slept;
  }
  return {};
}

Rejection no_short_rests() {
  return reject(Code::conflict, "Basic Fantasy has no short rests or hit dice to spend");
}

}  // namespace

Accepted heal_overnight(Draft& draft, const CombatantId& id) {
  const auto member = draft.game().combatants.at(id);
  const auto& was = member->hit_points;
  if (!was) return {};
  const int healed = was->current + draft.game().rules().hp_healed_by_a_night;
  return set_hit_points(draft, *member, HitPoints{std::min(was->max, healed), was->max});
}

Decision decide(Draft& draft, const Combatant& target, const SetSpellSlots& command) {
  const auto record = character_of(draft, target);
  if (!record) return record.error();
  const auto& sheet = kept_kit_of(draft.rules(), record->character).sheet;
  const auto index = static_cast<std::size_t>(command.level - 1);
  const int slots = index < sheet.spell_slots.size() ? sheet.spell_slots[index] : 0;
  if (slots == 0 || command.left > slots) {
    return reject(Code::conflict, "{} has {} slots of level {}", draft.name_of(target), slots,
                  command.level.value)
        .about("left");
  }
  if (command.left == spell_slots_left(sheet, *record)[index]) return {};
  return draft.emit(SpellSlotsSet{target.id, command.level, slots - command.left, command.left});
}

Decision decide(Draft& draft, const Combatant& target, const ChangeSpellSlots& command) {
  const auto record = character_of(draft, target);
  if (!record) return record.error();
  auto left = spell_slots_left(*sheet_of(draft, target.id), *record);
  left.resize(static_cast<std::size_t>(command.level));
  if (left.back() + command.by < 0) {
    return reject(Code::conflict, "{} has {} left of level {} slots", draft.name_of(target),
                  left.back(), command.level.value);
  }
  return decide(draft, target, SetSpellSlots{target.id, command.level, left.back() + command.by});
}

// The die plus the CON modifier, and never less than nothing.
Decision decide(Draft& draft, const Combatant& target, const SpendHitDie& command) {
  if (!draft.game().rules().has_short_rests) return no_short_rests();
  const auto record = character_of(draft, target);
  if (!record) return record.error();
  if (!target.hit_points) return has_no_hit_points(draft, target);
  const auto& sheet = kept_kit_of(draft.rules(), record->character).sheet;
  if (target.is_dead()) return reject(Code::conflict, "{} is dead", draft.name_of(target));
  if (target.death_saves && !target.death_saves->outcome)
    return reject(Code::conflict, "{} is dying, and can't rest", draft.name_of(target));
  if (target.hit_points->current == target.hit_points->max)
    return reject(Code::conflict, "{} is at full hit points", draft.name_of(target));
  const auto pools = hit_dice_left_by_size(sheet, *record);
  const auto pool = std::ranges::find_if(pools, [&](const HitDice& each) {
    return each.count > 0 && command.sides.value_or(each.sides) == each.sides;
  });
  if (pool == pools.end())
    return reject(Code::conflict, "{} has no {}hit dice left", draft.name_of(target),
                  command.sides ? fmt::format("d{} ", command.sides->value) : "");
  if (command.roll > pool->sides)
    return invalid("roll", "must be a whole number from 1 to {}", pool->sides);
  TypedDie hit_die(command.roll, draft.dice());
  const auto rolled =
      roll(dice_plus({.sides = pool->sides}, sheet.abilities.CON.modifier), hit_die);
  announce(draft, target, {.kind = RollKind::hit_die, .label = "a hit die", .rolls = {rolled}});
  auto sides = record->sides_spent;
  if (pools.size() > 1) sides.push_back(pool->sides);
  draft.emit(HitDiceSet{target.id, record->hit_dice_spent + 1, std::move(sides)});
  return rolled.total > 0 ? decide(draft, target, ApplyHealing{target.id, rolled.total})
                          : Decision();
}

Decision decide(Draft& draft, const ShortRest& /*command*/) {
  return draft.game().rules().has_short_rests ? rest(draft, false) : no_short_rests();
}

Decision decide(Draft& draft, const LongRest& /*command*/) { return rest(draft, true); }

void evolve(CharacterRecord& record, const SpellSlotsSet& event) {
  const auto level = static_cast<std::size_t>(event.level.value);
  record.slots_spent.resize(std::max(record.slots_spent.size(), level));
  record.slots_spent[level - 1] = event.spent;
}

void evolve(CharacterRecord& record, const HitDiceSet& event) {
  record.hit_dice_spent = event.spent;
  record.sides_spent = event.sides_spent;
}

void evolve(CharacterRecord& record, const Recovered& event) {
  record.hit_dice_spent = event.hit_dice_spent;
  record.sides_spent = event.sides_spent;
  record.slots_spent.clear();
}

void report(Reporter& viewer, const SpellSlotsSet& event) {
  if (const auto name = viewer.name_if_controlled(event.combatant_id)) {
    viewer.tell(seen::SpellSlotsSet{event.combatant_id, event.level, event.left},
                "{}: {} left of level {} slots", *name, event.left, event.level.value);
  }
}

// The roll and the rest are what is told.
void report(Reporter& /*viewer*/, const HitDiceSet& /*event*/) {}
void report(Reporter& /*viewer*/, const Recovered& /*event*/) {}

void report(Reporter& viewer, const Rested& event) {
  viewer.tell(seen::Rested{event.is_long}, "The party takes a {} rest",
              event.is_long ? "long" : "short");
}

}  // namespace rk
