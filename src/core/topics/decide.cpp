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

template <class C, class Need>
concept Needs = requires(Draft& draft, const Need& need, const C& command) {
  decide(draft, need, command);
};

// A sweeping command may name the newest undo step that its sender saw.
template <class C>
concept Sweeping = requires(const C& command) {
  command.after_step_id;
};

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
Decision run_rule(Draft& draft, const State& start, const History& history, const Bestiary& library,
                  const C& command) {
  constexpr auto allowed = allowed_for<C>();
  const auto& actor = draft.actor();
  if (auto permitted = check_role(allowed, actor.role); !permitted) return permitted;

  if constexpr (Sweeping<C>) {
    const auto newest = history.undo.empty() ? std::nullopt : history.undo.back()->id;
    if (auto same = check_unchanged(command.after_step_id, newest, "The game has"); !same)
      return same;
  }
  if constexpr (Targeted<C>) {
    if (const auto found = draft.find_combatant(command.combatant_id); !found)
      return found.error().about("combatantId");
    const auto& target = *start.game.combatants.find(command.combatant_id);
    if constexpr (allowed == Allowed::dm_or_holder) {
      if (auto controlled = draft.check_control(target); !controlled) return controlled;
    }
    return decide(draft, target, command);
  } else if constexpr (Needs<C, History>) {
    return decide(draft, history, command);
  } else if constexpr (Needs<C, Bestiary>) {
    return decide(draft, library, command);
  } else {
    return decide(draft, command);
  }
}

}  // namespace

Result<Outcome> decide(const State& state, const History& history, const Command& command,
                       const Actor& actor, const Surroundings& surroundings) {
  Draft draft(state, actor, surroundings);

  const auto decision = std::visit(
      [&](const auto& each) {
        return run_rule(draft, state, history, *surroundings.library, each);
      },
      command);
  if (!decision) return decision.error();
  resume_actions(draft);
  while (tie_up_loose_ends(draft)) resume_actions(draft);
  settle_tie_breaks(draft);
  return std::move(draft).finish();
}

bool reads_history(const Command& command) {
  const auto reads_it = []<class C>(const C& each) {
    if constexpr (Sweeping<C>) return each.after_step_id.has_value();
    return Needs<C, History>;
  };
  return std::visit(reads_it, command);
}

bool reads_past(const Command& command) {
  return std::visit(
      [](const auto& each) {
        return requires { each.position; };
      },
      command);
}

bool reads_library(const Command& command, const Rulebook& rules) {
  const auto reads_it = [&]<class C>(const C& each) {
    if constexpr (requires { can_do_without_library(each, rules); }) {
      return !can_do_without_library(each, rules);
    } else {
      return Needs<C, Bestiary>;
    }
  };
  return std::visit(reads_it, command);
}

}  // namespace rk
