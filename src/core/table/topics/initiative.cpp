#include "core/table/topics/initiative.hpp"

#include "core/rules/fifth_edition.hpp"
#include "core/table/draft.hpp"
#include "core/table/turn_order.hpp"
#include "core/view/report.hpp"

namespace rk {
namespace {

Decision roll_initiative(Draft& table, const CombatantId& id, int modifier) {
  const int face = table.dice().roll(20);
  return table.emit(InitiativeSet{.combatant_id = id, .value = face + modifier, .face = face});
}

}  // namespace

std::optional<int> initiative_modifier(const Game& game, const Combatant& combatant) {
  const auto* creature = game.creature_of(combatant);
  if (!creature) return std::nullopt;
  return fifth_edition::initiative_modifier(*creature);
}

Decision decide(Draft& table, const Combatant& target, const SetInitiative& command) {
  const std::optional<int> value = command.value.given;
  if (value == target.initiative) return {};
  return table.emit(InitiativeSet{.combatant_id = target.id, .value = value});
}

Decision decide(Draft& table, const Combatant& target, const RollInitiative& /*command*/) {
  const auto modifier = initiative_modifier(table.game(), target);
  if (!modifier) {
    return reject(Code::conflict, "{} has no initiative modifier. Type the roll in",
                  table.name_of(target));
  }
  return roll_initiative(table, target.id, *modifier);
}

Decision decide(Draft& table, const RollAllInitiative& /*command*/) {
  const Game start = table.game();
  for (const auto* combatant : turn_order(start)) {
    const auto modifier = initiative_modifier(start, *combatant);
    if (modifier && !combatant->initiative) roll_initiative(table, combatant->id, *modifier);
  }
  return {};
}

void evolve(Combatant& combatant, const InitiativeSet& event) {
  combatant.initiative = event.value;
}

void report(Report& viewer, const InitiativeSet& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen) return;
  const seen::InitiativeSet told{event.combatant_id, event.value};
  const auto& name = seen->after.name;
  if (!event.value) {
    viewer.tell(told, "{}'s initiative is cleared", name);
  } else if (event.face && seen->after.initiative_modifier) {
    viewer.tell(told, "{} rolls {} for initiative ({} on the die)", name, *event.value,
                *event.face);
  } else {
    viewer.tell(told, "{}'s initiative is {}", name, *event.value);
  }
}

}  // namespace rk
