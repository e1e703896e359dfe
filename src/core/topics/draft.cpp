#include "core/topics/draft.hpp"

#include "core/topics/evolve.hpp"

namespace rk {

const Past& Draft::past() const {
  if (!outside_.past) throw std::logic_error("a command that reads the past was given none");
  return *outside_.past;
}

Result<const Combatant*> Draft::find_combatant(const CombatantId& id) const {
  const auto* found = game().combatants.find(id);
  if (found && outcome_.state.shows(*found, actor_)) return found;
  return reject(Code::not_found, "That combatant isn't in the encounter");
}

Result<std::vector<CombatantId>> Draft::find_combatants(const std::vector<CombatantId>& ids) const {
  if (ids.empty()) return invalid("combatantIds", "must name at least one combatant");
  std::vector<CombatantId> distinct;
  for (const auto& id : ids) {
    if (const auto found = find_combatant(id); !found) return found.error().about("combatantIds");
    if (std::ranges::find(distinct, id) == distinct.end()) distinct.push_back(id);
  }
  return distinct;
}

Decision Draft::check_control(const Combatant& combatant) const {
  if (actor_.is_dm() || lobby().is_held_by(actor_, combatant.id)) return {};
  return reject(Code::forbidden, "{} isn't yours to change", combatant.public_name());
}

void Draft::warn(const std::string& text) {
  auto& warning = answer().warning;
  warning = warning ? *warning + ". " + text : text;
}

Accepted Draft::emit(Event event) {
  constexpr std::size_t usual_events = 8;
  evolve(outcome_.state, event);
  if (outcome_.events.size() == 1) outcome_.events.reserve(usual_events);
  outcome_.events.push_back(std::move(event));
  return {};
}

}  // namespace rk
