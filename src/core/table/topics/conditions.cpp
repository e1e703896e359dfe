#include "core/table/topics/conditions.hpp"

#include <algorithm>

#include "core/table/draft.hpp"
#include "core/types/enum_names.hpp"
#include "core/view/report.hpp"

namespace rk {
namespace {

std::string_view as_adjective(Condition condition) {
  return condition == Condition::exhaustion ? "exhausted" : name_of(condition);
}

}  // namespace

Decision decide(Draft& table, const Combatant& target, const ToggleCondition& command) {
  const bool has_it = std::ranges::binary_search(target.conditions, command.condition);
  if (command.active == has_it) return {};
  if (has_it) return table.emit(ConditionRemoved{target.id, command.condition});
  return table.emit(ConditionAdded{target.id, command.condition});
}

Decision decide(Draft& table, const Combatant& target, const ToggleConcentration& command) {
  if (command.active == target.is_concentrating) return {};
  return table.emit(ConcentrationSet{target.id, !target.is_concentrating});
}

void evolve(Combatant& combatant, const ConditionAdded& event) {
  auto& conditions = combatant.conditions;
  conditions.insert(std::ranges::lower_bound(conditions, event.condition), event.condition);
}

void evolve(Combatant& combatant, const ConditionRemoved& event) {
  std::erase(combatant.conditions, event.condition);
}

void evolve(Combatant& combatant, const ConcentrationSet& event) {
  combatant.is_concentrating = event.active;
}

void report(Report& viewer, const ConditionAdded& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen) return;
  viewer.tell(seen::ConditionAdded{event.combatant_id, event.condition}, "{} is {}",
              seen->after.name, as_adjective(event.condition));
}

void report(Report& viewer, const ConditionRemoved& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen) return;
  viewer.tell(seen::ConditionRemoved{event.combatant_id, event.condition}, "{} is no longer {}",
              seen->after.name, as_adjective(event.condition));
}

void report(Report& viewer, const ConcentrationSet& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (!seen) return;
  viewer.tell(seen::ConcentrationSet{event.combatant_id, event.active}, "{} {} concentrating",
              seen->after.name, event.active ? "starts" : "stops");
}

}  // namespace rk
