#include "core/topics/decide.hpp"

namespace rk {
namespace {

template <class C>
concept Targeted = std::same_as<decltype(C::combatant_id), CombatantId>;

template <class C>
constexpr Allowed allowed_for() {
  if constexpr (requires { C::allowed; }) {
    static_assert(C::allowed != Allowed::dm_or_holder || Targeted<C>);
    return C::allowed;
  } else {
    return Allowed::dm;
  }
}

Decision check_role(Allowed allowed, Role role) {
  if (role == Role::spectator) return reject(Code::forbidden, "Spectators can only watch");
  if (allowed == Allowed::guest) {
    if (role == Role::guest) return {};
    return reject(Code::forbidden, "A seat is taken through the invite link");
  }
  if (role == Role::guest) return reject(Code::forbidden, "Take a seat first");
  if (allowed == Allowed::dm && role != Role::dm) {
    return reject(Code::forbidden, "Only the DM can do that");
  }
  if (allowed == Allowed::player && role != Role::player) {
    return reject(Code::forbidden, "Only a player can do that");
  }
  return {};
}

template <class C>
Decision run_rule(Draft& table, const State& start, const C& command) {
  constexpr auto allowed = allowed_for<C>();
  const auto& actor = table.actor();
  if (auto permitted = check_role(allowed, actor.role); !permitted) return permitted;

  if constexpr (Targeted<C>) {
    if (const auto found = table.find_combatant(command.combatant_id); !found) return found.error();
    const auto& target = *start.game.combatants.find(command.combatant_id);
    if constexpr (allowed == Allowed::dm_or_holder) {
      if (auto controlled = table.check_control(target); !controlled) return controlled;
    }
    return decide(table, target, command);
  } else {
    return decide(table, command);
  }
}

}  // namespace

Result<Outcome> decide(const State& state, const History& history, const Command& command,
                       const Actor& actor, const Surroundings& surroundings) {
  Draft table(state, history, actor, surroundings);
  const auto decision =
      std::visit([&](const auto& each) { return run_rule(table, state, each); }, command);
  if (!decision) return decision.error();
  return std::move(table).finish();
}

bool reads_history(const Command& command) {
  return std::holds_alternative<Undo>(command) || std::holds_alternative<Redo>(command);
}

bool reads_library(const Command& command, const Rulebook& rules) {
  if (const auto* add = std::get_if<AddCombatant>(&command))
    return add->creature_id && !rules.bestiary.find(*add->creature_id);
  return std::holds_alternative<SaveEncounter>(command) ||
         std::holds_alternative<StartEncounter>(command) ||
         std::holds_alternative<SendReinforcements>(command);
}

}  // namespace rk
