#include "support/at_the_table.hpp"

namespace rk::test {

Someone& Someone::hp(int current, int max) {
  add.max_hp = max;
  current_hp = current;
  return *this;
}

Someone& Someone::temp_hp(int amount) {
  temporary_hp = amount;
  return *this;
}

Someone& Someone::ac(int value) {
  add.ac = value;
  return *this;
}

Someone& Someone::initiative(int value) {
  add.initiative = value;
  return *this;
}

Someone& Someone::hidden() {
  add.hidden = true;
  return *this;
}

Someone hero(const std::string& name) { return Someone({.name = name, .side = Side::party}); }

Someone foe(const std::string& name) { return Someone({.name = name}); }

Someone monster(const std::string& bestiary_name) {
  return Someone({.creature_id = CreatureId{"srd52-" + bestiary_name}});
}

CombatantId AtTheTable::given(const Someone& someone) {
  auto id = when(someone.add).combatant_ids.value().front();
  if (someone.current_hp) when(SetCurrentHp{id, *someone.current_hp});
  if (someone.temporary_hp) when(SetTempHp{id, *someone.temporary_hp});
  return id;
}

Actor AtTheTable::given_a_player_of(const CombatantId& id) {
  const auto seat = when(TakeSeat{.name = "Robin"}, guest).seat_id;
  when(AssignSeat{id, {seat}});
  return {Role::player, seat};
}

CommandResult AtTheTable::when(const Command& command, const Actor& actor) {
  const auto result = send(command, actor);
  if (!result) throw std::runtime_error("rejected: " + result.error().message);
  return *result;
}

Rejection AtTheTable::refused(const Command& command, const Actor& actor) {
  const auto result = send(command, actor);
  if (result) throw std::runtime_error("the command was accepted");
  return result.error();
}

CombatantView AtTheTable::seen(const CombatantId& id, const Actor& viewer) const {
  return *view(viewer).combatants.at(id);
}

Words AtTheTable::names(const Actor& viewer) const {
  const auto whole = view(viewer);
  Words listed;
  for (const auto& id : whole.order) listed.push_back(whole.combatants.at(id)->name);
  return listed;
}

Recap AtTheTable::recap(const Actor& viewer) const {
  const auto& fight = table.fights.back();
  std::vector<State> states{start};
  for (const auto& commit : commits) {
    states.push_back(states.back());
    for (const auto& event : commit.events) evolve(states.back(), event);
  }
  const auto last = static_cast<std::size_t>(fight.last);
  RecapBuilder builder(viewer, fight, states.at(last).game, table.state.game);
  for (auto position = static_cast<std::size_t>(fight.beginning()); position <= last; ++position)
    builder.add(commits[position - 1], states[position - 1], states[position]);
  return std::move(builder).finish();
}

std::string AtTheTable::hp(const CombatantId& id, const Actor& viewer) const {
  const auto combatant = seen(id, viewer);
  if (!combatant.current_hp) return "none";
  return fmt::format("{}/{}{}", *combatant.current_hp, combatant.max_hp.value(),
                     combatant.temp_hp ? fmt::format("+{}", *combatant.temp_hp) : "");
}

std::string AtTheTable::turn(const Actor& viewer) const {
  const auto whole = view(viewer);
  if (!whole.active_id) return whole.round == 0 ? "no combat" : "a round with nobody's turn";
  return fmt::format("{}, round {}", whole.combatants.at(*whole.active_id)->name, whole.round);
}

}  // namespace rk::test
