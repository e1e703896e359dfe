#include "core/topics/rests.hpp"

#include <algorithm>

#include "core/table/turn_order.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

void recover(Draft& table, const CombatantId& id, bool is_long) {
  const auto* record = table.game().characters.find(id);
  const auto sheet = sheet_of(table, id);
  if (!record || !sheet || (!is_long && !sheet->slots_return_on_short_rest)) return;
  const int regained = is_long ? hit_dice_regained_on_long_rest(sheet->hit_dice.count) : 0;
  const int spent = std::max(0, record->hit_dice_spent - regained);
  if (spent != record->hit_dice_spent || !record->slots_spent.empty())
    table.emit(Recovered{id, spent});
}

// A 5e night heals everything and eases exhaustion. A Basic Fantasy night heals 1 hit point.
void sleep(Draft& table, const Combatant& member) {
  const bool is_5e = table.game().settings.is_5e();
  if (const auto& was = member.hit_points) {
    set_hit_points(table, member,
                   HitPoints{is_5e ? was->max : std::min(was->max, was->current + 1), was->max});
  }
  if (is_5e)
    decide(table, member, SetExhaustion{member.id, std::max(0, exhaustion_of(member) - 1)});
}

// Only the party rests. Foes keep their wounds and their spent uses.
Decision rest(Draft& table, bool is_long) {
  table.emit(Rested{is_long});
  const Game start = table.game();
  for (const auto* member : turn_order(start)) {
    if (member->side != Side::party || member->is_dead()) continue;
    if (is_long) sleep(table, *member);
    recover(table, member->id, is_long);
    refill(table, member->id, is_long ? Refill::long_rest : Refill::short_rest);
  }
  return {};
}

Rejection needs_5e() {
  return reject(Code::conflict, "Basic Fantasy has no short rests or hit dice to spend");
}

}  // namespace

int hit_dice_left(const Sheet& sheet, const CharacterRecord& record) {
  return std::max(0, sheet.hit_dice.count - record.hit_dice_spent);
}

std::vector<int> spell_slots_left(const Sheet& sheet, const CharacterRecord& record) {
  auto left = sheet.spell_slots;
  for (std::size_t level = 0; level < std::min(left.size(), record.slots_spent.size()); ++level) {
    left[level] = std::max(0, left[level] - record.slots_spent[level]);
  }
  return left;
}

Decision decide(Draft& table, const Combatant& target, const SetSpellSlots& command) {
  const auto record = character_of(table, target);
  if (!record) return record.error();
  const auto sheet = sheet_of(table.rules(), *record->character);
  const auto index = static_cast<std::size_t>(command.level - 1);
  const int slots = index < sheet.spell_slots.size() ? sheet.spell_slots[index] : 0;
  if (slots == 0 || command.left > slots) {
    return reject(Code::conflict, "{} has {} slots of level {}", table.name_of(target), slots,
                  command.level.value);
  }
  if (command.left == spell_slots_left(sheet, *record)[index]) return {};
  return table.emit(SpellSlotsSet{target.id, command.level, slots - command.left, command.left});
}

// The die plus the CON modifier, and never less than nothing.
Decision decide(Draft& table, const Combatant& target, const SpendHitDie& command) {
  if (!table.game().settings.is_5e()) return needs_5e();
  const auto record = character_of(table, target);
  if (!record) return record.error();
  if (!target.hit_points) return has_no_hit_points(table, target);
  const auto sheet = sheet_of(table.rules(), *record->character);
  if (target.is_dead()) return reject(Code::conflict, "{} is dead", table.name_of(target));
  if (hit_dice_left(sheet, *record) == 0)
    return reject(Code::conflict, "{} has no hit dice left", table.name_of(target));
  if (command.roll > sheet.hit_dice.sides) {
    return reject(Code::invalid_argument, "roll must be a whole number from 1 to {}",
                  sheet.hit_dice.sides);
  }
  TypedDie hit_die(command.roll, table.dice());
  const auto rolled =
      roll(dice_plus({.sides = sheet.hit_dice.sides}, sheet.abilities.CON.modifier), hit_die);
  announce(table, target, {.label = "a hit die", .rolls = {rolled}});
  table.emit(HitDiceSet{target.id, record->hit_dice_spent + 1});
  return rolled.total > 0 ? decide(table, target, ApplyHealing{target.id, rolled.total})
                          : Decision();
}

Decision decide(Draft& table, const ShortRest& /*command*/) {
  return table.game().settings.is_5e() ? rest(table, false) : needs_5e();
}

Decision decide(Draft& table, const LongRest& /*command*/) { return rest(table, true); }

void evolve(CharacterRecord& record, const SpellSlotsSet& event) {
  const auto level = static_cast<std::size_t>(event.level.value);
  record.slots_spent.resize(std::max(record.slots_spent.size(), level));
  record.slots_spent[level - 1] = event.spent;
}

void evolve(CharacterRecord& record, const HitDiceSet& event) {
  record.hit_dice_spent = event.spent;
}

void evolve(CharacterRecord& record, const Recovered& event) {
  record.hit_dice_spent = event.hit_dice_spent;
  record.slots_spent.clear();
}

void report(Report& viewer, const SpellSlotsSet& event) {
  if (const auto name = viewer.name_if_controlled(event.combatant_id)) {
    viewer.tell(seen::SpellSlotsSet{event.combatant_id, event.level, event.left},
                "{}: {} left of level {} slots", *name, event.left, event.level.value);
  }
}

// The roll and the rest are the news.
void report(Report& /*viewer*/, const HitDiceSet& /*event*/) {}
void report(Report& /*viewer*/, const Recovered& /*event*/) {}

void report(Report& viewer, const Rested& event) {
  viewer.tell(seen::Rested{event.is_long}, "The party takes a {} rest",
              event.is_long ? "long" : "short");
}

}  // namespace rk
